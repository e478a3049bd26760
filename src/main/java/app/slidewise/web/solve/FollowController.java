package app.slidewise.web.solve;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.puzzle.notation.MoveReader;
import app.slidewise.puzzle.notation.PuzzleReader;
import app.slidewise.service.jobs.SolverService;
import app.slidewise.web.site.view.BoardView;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class FollowController {

    /** Someone is waiting with a puzzle in hand, and would rather make a few more moves. */
    private static final Duration SEARCH_TIME = Duration.ofSeconds(2);

    private final SolverService solver;

    FollowController(SolverService solver) {
        this.solver = solver;
    }

    /** Follows the moves given, and solves whatever they leave to do. An impossible board opens to be corrected. */
    @GetMapping("/follow")
    String follow(
            @RequestParam @Nullable String board,
            @RequestParam @Nullable String goal,
            @RequestParam(defaultValue = "") String moves,
            Model model) {
        if (board == null) {
            return "redirect:/solve";
        }
        Puzzle puzzle = PuzzleReader.puzzle(board, goal);
        Route route = puzzle.solvable() ? MoveReader.read(puzzle, moves).route() : Route.EMPTY;
        Puzzle rest = puzzle.after(route);
        if (rest.solvable() && !rest.solved()) {
            route = route.then(solver.solveNow(rest, SEARCH_TIME).route());
        }
        model.addAttribute("puzzle", puzzle)
                .addAttribute("start", new BoardView(puzzle))
                .addAttribute("route", route)
                .addAttribute("query", Link.query(puzzle, route));
        return "follow/page";
    }
}
