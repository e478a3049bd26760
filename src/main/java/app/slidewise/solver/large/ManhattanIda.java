package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.Optional;
import java.util.function.LongPredicate;

/** Recursive IDA* on the Manhattan distance. It needs no tables, and settles a nearly solved board of any size. */
public final class ManhattanIda implements DeepeningSearch {

    private static final int NODES_PER_CHECK_IN = 4096;

    private final Geometry geometry;
    private final int[] homes;
    private final int startGap;
    private final int startDistance;
    private final LongPredicate goOn;
    private byte[] moves = {};
    private int bound;
    private long nodesLeft;
    private int uncounted;

    /**
     * @param lowerBound a length that no route can beat, with the parity of every route
     * @param goOn takes the nodes generated since its last call, and tells whether to go on
     */
    ManhattanIda(Puzzle puzzle, int lowerBound, long mostNodes, LongPredicate goOn) {
        geometry = new Geometry(puzzle.size());
        homes = Geometry.homes(puzzle);
        startGap = puzzle.board().gap();
        startDistance = puzzle.manhattan();
        bound = lowerBound;
        nodesLeft = mostNodes;
        this.goOn = goOn;
    }

    /** Raises the lower bound, and finds a shortest route if that takes no more than so many nodes. */
    public static void attempt(
            Puzzle puzzle, long mostNodes, SearchBudget budget, SearchBounds bounds, LongPredicate goOn) {
        ManhattanIda search = new ManhattanIda(puzzle, LowerBound.of(puzzle), mostNodes, goOn);
        search.bound += Math.max(0, bounds.lowerBound() - search.bound) / 2 * 2;
        search.deepen(budget, bounds, search::hasNodesLeft);
    }

    @Override
    public int bound() {
        return bound;
    }

    boolean hasNodesLeft() {
        return nodesLeft > 0;
    }

    @Override
    public Optional<Route> iterate(int wanted) {
        moves = new byte[bound];
        boolean found = descend(startGap, Size.OUTSIDE, 0, startDistance);
        bound += !found && hasNodesLeft() ? 2 : 0;
        checkIn();
        return found ? Optional.of(Geometry.route(moves, bound)) : Optional.empty();
    }

    private boolean descend(int gap, int cameFrom, int depth, int distance) {
        if (distance == 0) {
            return true;
        }
        for (int move = 0; move < Geometry.MOVES; move++) {
            int source = geometry.gapAfter(gap, move);
            if (source == Size.OUTSIDE || source == cameFrom || !spendNode()) {
                continue;
            }
            int tile = homes[source];
            int after = distance + geometry.distance(gap, tile) - geometry.distance(source, tile);
            if (depth + 1 + after <= bound) {
                moves[depth] = (byte) move;
                homes[gap] = tile;
                if (descend(source, gap, depth + 1, after)) {
                    return true;
                }
                homes[source] = tile;
            }
        }
        return false;
    }

    private boolean spendNode() {
        if (hasNodesLeft()) {
            nodesLeft--;
            if (++uncounted == NODES_PER_CHECK_IN) {
                checkIn();
            }
        }
        return hasNodesLeft();
    }

    private void checkIn() {
        nodesLeft = goOn.test(uncounted) ? nodesLeft : 0;
        uncounted = 0;
    }
}
