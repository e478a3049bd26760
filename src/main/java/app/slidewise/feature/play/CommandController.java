package app.slidewise.feature.play;

import app.slidewise.language.Message;
import app.slidewise.notation.Link;
import app.slidewise.platform.Refusal;
import app.slidewise.platform.games.Batch;
import app.slidewise.platform.games.BatchOutcome;
import app.slidewise.platform.games.GameService;
import app.slidewise.platform.games.GameSetup;
import app.slidewise.platform.games.PlayerGames;
import app.slidewise.platform.games.SavedGame;
import app.slidewise.platform.games.Timing;
import app.slidewise.platform.players.Visitor;
import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.game.GameTooLongException;
import app.slidewise.puzzle.game.Mark;
import jakarta.servlet.http.HttpServletResponse;
import java.util.OptionalInt;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** Takes a player's commands: in batches from the page's script, or a button at a time with scripts off. */
@Controller
class CommandController {

    private final GameService games;
    private final PlayerGames stored;
    private final Visitor visitor;
    private final GamePages pages;

    CommandController(GameService games, PlayerGames stored, Visitor visitor, GamePages pages) {
        this.games = games;
        this.stored = stored;
        this.visitor = visitor;
        this.pages = pages;
    }

    /** Answers with a receipt once the batch is committed, or with 409 and the game as another tab has left it. */
    @PostMapping("/games/{id}/commands")
    ModelAndView batch(@PathVariable String id, @RequestParam MultiValueMap<String, String> fields) {
        CommandForm form = new CommandForm(fields);
        BatchOutcome outcome = apply(form.toBatch(id), form);
        if (outcome instanceof BatchOutcome.Applied applied) {
            return new ModelAndView(new MoveReceipt(applied.game()));
        }
        if (outcome instanceof BatchOutcome.Conflict conflict) {
            ModelAndView saved = pages.saved(conflict.game());
            saved.setStatus(HttpStatus.CONFLICT);
            return saved;
        }
        throw noSuchGame();
    }

    /** A press on a page that is out of date moves nothing, and the page that follows shows the game as it is. */
    @PostMapping("/games/{id}/press")
    ModelAndView press(
            @PathVariable String id,
            @RequestParam @Nullable Integer tile,
            @RequestParam MultiValueMap<String, String> fields) {
        CommandForm form = new CommandForm(fields);
        Batch sent = form.toBatch(id);
        Puzzle position = stored.find(id)
                .map(saved -> saved.game().position())
                .or(() -> sent.setup().map(GameSetup::puzzle))
                .orElseThrow(CommandController::noSuchGame);
        Board board = position.board();
        String commands = tile == null
                ? sent.commands()
                : board.slideFrom(board.cellOf(tile)).toString();
        // A writer of its own keeps each press from passing as the repeat of another.
        String writer = UUID.randomUUID().toString();
        apply(
                new Batch(
                        id,
                        writer,
                        sent.sequence(),
                        OptionalInt.empty(),
                        commands,
                        Timing.UNKNOWN,
                        sent.marks(),
                        sent.setup()),
                form);
        String next = sent.marks().contains(Mark.SOLVER)
                ? Link.with(Link.page("/watch", position), "heuristic", "pattern-database")
                : "/";
        return new ModelAndView("redirect:" + next, HttpStatus.SEE_OTHER);
    }

    /** What the play page shows under a game that is finished and saved. */
    @GetMapping("/games/{id}/result")
    ModelAndView result(@PathVariable String id) {
        return pages.result(finished(id));
    }

    /** Follows the result, since the search may take some seconds. */
    @GetMapping("/games/{id}/shortest")
    ModelAndView shortest(@PathVariable String id) {
        return pages.shortest(finished(id));
    }

    /** For a page whose token is of no use: the one kept for offline play, or one that outlived its cookies. */
    @GetMapping(path = "/games/token", produces = MediaType.TEXT_PLAIN_VALUE)
    @ResponseBody
    String token(@RequestAttribute("_csrf") CsrfToken token, HttpServletResponse response) {
        visitor.welcome();
        response.setHeader("Slidewise-Owner", visitor.owner());
        return token.getToken();
    }

    private SavedGame finished(String id) {
        return stored.find(id).filter(SavedGame::finished).orElseThrow(CommandController::noSuchGame);
    }

    private BatchOutcome apply(Batch batch, CommandForm form) {
        try {
            return games.apply(batch, form.owner().orElse(null));
        } catch (GameTooLongException tooLong) {
            throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, tooLong.words());
        }
    }

    private static Refusal noSuchGame() {
        return new Refusal(HttpStatus.NOT_FOUND, Message.of("play.refusal.no-such-game"));
    }
}
