package app.slidewise.solver.pairing;

import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.List;

/**
 * Bidirectional breadth-first search over {@link TileKinds}, where a million pairings are one state.
 *
 * <p>A state is dropped when its depth and {@link CrossingBound} show that it lies on no route shorter than the best in
 * hand. So when layers d and e are complete and have not met, no shorter route costs d + e or less, and the first
 * meeting in the next layer is a shortest route. When either side runs out of states, the route in hand is shortest.
 */
final class TwoWaySearch {

    private static final int STATES_BETWEEN_CHECKS = 128;
    private static final int MOST_CHILDREN = 2 * Size.LONGEST_SIDE;

    /** The search from one end. Its last complete layer runs from {@code layerStart} to the end of the tree. */
    private static final class End {
        final StateTree tree;
        final CrossingBound toOtherEnd;
        int layerStart;
        int depth;

        End(TileKinds kinds, List<int[]> roots, int[] otherEnd) {
            tree = new StateTree(kinds);
            toOtherEnd = new CrossingBound(kinds.puzzle.size(), kinds.count, otherEnd);
            roots.forEach(root -> tree.add(root, StateTree.NONE));
        }

        int width() {
            return tree.count() - layerStart;
        }
    }

    private final SearchBudget budget;
    private final SearchBounds bounds;
    private final End forwards;
    private final End backwards;
    private final int[] state;
    private long nodes;

    TwoWaySearch(TileKinds kinds, List<int[]> solved, SearchBudget budget, SearchBounds bounds) {
        this.budget = budget;
        this.bounds = bounds;
        forwards = new End(kinds, List.of(kinds.start), kinds.wanted);
        backwards = new End(kinds, solved, kinds.start);
        state = new int[kinds.start.length];
    }

    /** Searches from an unsolved board, until the bounds meet or the time or so many bytes are used up. */
    void run(long mostBytes) {
        while (!bounds.proven()) {
            boolean fromStart = forwards.width() <= backwards.width();
            End end = fromStart ? forwards : backwards;
            if (end.width() == 0) {
                bounds.raiseLowerBound(bounds.upperBound());
            } else if (addLayer(end, fromStart ? backwards : forwards, mostBytes)) {
                bounds.raiseLowerBound(Math.min(bounds.upperBound(), forwards.depth + backwards.depth + 1));
            } else {
                break;
            }
        }
        budget.checkIn(nodes);
    }

    /** Whether the layer was completed. */
    private boolean addLayer(End end, End other, long mostBytes) {
        int layerEnd = end.tree.count();
        int allowed = bounds.upperBound() - 1 - (end.depth + 1);
        for (int number = end.layerStart; number < layerEnd; number++) {
            if (number % STATES_BETWEEN_CHECKS == 0) {
                long counted = nodes;
                nodes = 0;
                if (!budget.checkIn(counted)) {
                    return false;
                }
            }
            if (bounds.proven()
                    || end.tree.bytes() + other.tree.bytes() + end.tree.bytesToGrow(MOST_CHILDREN) > mostBytes) {
                return false;
            }
            int parent = number;
            end.tree.forEachChild(parent, bounds.metric(), state, child -> {
                nodes++;
                if (end.toOtherEnd.of(child, bounds.metric()) <= allowed
                        && end.tree.add(child, parent) != StateTree.NONE
                        && other.tree.find(child) != StateTree.NONE) {
                    meetAt(child);
                }
            });
        }
        end.layerStart = layerEnd;
        end.depth++;
        return true;
    }

    private void meetAt(int[] middle) {
        bounds.offer(
                forwards.tree
                        .routeToRoot(forwards.tree.find(middle))
                        .reversed()
                        .then(backwards.tree.routeToRoot(backwards.tree.find(middle))),
                forwards.depth + backwards.depth + 1);
    }
}
