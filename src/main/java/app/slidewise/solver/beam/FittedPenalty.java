package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.BoardExpander;
import app.slidewise.solver.ida.Expander;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.large.FittedScore;
import java.util.Arrays;

/**
 * A beam's guess at what the pattern databases miss, added to their totals to rank nodes. It is no lower bound.
 *
 * <p>No table sees how tiles of different groups hinder each other. The {@link FittedScore} of the large boards does, so
 * a share of it is added. The Manhattan distance is subtracted, which gives more weight to the conflicts that the
 * tables do see. The two weights were fitted on random 5x5 boards. This makes a node more than twice as
 * slow, but gains more than a beam that much wider does.
 */
final class FittedPenalty implements BoardExpander.Penalty {

    private static final double SCORE_TIMES_SIDE = 5;
    private static final double MANHATTAN = -1.1;

    private final FittedScore score;
    private final int perScore;
    private final int cells;
    private final int[] manhattanByHomeAndCell;

    FittedPenalty(Size size) {
        score = new FittedScore(size, Expander.MOST_PARENTS);
        int perMove = NodeLayout.SCORE_PER_MOVE << NodeLayout.PENALTY_FRACTION_BITS;
        perScore =
                (int) Math.round(perMove * SCORE_TIMES_SIDE / Math.max(size.columns(), size.rows()) / FittedScore.UNIT);
        cells = size.cells();
        manhattanByHomeAndCell = new int[cells * cells];
        Arrays.setAll(manhattanByHomeAndCell, i -> ((int) (perMove * MANHATTAN)) * size.distance(i / cells, i % cells));
    }

    @Override
    public void setParent(int parent, long[] words, int board, int gap) {
        score.set(parent, words, board, gap);
    }

    @Override
    public int change(int parent, int home, int from, int gap, int move) {
        return perScore * score.change(parent, gap, move)
                + manhattanByHomeAndCell[home * cells + gap]
                - manhattanByHomeAndCell[home * cells + from];
    }
}
