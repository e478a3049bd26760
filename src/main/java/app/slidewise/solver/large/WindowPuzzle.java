package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Makes a stretch of a route into a puzzle of its own, on only the part of the board where it is played. */
final class WindowPuzzle {

    private WindowPuzzle() {}

    /**
     * The puzzle that a stretch solves, when it starts with the gap on a cell. Any other route for it can take the
     * stretch's place. It covers the cells that the gap visits and one more on each side, as room for a shorter line.
     */
    static Puzzle of(Size size, int gapCell, Route stretch) {
        int row = size.row(gapCell);
        int column = size.column(gapCell);
        Span rows = Span.walked(row, stretch.moves(), Direction::rowStep, size.rows());
        Span columns = Span.walked(column, stretch.moves(), Direction::columnStep, size.columns());
        Size cut = new Size(columns.length(), rows.length());
        int gap = cut.cell(row - rows.first, column - columns.first);
        int[] tiles = new int[cut.cells()];
        Arrays.setAll(tiles, cell -> Math.floorMod(cell - gap, tiles.length));
        Board before = Board.of(cut, tiles);
        return new Puzzle(before, stretch.playFrom(before));
    }

    private record Span(int first, int last) {

        static Span walked(int start, List<Direction> moves, ToIntFunction<Direction> step, int lines) {
            int line = start;
            int first = start;
            int last = start;
            for (Direction move : moves) {
                line -= step.applyAsInt(move);
                first = Math.min(first, line);
                last = Math.max(last, line);
            }
            return new Span(Math.max(0, first - 1), Math.min(lines - 1, last + 1));
        }

        int length() {
            return last - first + 1;
        }
    }
}
