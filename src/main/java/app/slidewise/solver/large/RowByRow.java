package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A route for any solvable puzzle, without search. It fills one outer row or column at a time, tile by tile, so that
 * what is left stays as square as it can and closes in on the gap's home (Parberry, 1995).
 */
public final class RowByRow {

    private final Geometry geometry;
    private final int[] homes;
    private final int[] cellOf;
    private final boolean[] fixed;
    private final int gapHome;
    private int gap;
    private byte[] moves = new byte[256];
    private int length;

    // The gap's breadth-first search, reused from walk to walk.
    private final int[] queue;
    private final int[] cameFrom;
    private final int[] seenInWalk;
    private int walks;

    private RowByRow(Puzzle puzzle) {
        geometry = new Geometry(puzzle.size());
        homes = Geometry.homes(puzzle);
        cellOf = new int[homes.length];
        for (int cell = 0; cell < homes.length; cell++) {
            cellOf[homes[cell]] = cell;
        }
        fixed = new boolean[homes.length];
        gapHome = puzzle.goal().gap();
        gap = puzzle.board().gap();
        queue = new int[homes.length];
        cameFrom = new int[homes.length];
        seenInWalk = new int[homes.length];
    }

    /**
     * A route to the goal, in a few milliseconds at most.
     *
     * @throws IllegalArgumentException if the puzzle is impossible
     */
    public static Route route(Puzzle puzzle) {
        RowByRow solver = new RowByRow(puzzle);
        solver.solve();
        return Geometry.route(solver.moves, solver.length);
    }

    private void solve() {
        int width = geometry.size.columns();
        int corner = 0;
        int rows = geometry.size.rows();
        int columns = width;
        while (rows > 2 || columns > 2) {
            if (rows >= columns) {
                rows--;
                if (2 * (geometry.row[gapHome] - geometry.row[corner]) >= rows) {
                    fillLine(corner, columns, 1, width);
                    corner += width;
                } else {
                    fillLine(corner + rows * width, columns, 1, -width);
                }
            } else {
                columns--;
                if (2 * (geometry.column[gapHome] - geometry.column[corner]) >= columns) {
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
        for (int tile = start; tile != lastButOne; tile += along) {
            int home = tile;
            carry(tile, home, cell -> cell == home);
            fixed[home] = true;
        }
        if (cellOf[lastButOne] != lastButOne || cellOf[last] != last) {
            int[] window = new int[LineEnd.CELLS];
            Arrays.setAll(window, i -> lastButOne + i % 2 * along + i / 2 * inward);
            fillLineEnd(window);
        }
        fixed[lastButOne] = true;
        fixed[last] = true;
    }

    /** The last two tiles of a line cannot go in one at a time: gather them and the gap, then look the rest up. */
    private void fillLineEnd(int[] window) {
        int first = window[0];
        int second = window[1];
        IntPredicate inWindow = cell -> indexOf(window, cell) >= 0;
        carry(first, second, cell -> cell == second);
        fixed[second] = true;
        carry(second, window[3], inWindow);
        walkGap(inWindow, cellOf[second]);
        while (cellOf[first] != first || cellOf[second] != second) {
            int next = LineEnd.nextGap(
                    indexOf(window, cellOf[first]), indexOf(window, cellOf[second]), indexOf(window, gap));
            stepGap(window[next]);
        }
    }

    /** The twelve boards of a square of four form a ring. Going round it whole is undone, so go the short way. */
    private void turnLastSquare(int[] ring) {
        int steps = 0;
        while (steps < 12 && !allHome(ring)) {
            stepGap(ring[(indexOf(ring, gap) + 1) % 4]);
            steps++;
        }
        if (steps == 12) {
            throw new IllegalArgumentException("the board cannot reach its goal");
        }
        for (int back = steps > 6 ? 12 : 0; back > 0; back--) {
            stepGap(ring[(indexOf(ring, gap) + 3) % 4]);
        }
    }

    private boolean allHome(int[] cells) {
        for (int cell : cells) {
            if (homes[cell] != cell) {
                return false;
            }
        }
        return true;
    }

    /** Moves a tile towards a cell until it has arrived, each time by the step that the gap can reach soonest. */
    private void carry(int tile, int towards, IntPredicate arrived) {
        while (!arrived.test(cellOf[tile])) {
            int from = cellOf[tile];
            int away = geometry.distance(from, towards);
            walkGap(cell -> geometry.distance(cell, from) == 1 && geometry.distance(cell, towards) < away, from);
            stepGap(from);
        }
    }

    /** Takes the gap to the nearest wanted cell, round the fixed cells and one more. */
    private void walkGap(IntPredicate wanted, int avoided) {
        walks++;
        seenInWalk[gap] = walks;
        seenInWalk[avoided] = walks;
        int head = 0;
        int tail = 0;
        int cell = gap;
        while (!wanted.test(cell)) {
            for (int move = 0; move < Geometry.MOVES; move++) {
                int next = geometry.gapAfter(cell, move);
                if (next != Size.OUTSIDE && !fixed[next] && seenInWalk[next] != walks) {
                    seenInWalk[next] = walks;
                    cameFrom[next] = cell;
                    queue[tail++] = next;
                }
            }
            cell = queue[head++];
        }
        followWalk(cell);
    }

    private void followWalk(int end) {
        if (end != gap) {
            followWalk(cameFrom[end]);
            stepGap(end);
        }
    }

    /** Moves the gap to a neighbouring cell. A move that takes back the last one cancels it. */
    private void stepGap(int cell) {
        int move = 0;
        while (geometry.gapAfter(gap, move) != cell) {
            move++;
        }
        homes[gap] = homes[cell];
        cellOf[homes[gap]] = gap;
        homes[cell] = gapHome;
        gap = cell;
        if (length > 0 && moves[length - 1] == Geometry.opposite(move)) {
            length--;
            return;
        }
        if (length == moves.length) {
            moves = Arrays.copyOf(moves, 2 * length);
        }
        moves[length++] = (byte) move;
    }

    private static int indexOf(int[] cells, int cell) {
        int index = cells.length - 1;
        while (index >= 0 && cells[index] != cell) {
            index--;
        }
        return index;
    }
}
