package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.NodeLayout;

/**
 * A beam's guess at what the pattern databases miss, added to their totals to rank nodes. It is no lower bound.
 *
 * <p>A tile far from home along one axis must pass many tiles of other groups, which no table sees, so each tile counts
 * the squares of its two distances. Its Manhattan distance is subtracted, which gives more weight to the conflicts that
 * the tables do see. The two weights were fitted on random 5x5 boards, where they gain as much as five times the width.
 */
final class DistancePenalty {

    private static final double SQUARES_TIMES_SIDE = 1.75;
    private static final double DISTANCE = -0.9;

    private DistancePenalty() {}

    static int[] byHomeAndCell(Size size) {
        int cells = size.cells();
        int[] penalties = new int[cells * cells];
        double squares = SQUARES_TIMES_SIDE / Math.max(size.columns(), size.rows());
        for (int home = 0; home < cells; home++) {
            for (int cell = 0; cell < cells; cell++) {
                int rows = size.row(cell) - size.row(home);
                int columns = size.column(cell) - size.column(home);
                double moves = squares * (rows * rows + columns * columns) + DISTANCE * size.distance(cell, home);
                penalties[home * cells + cell] = (int) Math.round(NodeLayout.SCORE_PER_MOVE * moves);
            }
        }
        return penalties;
    }
}
