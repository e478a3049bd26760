package app.slidewise.web.play;

import app.slidewise.puzzle.board.Preset;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.game.Origin;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.puzzle.notation.PuzzleReader;
import app.slidewise.service.games.GameService;
import app.slidewise.service.games.SavedGame;
import app.slidewise.service.games.Visitor;
import app.slidewise.solver.practice.DailyBoard;
import app.slidewise.web.site.view.Unfurl;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The play page. Looking at it stores nothing: a game gets its row with its first command. */
@Controller
class PlayController {

    private static final String INVITATION =
            "Slide the tiles into order, then see how close you came to the shortest solution.";
    private static final List<PresetLink> PRESETS = Arrays.stream(Preset.values())
            .map(preset -> new PresetLink(preset.name(), preset.title(), Link.path(preset.puzzle())))
            .toList();

    record PresetLink(String name, String title, String path) {}

    private final GameService games;
    private final Visitor visitor;

    PlayController(GameService games, Visitor visitor) {
        this.games = games;
        this.visitor = visitor;
    }

    @GetMapping("/")
    String resume(Model model) {
        visitor.welcome();
        Optional<SavedGame> current = visitor.hasPlayed() ? games.current() : Optional.empty();
        return page(current.orElseGet(visitor::firstGame), model);
    }

    /**
     * The game in progress stays the current one until a move is made here.
     *
     * @param beat someone's count of moves on this board, to do better than
     */
    @GetMapping("/b/{board}")
    String fixedBoard(
            @PathVariable String board,
            @RequestParam @Nullable String goal,
            @RequestParam(defaultValue = "link") String origin,
            @RequestParam(defaultValue = "0") int beat,
            Model model) {
        Puzzle puzzle = PuzzleReader.puzzle(board, goal);
        SavedGame fresh = SavedGame.fresh(puzzle, Origin.named(origin).whenBrought());
        visitor.welcome();
        String title = "Can you solve this " + GameView.of(fresh).sizeName() + " puzzle"
                + (beat > 0 ? " in fewer than " + beat + " moves?" : "?");
        model.addAttribute("unfurl", Unfurl.of(title, INVITATION, puzzle)).addAttribute("beat", beat);
        return page(fresh, model);
    }

    /** Unlike a link, the board of the day goes on from where it was left. */
    @GetMapping("/daily/play")
    String daily(Model model) {
        Puzzle puzzle = DailyBoard.on(DailyBoard.dayOf(Instant.now()));
        visitor.welcome();
        Optional<SavedGame> begun = visitor.hasPlayed() ? games.resume(puzzle) : Optional.empty();
        model.addAttribute("unfurl", Unfurl.of("Today's puzzle", INVITATION, puzzle));
        return page(begun.orElseGet(() -> SavedGame.fresh(puzzle, Origin.DAILY)), model);
    }

    private String page(SavedGame saved, Model model) {
        GameView game = GameView.of(saved);
        model.addAttribute("game", game).addAttribute("presets", PRESETS);
        if (saved.finished()) {
            model.addAttribute("standing", FinishRemark.of(game, games));
        }
        return "play/play";
    }
}
