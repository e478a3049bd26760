package app.slidewise.solver.ida;

/**
 * Generates the children of a batch of nodes. Each thread has its own.
 *
 * <p>The tables are far larger than the CPU's caches, and a read that the next step waits for costs some fifteen times
 * as much as one of many in flight. Recursive IDA* pays the higher price on every node. So the work is cut into short
 * loops over the whole batch, with no branch that depends on the data: list the moves, compute their table entries, read
 * those, and drop the children that went over the bound. The second heuristic sees only the survivors of the first, and
 * only its own survivors are written out as nodes.
 */
abstract sealed class Expander permits BoardExpander, HalvesExpander {

    static final int MOST_PARENTS = 192;
    static final int MOST_CHILDREN = MovePruningFsm.DIRECTIONS * MOST_PARENTS;
    static final int NO_GOAL = -1;

    final NodeLayout layout;

    /** The children considered since they were last taken. */
    long generated;

    Expander(NodeLayout layout) {
        this.layout = layout;
    }

    static Expander of(NodeLayout layout) {
        return layout.halves == null ? new BoardExpander(layout) : new HalvesExpander(layout, layout.halves);
    }

    /**
     * Appends to a list the children whose totals stay within the bound, and clears their move bits in the parents.
     *
     * @return a child that is the goal, or {@link #NO_GOAL}
     */
    abstract int expand(NodeList batch, int bound, NodeList list);

    /** Leaves its arrays to a later search, if that is worth while. It expands no more. */
    void release() {}

    final long takeGenerated() {
        long taken = generated;
        generated = 0;
        return taken;
    }

    /**
     * Finishes a child: sets its depth and pruning state, appends the move to its route, and marks that move as
     * generated in the parent.
     *
     * @return whether the child is the goal
     */
    final boolean descend(long[] parents, int parent, int move, long[] words, int node) {
        long head = parents[parent + NodeLayout.HEAD];
        int depth = NodeLayout.depth(head);
        parents[parent + NodeLayout.HEAD] = head ^ (1L << move);
        words[node + NodeLayout.HEAD] = ((depth + 1L) << Integer.SIZE) | layout.fsm.next((int) head, move);
        words[node + layout.routeWord + (depth >>> 5)] |= (long) move << (2 * depth);
        return NodeLayout.total(words[node + NodeLayout.TOTALS], 0) == depth + 1;
    }
}
