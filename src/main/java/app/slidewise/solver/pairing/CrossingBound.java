package app.slidewise.solver.pairing;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;

/**
 * Manhattan distance for tiles that are only known by kind. If one side of a grid line has fewer tiles of a kind than
 * the target wants there, that many must cross the line, and one move takes one tile over one line.
 */
final class CrossingBound {

    private final Size size;
    private final int[] target;
    private final boolean[] wantedKinds;
    private final int[][] lineOfCell;
    private final int[] surplus;
    private final int[] surplusByLine;

    /** @param target the kind for each cell, or {@link TileKinds#ANY} */
    CrossingBound(Size size, int kinds, int[] target) {
        this.size = size;
        this.target = target;
        wantedKinds = new boolean[kinds];
        Arrays.stream(target).filter(kind -> kind > 0).forEach(kind -> wantedKinds[kind] = true);
        lineOfCell = new int[2][size.cells()];
        Arrays.setAll(lineOfCell[0], size::row);
        Arrays.setAll(lineOfCell[1], size::column);
        surplus = new int[kinds];
        surplusByLine = new int[kinds * Math.max(size.rows(), size.columns())];
    }

    boolean wants(int kind) {
        return wantedKinds[kind];
    }

    /** No route from this state to the target costs less. */
    int of(int[] state, Metric metric) {
        int vertical = crossings(state, lineOfCell[0], size.rows());
        int sideways = crossings(state, lineOfCell[1], size.columns());
        // One slide moves at most all the tiles of a row or a column.
        return metric == Metric.MOVES
                ? vertical + sideways
                : (vertical + size.rows() - 2) / (size.rows() - 1)
                        + (sideways + size.columns() - 2) / (size.columns() - 1);
    }

    private int crossings(int[] state, int[] lineOf, int lines) {
        Arrays.fill(surplus, 0);
        Arrays.fill(surplusByLine, 0);
        for (int cell = 0; cell < state.length; cell++) {
            surplus[state[cell]]++;
            surplusByLine[state[cell] * lines + lineOf[cell]]++;
            if (target[cell] != TileKinds.ANY) {
                surplus[target[cell]]--;
                surplusByLine[target[cell] * lines + lineOf[cell]]--;
            }
        }
        int crossings = 0;
        for (int kind = 1; kind < wantedKinds.length; kind++) {
            int before = 0;
            for (int line = 0; line < lines - 1 && wantedKinds[kind]; line++) {
                before += surplusByLine[kind * lines + line];
                crossings += Math.max(0, -before) + Math.max(0, before - surplus[kind]);
            }
        }
        return crossings;
    }
}
