package app.slidewise.web.review;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.service.jobs.JobState;
import app.slidewise.service.jobs.SolverService;
import app.slidewise.service.jobs.Task;
import app.slidewise.solver.search.Solver;
import app.slidewise.web.review.ReviewWork.Stage;
import app.slidewise.web.site.limits.ClientAddress;
import app.slidewise.web.site.sse.EventStreams;
import app.slidewise.web.site.sse.StreamEvent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/**
 * The review page. It arrives with the game and no search done, and then posts the game for its review, so a crawler
 * costs nothing and a game's length is not bound by that of an address.
 */
@Controller
class ReviewController {

    /** A game's text, as it came. */
    record GameForm(String board, String goal, String moves) {

        GameForm(@Nullable String board, @Nullable String goal, @Nullable String moves) {
            this.board = Objects.requireNonNullElse(board, "");
            this.goal = Objects.requireNonNullElse(goal, "");
            this.moves = Objects.requireNonNullElse(moves, "");
        }

        PlayedGame sent() {
            return PlayedGame.sent(board, goal, moves);
        }
    }

    private final SolverService solverService;
    private final Solver solver;
    private final EventStreams streams;

    ReviewController(SolverService solverService, Solver solver, EventStreams streams) {
        this.solverService = solverService;
        this.solver = solver;
        this.streams = streams;
    }

    @GetMapping("/review")
    ModelAndView linked(GameForm form) {
        return form.moves().isBlank()
                ? new ModelAndView("review/form", Map.of("typed", form))
                : pageOrFault(form, form::sent);
    }

    @PostMapping("/review")
    ModelAndView pasted(GameForm form) {
        return pageOrFault(form, () -> PlayedGame.pasted(form.board(), form.goal(), form.moves()));
    }

    /** What the page's script posts: the answer is a stream of fragments, the last of them the review. */
    @PostMapping("/review/events")
    ResponseEntity<SseEmitter> stream(GameForm form, HttpServletRequest request) {
        PlayedGame game = form.sent();
        String client = ClientAddress.of(request);
        Task<Stage> task = solverService.submit(client, new ReviewWork(solver, game));
        return streams.open(client, task::snapshot, snapshot -> event(game, snapshot), task::cancel);
    }

    /** With scripts off, the same form waits for a whole page. */
    @PostMapping("/review/result")
    ModelAndView result(GameForm form, HttpServletRequest request) {
        PlayedGame game = form.sent();
        Stage last = solverService.call(ClientAddress.of(request), new ReviewWork(solver, game));
        return new ModelAndView("review/page", Map.of("game", game, "view", new ReviewView(last.finished())));
    }

    private static ModelAndView pageOrFault(GameForm form, Supplier<PlayedGame> reader) {
        try {
            return new ModelAndView("review/page", Map.of("game", reader.get()));
        } catch (BadInputException fault) {
            return new ModelAndView("review/form", Map.of("typed", form, "fault", fault), HttpStatus.BAD_REQUEST);
        }
    }

    private static StreamEvent event(PlayedGame game, Task.Snapshot<Stage> snapshot) {
        Stage stage = snapshot.value();
        if (snapshot.state() == JobState.DONE && stage != null) {
            Map<String, Object> model = Map.of("game", game, "view", new ReviewView(stage.finished()));
            return new StreamEvent(new ModelAndView("review/result :: result", model), true);
        }
        Map<String, Object> model =
                Map.of("game", game, "place", snapshot.placeInQueue(), "rated", stage == null ? 0 : stage.rated());
        return new StreamEvent(
                new ModelAndView("review/result :: waiting", model),
                snapshot.state().finished());
    }
}
