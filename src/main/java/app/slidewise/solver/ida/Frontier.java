package app.slidewise.solver.ida;

import app.slidewise.solver.runtime.Spares;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The nodes at which an iteration starts: those of an earlier iteration that have moves which went over its bound. Every
 * route that the earlier iteration did not try goes through one of those moves.
 *
 * <p>They are handed out deepest first, which at one bound means nearest the goal. That changes nothing in an iteration
 * that finds no route. But the last iteration is several times the size of all the others together, and this order ends
 * it early (as in Bu and Korf's A*+IDA*, 2019).
 */
final class Frontier {

    /** About how many times larger the subtree of a node is than that of one a move deeper, at the same bound. */
    private static final double GROWTH_PER_MOVE = 1.2;

    private static final Spares<int[]> ORDERS = new Spares<>();

    private final NodeList nodes;
    private final int[] order;
    private final int size;

    /** By sort key, the place in the order after the last node with that key. */
    private final int[] ends;

    private final AtomicInteger handedOut = new AtomicInteger();

    /** Sorts expanded nodes into a frontier. */
    Frontier(NodeLayout layout, NodeList expanded) {
        nodes = expanded;
        int lastKey = layout.longest() + 1;
        int[] starts = new int[lastKey + 2];
        for (int node = 0; node < nodes.end; node += nodes.nodeWords) {
            starts[sortKey(node, lastKey) + 1]++;
        }
        for (int key = 1; key < starts.length; key++) {
            starts[key] += starts[key - 1];
        }
        size = starts[lastKey];
        order = ORDERS.take(spare -> spare.length >= expanded.size())
                .orElseGet(() -> new int[expanded.words.length / expanded.nodeWords]);
        for (int node = 0; node < nodes.end; node += nodes.nodeWords) {
            order[starts[sortKey(node, lastKey)]++] = node;
        }
        ends = starts;
    }

    /**
     * The key of the counting sort. Nodes with no move left sort last and are never handed out, which spares a branch.
     */
    private int sortKey(int node, int lastKey) {
        long head = nodes.words[node + NodeLayout.HEAD];
        return lastKey - Integer.signum((int) head & MovePruningFsm.MOVES) * (NodeLayout.depth(head) + 1);
    }

    /** Gives up its memory, after which it hands out no more. */
    void release() {
        ORDERS.keep(order);
    }

    void rewind() {
        handedOut.set(0);
    }

    /** The share of the iteration that has been handed out. Nodes nearer the root count for more, as their subtrees do. */
    double shareHandedOut() {
        int handed = handedOut.get();
        double all = 0;
        double done = 0;
        double weight = 1;
        for (int key = 0, first = 0; first < size; first = ends[key++]) {
            all += weight * (ends[key] - first);
            done += weight * Math.max(0, Math.min(handed, ends[key]) - first);
            weight *= GROWTH_PER_MOVE;
        }
        return all == 0 ? 0 : done / all;
    }

    /** Copies the next nodes to a batch, up to so many. Any thread may ask. */
    void handOut(int most, NodeList batch) {
        if (most > 0 && handedOut.get() < size) {
            int first = handedOut.getAndAdd(most);
            for (int i = first; i < Math.min(first + most, size); i++) {
                batch.add(nodes, order[i], 1);
            }
        }
    }
}
