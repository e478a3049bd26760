package app.slidewise.solver.pairing;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Beam search over {@link TileKinds}. It spends no move on tiles that the goal does not name, as a route to any one
 * pairing would. Children are scored first and only the best are stored, so memory is the width times the depth.
 */
final class KindBeam {

    /** To bring a tile one square on, the gap must usually go round it. */
    private static final int WEIGHT_OF_DISTANCE = 4;

    private static final int CHILD_BITS = 6;
    private static final int SCORE_SHIFT = 40;

    private final TileKinds kinds;
    private final Size size;
    private final SearchBudget budget;
    private final SearchBounds bounds;
    private final CrossingBound toGoal;
    private final int[] state;

    /** The place of the child in hand among its parent's. */
    private int sibling;

    KindBeam(TileKinds kinds, SearchBudget budget, SearchBounds bounds) {
        this.kinds = kinds;
        this.budget = budget;
        this.bounds = bounds;
        size = kinds.puzzle.size();
        toGoal = new CrossingBound(size, kinds.count, kinds.wanted);
        state = new int[size.cells()];
    }

    /** Runs one beam, and tells whether a wider one could be run too. */
    boolean run(int width, long mostBytes) {
        StateTree tree = new StateTree(kinds);
        tree.add(kinds.start, StateTree.NONE);
        int layerStart = 0;
        for (int depth = 1; depth < bounds.upperBound() && layerStart < tree.count(); depth++) {
            int layerEnd = tree.count();
            long scratch = 3L * Long.BYTES * width * (size.rows() + size.columns());
            if (tree.bytes() + tree.bytesToGrow(width) + scratch > mostBytes) {
                return false;
            }
            LongStream.Builder children = LongStream.builder();
            for (int parent = layerStart; parent < layerEnd; parent++) {
                score(tree, parent, children);
                if (parent % 32 == 0 && !budget.checkIn(0)) {
                    return false;
                }
            }
            long[] ranked = children.build().toArray();
            Arrays.sort(ranked);
            budget.checkIn(ranked.length);
            for (int i = 0; i < ranked.length && tree.count() < layerEnd + width; i++) {
                keep(tree, ranked[i]);
                if (ranked[i] >>> SCORE_SHIFT == 0) {
                    bounds.offer(tree.routeToRoot(tree.count() - 1).reversed());
                    return true;
                }
            }
            layerStart = layerEnd;
        }
        return true;
    }

    /** Lists each new child as its score, its parent and its place among the parent's children. */
    private void score(StateTree tree, int parent, LongStream.Builder children) {
        sibling = 0;
        tree.forEachChild(parent, bounds.metric(), state, child -> {
            if (tree.find(child) == StateTree.NONE) {
                children.add(((long) score(child) << SCORE_SHIFT) | ((long) parent << CHILD_BITS) | sibling);
            }
            sibling++;
        });
    }

    private void keep(StateTree tree, long listed) {
        int parent = (int) ((listed & ((1L << SCORE_SHIFT) - 1)) >>> CHILD_BITS);
        sibling = 0;
        tree.forEachChild(parent, bounds.metric(), state, child -> {
            if (sibling++ == (listed & ((1 << CHILD_BITS) - 1))) {
                tree.add(child, parent);
            }
        });
    }

    /** The tiles' distance, the cells still wrong, and how far the gap is from any work. It is 0 only when solved. */
    private int score(int[] child) {
        int gap = TileKinds.gapOf(child);
        int wrong = 0;
        int nearestWork = size.rows() + size.columns();
        for (int cell = 0; cell < child.length; cell++) {
            int wanted = kinds.wanted[cell];
            wrong += wanted != TileKinds.ANY && wanted != child[cell] ? 1 : 0;
            if (cell != gap && child[cell] != wanted && toGoal.wants(child[cell])) {
                nearestWork = Math.min(nearestWork, size.distance(cell, gap));
            }
        }
        int distance = toGoal.of(child, Metric.MOVES);
        if (distance == 0 && wrong <= 1 && kinds.wanted[gap] == TileKinds.ANY) {
            // Only the gap may still have a way to go.
            return wrong == 0 ? 0 : size.distance(gap, kinds.puzzle.goal().gap()) + 1;
        }
        return wrong == 0 ? 0 : WEIGHT_OF_DISTANCE * distance + wrong + nearestWork + size.rows() + size.columns();
    }
}
