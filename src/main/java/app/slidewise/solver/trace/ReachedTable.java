package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The boards that a graph search has reached, each with the best node for it. A tree search leaves it empty. */
final class ReachedTable {

    private final Method method;
    private final Map<Board, Node> nodes = new HashMap<>();

    ReachedTable(Method method, Node root) {
        this.method = method;
        add(root);
    }

    /** Whether the search's rule for duplicates drops this child. */
    boolean drops(Node child) {
        Node earlier = nodes.get(child.board());
        return switch (method.duplicates()) {
            case GRAPH -> earlier != null && !improves(child, earlier);
            case NO_UNDO -> child.undoesLastMove();
            case TREE -> false;
        };
    }

    /** Notes a node's board, and gives the node that it replaces, if any. */
    @Nullable
    Node add(Node node) {
        return method.duplicates() == Duplicates.GRAPH ? nodes.put(node.board(), node) : null;
    }

    @Nullable
    Node get(Board board) {
        return nodes.get(board);
    }

    void forget(Node node) {
        nodes.remove(node.board());
    }

    int size() {
        return nodes.size();
    }

    /** Under a depth limit a shallower way to a board must be kept, or a goal within the limit could be missed. */
    private boolean improves(Node child, Node earlier) {
        return switch (method.algorithm()) {
            case BFS, DFS, BIDIRECTIONAL, BEAM, HILL_CLIMBING -> false;
            case DEPTH_LIMITED, IDDFS -> child.depth() < earlier.depth();
            case UCS, GREEDY, ASTAR, WEIGHTED_ASTAR, IDASTAR -> child.g() < earlier.g();
        };
    }
}
