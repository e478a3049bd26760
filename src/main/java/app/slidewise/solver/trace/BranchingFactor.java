package app.slidewise.solver.trace;

/** The effective branching factor, which compares searches apart from the depth of their problems. */
public final class BranchingFactor {

    private static final int HALVINGS = 50;

    private BranchingFactor() {}

    /** The b of a uniform tree with this depth and this many nodes below its root: b + b² + ... + b^depth. */
    public static double effective(double generated, int depth) {
        if (depth < 1) {
            throw new IllegalArgumentException("a tree of depth " + depth + " has no branching factor");
        }
        double low = 0;
        double high = Math.max(1, generated);
        for (int halving = 0; halving < HALVINGS; halving++) {
            double middle = (low + high) / 2;
            if (nodesBelowRoot(middle, depth) < generated) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private static double nodesBelowRoot(double branching, int depth) {
        double total = 0;
        for (int level = 0; level < depth; level++) {
            total = (total + 1) * branching;
        }
        return total;
    }
}
