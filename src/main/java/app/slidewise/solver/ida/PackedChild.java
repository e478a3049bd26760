package app.slidewise.solver.ida;

import app.slidewise.solver.tables.GapMove;

/**
 * A child that is not yet a node, packed in an int.
 *
 * <p>From the top: its parent's offset in the batch, the home of the tile that moves, two flags for the second heuristic,
 * the {@link GapMove}, and two flags for the first. The lower flag says that the parent's total is at the bound, and the
 * upper that the move raises it. Each upper flag has the value 2 in its field of {@link NodeLayout#TOTALS}, so adding the
 * masked flags updates both totals.
 */
final class PackedChild {

    private static final int STEP_SHIFT = 2;
    private static final int HOME_SHIFT = NodeLayout.TOTAL_BITS + 2;
    private static final int PARENT_SHIFT = HOME_SHIFT + NodeLayout.HOME_BITS;
    private static final int RISES = 2 | (2 << NodeLayout.TOTAL_BITS);

    private PackedChild() {}

    /** What all the children of one parent share. */
    static int of(int parentOffset, int gap, long totals, int bound) {
        return (parentOffset << PARENT_SHIFT)
                | (GapMove.of(gap, 0) << STEP_SHIFT)
                | NodeLayout.atBound(totals, 0, bound)
                | (NodeLayout.atBound(totals, 1, bound) << NodeLayout.TOTAL_BITS);
    }

    static int withMove(int child, int move) {
        return child | (move << STEP_SHIFT);
    }

    static int withHome(int child, int home) {
        return child | (home << HOME_SHIFT);
    }

    static int withRise(int child, int heuristic, int rise) {
        return child | NodeLayout.rise(heuristic, rise);
    }

    /** 1 if the child is within the bound in a heuristic, given that heuristic's rise, and otherwise 0. */
    static int survives(int child, int heuristic, int rise) {
        return 1 ^ (rise & (child >>> (heuristic * NodeLayout.TOTAL_BITS)));
    }

    static int rises(int child) {
        return child & RISES;
    }

    static int parentOffset(int child) {
        return child >>> PARENT_SHIFT;
    }

    static int home(int child) {
        return (child >>> HOME_SHIFT) & ((1 << NodeLayout.HOME_BITS) - 1);
    }

    static int step(int child) {
        return (child >>> STEP_SHIFT) & ((1 << GapMove.BITS) - 1);
    }
}
