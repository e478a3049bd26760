package app.slidewise.web.play;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.game.GameTooLongException;
import app.slidewise.puzzle.game.Mark;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.service.games.Batch;
import app.slidewise.service.games.GameService;
import app.slidewise.service.games.Outcome;
import app.slidewise.service.games.SavedGame;
import app.slidewise.service.games.Visitor;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;

/** Takes a player's commands: in batches from the page's script, or a button at a time with scripts off. */
@Controller
class CommandController {

    private final GameService games;
    private final Visitor visitor;

    CommandController(GameService games, Visitor visitor) {
        this.games = games;
        this.visitor = visitor;
    }

    /** Answers with a receipt once the batch is committed, or with 409 and the game as another tab has left it. */
    @PostMapping("/games/{id}/commands")
    ModelAndView batch(@PathVariable String id, CommandForm form) {
        Outcome outcome = apply(form.toBatch(id, visitor));
        if (outcome instanceof Outcome.Applied applied) {
            return receipt(GameView.of(applied.game()));
        }
        if (outcome instanceof Outcome.Conflict conflict) {
            return new ModelAndView(
                    "play/answers :: saved", Map.of("game", GameView.of(conflict.game())), HttpStatus.CONFLICT);
        }
        throw noSuchGame();
    }

    /** A press on a page that is out of date moves nothing, and the page that follows shows the game as it is. */
    @PostMapping("/games/{id}/press")
    ModelAndView press(@PathVariable String id, CommandForm form, @RequestParam @Nullable Integer tile) {
        Batch sent = form.toBatch(id, visitor);
        Optional<SavedGame> stored = games.find(id);
        Puzzle position = stored.map(saved -> saved.game().position())
                .or(() -> sent.opening().map(Batch.Opening::puzzle))
                .orElseThrow(CommandController::noSuchGame);
        Board board = position.board();
        String commands = tile == null
                ? sent.commands()
                : board.slideFrom(board.cellOf(tile)).toString();
        // A writer of its own keeps each press from passing as the repeat of another.
        String writer = UUID.randomUUID().toString();
        apply(new Batch(id, writer, sent.sequence(), commands, sent.millis(), sent.marks(), sent.opening()));
        String next = sent.marks().contains(Mark.SOLVER) ? "/solve?" + Link.query(position) + "&start=1" : "/";
        return new ModelAndView("redirect:" + next, HttpStatus.SEE_OTHER);
    }

    private Outcome apply(Batch batch) {
        try {
            return games.apply(batch);
        } catch (GameTooLongException tooLong) {
            throw new ResponseStatusException(HttpStatus.CONTENT_TOO_LARGE, tooLong.getMessage());
        }
    }

    private ModelAndView receipt(GameView game) {
        ModelAndView receipt = new ModelAndView("play/answers :: receipt", Map.of("game", game));
        return game.saved().finished() ? receipt.addObject("standing", FinishRemark.of(game, games)) : receipt;
    }

    private static ResponseStatusException noSuchGame() {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, "You have no such game.");
    }
}
