package app.slidewise.web.review;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.game.Game;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.puzzle.notation.MoveReader;
import app.slidewise.puzzle.notation.MoveReading;
import app.slidewise.puzzle.notation.OtherGoal;
import app.slidewise.puzzle.notation.PuzzleReader;
import app.slidewise.puzzle.notation.Wording;
import app.slidewise.web.site.view.BoardView;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Legal moves from a board, and how their text was read. */
record PlayedGame(Puzzle puzzle, Route moves, Wording wording) {

    private static final Pattern PLAIN_LETTERS = Pattern.compile("(?i)[UDLR\\s]*");

    PlayedGame {
        if (moves.length() > Game.MOST_MOVES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "a game may have at most %,d moves, and this has %,d",
                    Game.MOST_MOVES,
                    moves.length()));
        }
    }

    /** A game to review, as a person pasted it. Letters may name the tile's way or the gap's, and the board decides. */
    static PlayedGame pasted(String board, @Nullable String goal, String moves) {
        Puzzle puzzle = solvable(board, goal);
        MoveReading reading = MoveReader.read(puzzle, moves);
        return new PlayedGame(puzzle, reading.route(), reading.wording());
    }

    /** A game to review, from a link or a program. Plain letters name the tile's way, even if the gap's would fit. */
    static PlayedGame sent(String board, @Nullable String goal, String moves) {
        return PLAIN_LETTERS.matcher(moves).matches()
                ? of(solvable(board, goal), moves.replaceAll("\\s", ""))
                : pasted(board, goal, moves);
    }

    /** A game to watch, which may be on an impossible board. */
    static PlayedGame of(Puzzle puzzle, String letters) {
        return new PlayedGame(puzzle, Link.moves(puzzle.board(), letters), Wording.TILE_DIRECTIONS);
    }

    private static Puzzle solvable(String board, @Nullable String goal) {
        Puzzle puzzle = PuzzleReader.puzzle(board, goal);
        if (!puzzle.solvable()) {
            throw new BadInputException("this board cannot reach its goal, so no move on it is better than another"
                    + OtherGoal.reachable(puzzle).stream()
                            .findFirst()
                            .map(NamedGoal::label)
                            .map("; it can reach the goal "::concat)
                            .orElse(""));
        }
        return puzzle;
    }

    public BoardView view() {
        return new BoardView(puzzle);
    }

    public boolean solved() {
        return puzzle.after(moves).solved();
    }

    public String title() {
        String size = puzzle.size().label();
        String count = moves.length() + (moves.length() == 1 ? " move" : " moves");
        return solved() ? size + " solved in " + count : count + " on " + size;
    }

    /** Whether the text named its moves as we do, so that there is no need to say how it was read. */
    public boolean usualWording() {
        return wording == Wording.TILE_DIRECTIONS;
    }

    public String replayPath() {
        return Link.path(puzzle, moves);
    }

    public String reviewPath() {
        return "/review?" + Link.query(puzzle, moves);
    }

    /** Where to play the same board, with this game's length to beat if it reached the goal. */
    public String challengePath() {
        return solved() ? Link.challengePath(puzzle, moves.length()) : Link.path(puzzle);
    }
}
