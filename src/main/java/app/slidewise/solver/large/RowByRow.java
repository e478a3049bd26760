package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A route for any solvable puzzle, without search. It fills one outer row or column at a time, tile by tile, so that
 * what is left stays as square as it can and closes in on the gap's home (Parberry, 1995).
 */
public final class RowByRow {

    private final Board goal;
    private final TileMover board;
    private final List<Direction> moves = new ArrayList<>();

    private RowByRow(Puzzle puzzle) {
        goal = puzzle.goal();
        board = new TileMover(puzzle.board());
    }

    /**
     * A route to the goal, in a few milliseconds at most.
     *
     * @throws IllegalArgumentException if the puzzle is impossible
     */
    public static Route route(Puzzle puzzle) {
        RowByRow solver = new RowByRow(puzzle);
        solver.solve();
        return new Route(solver.moves);
    }

    private void solve() {
        Size size = goal.size();
        int width = size.columns();
        int corner = 0;
        int rows = size.rows();
        int columns = width;
        while (rows > 2 || columns > 2) {
            if (rows >= columns) {
                rows--;
                if (2 * (size.row(goal.gap()) - size.row(corner)) >= rows) {
                    fillLine(corner, columns, 1, width);
                    corner += width;
                } else {
                    fillLine(corner + rows * width, columns, 1, -width);
                }
            } else {
                columns--;
                if (2 * (size.column(goal.gap()) - size.column(corner)) >= columns) {
                    fillLine(corner, rows, width, 1);
                    corner++;
                } else {
                    fillLine(corner + columns, rows, width, -1);
                }
            }
        }
        turnLastSquare(new int[] {corner, corner + 1, corner + width + 1, corner + width});
    }

    /** Fills a line of cells {@code along} apart; a step of {@code inward} leads to the rest of the board. */
    private void fillLine(int start, int cells, int along, int inward) {
        int last = start + (cells - 1) * along;
        int lastButOne = last - along;
        for (int home = start; home != lastButOne; home += along) {
            carry(goal.tileAt(home), home);
            board.finish(home);
        }
        if (!allHome(lastButOne, last)) {
            int[] window = new int[LineEnd.CELLS];
            Arrays.setAll(window, i -> lastButOne + i % 2 * along + i / 2 * inward);
            fillLineEnd(window);
        }
        board.finish(lastButOne);
        board.finish(last);
    }

    /** The last two tiles of a line cannot go in one at a time: gather them and the gap, then look the rest up. */
    private void fillLineEnd(int[] window) {
        int first = goal.tileAt(window[0]);
        int second = goal.tileAt(window[1]);
        IntPredicate inWindow = cell -> indexOf(window, cell) >= 0;
        carry(first, window[1]);
        board.finish(window[1]);
        while (!inWindow.test(board.cellOf(second))) {
            follow(board.walkToCarry(second, window[3]));
        }
        follow(board.walkTo(inWindow, board.cellOf(second)));
        while (!allHome(window[0], window[1])) {
            int next = LineEnd.nextGap(
                    indexOf(window, board.cellOf(first)),
                    indexOf(window, board.cellOf(second)),
                    indexOf(window, board.gap()));
            stepGap(window[next]);
        }
    }

    /** The twelve boards of a square of four form a ring. Going round it whole is undone, so go the short way. */
    private void turnLastSquare(int[] ring) {
        int steps = 0;
        while (steps < 12 && !allHome(ring)) {
            stepGap(ring[(indexOf(ring, board.gap()) + 1) % 4]);
            steps++;
        }
        if (steps == 12) {
            throw new IllegalArgumentException("the board cannot reach its goal");
        }
        for (int back = steps > 6 ? 12 : 0; back > 0; back--) {
            stepGap(ring[(indexOf(ring, board.gap()) + 3) % 4]);
        }
    }

    private boolean allHome(int... cells) {
        for (int cell : cells) {
            if (board.tileAt(cell) != goal.tileAt(cell)) {
                return false;
            }
        }
        return true;
    }

    private void carry(int tile, int target) {
        while (board.cellOf(tile) != target) {
            follow(board.walkToCarry(tile, target));
        }
    }

    private void follow(int[] walk) {
        for (int cell : walk) {
            stepGap(cell);
        }
    }

    /** Moves the gap to a neighbouring cell. A move that takes back the last one cancels it. */
    private void stepGap(int cell) {
        Direction move = board.slide(cell);
        int last = moves.size() - 1;
        if (last >= 0 && moves.get(last) == move.opposite()) {
            moves.remove(last);
        } else {
            moves.add(move);
        }
    }

    private static int indexOf(int[] cells, int cell) {
        int index = cells.length - 1;
        while (index >= 0 && cells[index] != cell) {
            index--;
        }
        return index;
    }
}
