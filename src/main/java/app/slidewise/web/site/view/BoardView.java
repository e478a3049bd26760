package app.slidewise.web.site.view;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Parity;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import java.util.List;
import java.util.stream.IntStream;

/** What the {@code site/board} and {@code site/parity} fragments draw. */
public record BoardView(Puzzle puzzle) {

    /** A tile or the gap, with its row and column counted from 1. */
    public record Tile(int number, int row, int column, boolean home) {

        public String face() {
            return number == Board.GAP ? "" : Integer.toString(number);
        }

        public String spoken() {
            return (number == Board.GAP ? "gap" : face()) + ", row " + row + ", column " + column;
        }
    }

    public Board board() {
        return puzzle.board();
    }

    public Board goal() {
        return puzzle.goal();
    }

    public Size size() {
        return puzzle.size();
    }

    public Parity parity() {
        return Parity.of(board());
    }

    public Parity goalParity() {
        return Parity.of(goal());
    }

    /** In reading order, the gap among them. */
    public List<Tile> tiles() {
        return IntStream.range(0, size().cells()).mapToObj(this::tileOn).toList();
    }

    /** The whole board, for a screen reader. */
    public String spoken() {
        return "Board: " + board().toString().replaceFirst("\\b0\\b", "gap").replace("/", ", ");
    }

    private Tile tileOn(int cell) {
        int number = board().tileAt(cell);
        return new Tile(number, size().row(cell) + 1, size().column(cell) + 1, goal().tileAt(cell) == number);
    }
}
