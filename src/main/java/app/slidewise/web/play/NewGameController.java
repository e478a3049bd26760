package app.slidewise.web.play;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Swap;
import app.slidewise.puzzle.game.Origin;
import app.slidewise.puzzle.notation.PuzzleReader;
import app.slidewise.service.games.GameService;
import app.slidewise.service.games.SavedGame;
import app.slidewise.service.jobs.BusyException;
import app.slidewise.service.jobs.SolverService;
import app.slidewise.solver.practice.PracticeDeals;
import app.slidewise.solver.search.Solver;
import app.slidewise.web.site.limits.ClientAddress;
import jakarta.servlet.http.HttpServletRequest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Begins games. The page's script gets the new game as a fragment, and a plain form is sent to the play page. */
@Controller
class NewGameController {

    private static final Duration LONGEST_PRACTICE_SEARCH = Duration.ofSeconds(15);

    /** A seeded generator has too few states to reach every 5x5 board. */
    private final RandomGenerator random = new SecureRandom();

    private final GameService games;
    private final SolverService searches;
    private final PracticeDeals practice;

    NewGameController(GameService games, SolverService searches, Solver solver) {
        this.games = games;
        this.searches = searches;
        this.practice = new PracticeDeals(solver);
    }

    /** With {@code resume}, goes on with an unfinished game on that board if there is one. */
    @PostMapping("/games")
    ModelAndView onBoard(
            @RequestParam String board,
            @RequestParam @Nullable String goal,
            @RequestParam(defaultValue = "link") String origin,
            @RequestParam(defaultValue = "false") boolean resume,
            HttpServletRequest request) {
        Puzzle puzzle = PuzzleReader.puzzle(board, goal);
        Origin brought = Origin.named(origin).whenBrought();
        Optional<SavedGame> unfinished = resume ? games.resume(puzzle) : Optional.empty();
        return answer(unfinished.orElseGet(() -> games.begin(puzzle, brought)), "", request);
    }

    @PostMapping("/games/deal")
    ModelAndView deal(DealForm form, HttpServletRequest request) {
        Board goal = form.goalBoard();
        if (form.wantsImpossible()) {
            return answer(games.begin(Deal.impossible(goal, random), Origin.DEAL), "", request);
        }
        if (form.distance() == null) {
            return answer(games.begin(Deal.solvable(goal, random), Origin.DEAL), "", request);
        }
        Puzzle puzzle = atDistance(goal, form.distance(), ClientAddress.of(request));
        String news = "This board takes exactly " + form.distance() + (form.distance() == 1 ? " move" : " moves");
        return answer(games.begin(puzzle, Origin.PRACTICE), news + " at best.", request);
    }

    @PostMapping("/games/fix")
    ModelAndView fix(@RequestParam String board, @RequestParam @Nullable String goal, HttpServletRequest request) {
        Puzzle puzzle = PuzzleReader.puzzle(board, goal);
        Swap swap = puzzle.fix().orElseThrow(() -> new BadInputException("this board is solvable as it is"));
        Puzzle fixed = puzzle.withBoard(swap.applyTo(puzzle.board()));
        String news = "Swapped " + swap.first() + " and " + swap.second() + ". "
                + (fixed.solved() ? "That was all that kept it from the goal." : "Now it can be solved.");
        return answer(games.begin(fixed, Origin.SWAP), news, request);
    }

    private Puzzle atDistance(Board goal, int distance, String client) {
        RandomGenerator quick = new SplittableRandom(random.nextLong());
        Optional<Puzzle> dealt = searches.call(
                client, context -> practice.at(goal, distance, quick, context.effort(LONGEST_PRACTICE_SEARCH)));
        return dealt.orElseThrow(BusyException::serverFull);
    }

    private static ModelAndView answer(SavedGame game, String news, HttpServletRequest request) {
        return request.getHeader("HX-Request") == null
                ? new ModelAndView("redirect:/", HttpStatus.SEE_OTHER)
                : new ModelAndView("play/answers :: saved", Map.of("game", GameView.of(game), "news", news));
    }
}
