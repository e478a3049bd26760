package app.slidewise.solver.ida;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.PathSink;

/** Shows a {@link PathSink} the paths that an iteration gives up, with the opening that came before the root. */
record CutOffPaths(NodeLayout layout, Route opening, boolean backwards, PathSink sink) {

    private static final Direction[] MOVES = Direction.values();

    /** Offers the longest such path of a batch. Once a node is expanded, its moves left are those over the bound. */
    void offer(NodeList expanded, int bound) {
        if (!sink.wants(opening.length() + bound)) {
            return;
        }
        int chosen = -1;
        int depth = -1;
        for (int node = 0; node < expanded.end; node += expanded.nodeWords) {
            long head = expanded.words[node + NodeLayout.HEAD];
            if ((head & MovePruningFsm.MOVES) != 0 && NodeLayout.depth(head) > depth) {
                chosen = node;
                depth = NodeLayout.depth(head);
            }
        }
        if (chosen >= 0) {
            Direction last = MOVES[Long.numberOfTrailingZeros(expanded.words[chosen + NodeLayout.HEAD])];
            Route path = opening.then(layout.route(expanded, chosen)).then(last);
            // A total that goes over the bound does so by exactly two.
            sink.accept(opening.length() + bound, path, bound + 2 - (depth + 1), backwards);
        }
    }
}
