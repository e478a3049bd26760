package app.slidewise.web.review;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.service.jobs.SolverService;
import app.slidewise.solver.search.Solver;
import app.slidewise.web.site.limits.ClientAddress;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ReviewsApi {

    record ReviewRequest(
            @Schema(example = "1 2 3/4 5 6/0 7 8", requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String board,

            @Schema(example = "gap-last") @Nullable String goal,

            @Schema(
                    description = "Directions or tile numbers, as text or as a list",
                    example = "DULL",
                    type = "string",
                    requiredMode = Schema.RequiredMode.REQUIRED)
            @Nullable
            Object moves) {

        PlayedGame game() {
            if (board == null) {
                throw new BadInputException("\"board\" is missing");
            }
            if (!(moves instanceof String || moves instanceof List)) {
                throw new BadInputException("\"moves\" must hold the moves played, such as \"DRURDLLU\"");
            }
            String text = moves instanceof List<?> list
                    ? String.join(" ", list.stream().map(String::valueOf).toList())
                    : moves.toString();
            return PlayedGame.sent(board, goal, text);
        }
    }

    private final SolverService solverService;
    private final Solver solver;

    ReviewsApi(SolverService solverService, Solver solver) {
        this.solverService = solverService;
        this.solver = solver;
    }

    @Operation(summary = "Rate each move of a game against the shortest route")
    @PostMapping("/api/v1/reviews")
    ReviewResult review(@RequestBody ReviewRequest body, HttpServletRequest request) {
        ReviewWork work = new ReviewWork(solver, body.game());
        return ReviewResult.of(
                solverService.call(ClientAddress.of(request), work).finished());
    }
}
