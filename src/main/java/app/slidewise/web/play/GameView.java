package app.slidewise.web.play;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.puzzle.game.Mark;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.service.games.FinishedGame;
import app.slidewise.service.games.SavedGame;
import app.slidewise.web.site.view.BoardView;
import java.util.Locale;
import java.util.stream.Collectors;

/** A game, as the templates show it. */
record GameView(SavedGame saved, BoardView position) {

    static GameView of(SavedGame saved) {
        return new GameView(saved, new BoardView(saved.game().position()));
    }

    public Puzzle start() {
        return saved.game().start();
    }

    public Route played() {
        return saved.game().played();
    }

    public Board goal() {
        return start().goal();
    }

    public Size size() {
        return start().size();
    }

    public String sizeName() {
        return size().label();
    }

    /** Empty for a goal that has no name. */
    public String goalName() {
        return NamedGoal.of(goal()).map(NamedGoal::label).orElse("");
    }

    public BoardView goalView() {
        return new BoardView(start().withBoard(goal()));
    }

    public String marks() {
        return saved.marks().stream().map(Mark::label).collect(Collectors.joining(", "));
    }

    /** What the last move did to the tile distance. */
    public String trend() {
        int count = played().length();
        if (count == 0) {
            return "";
        }
        Puzzle now = position.puzzle();
        return now.manhattan()
                        > now.after(played().part(count - 1, count).reversed()).manhattan()
                ? "rose"
                : "fell";
    }

    /** A running timer shows only tenths. */
    public String time() {
        String time = FinishedGame.stopwatch(saved.elapsed());
        return saved.finished() ? time : time.replaceFirst("(\\.\\d)\\d\\d$", "$1");
    }

    public String movesPerSecond() {
        return saved.millis() == 0
                ? "0.00"
                : String.format(Locale.ROOT, "%.2f", played().length() * 1000.0 / saved.millis());
    }

    public String path() {
        return Link.path(start());
    }

    public String qrCodePath() {
        return "/b/" + Link.board(start().board()) + "/qr.svg?goal=" + Link.goal(goal());
    }

    public String replayPath() {
        return Link.path(start(), played());
    }

    public String reviewPath() {
        return "/review?" + Link.query(start(), played());
    }
}
