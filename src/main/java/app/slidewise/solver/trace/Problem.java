package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The puzzle as a search sees it: a start, a goal test, and a way to make and rank nodes. */
final class Problem {

    private final Puzzle puzzle;
    private final Method method;
    private final ToIntFunction<Board> heuristic;
    private int nextId;

    Problem(Puzzle puzzle, Method method) {
        this.puzzle = puzzle;
        this.method = method;
        this.heuristic = method.algorithm().usesHeuristic()
                ? method.heuristic().towards(puzzle.goal(), method.cost())
                : board -> 0;
    }

    Node start() {
        return node(0, puzzle.board(), null, null);
    }

    /** The root of a search that runs backwards. */
    Node goal() {
        return node(++nextId, puzzle.goal(), null, null);
    }

    ReachedTable reachedFrom(Node root) {
        return new ReachedTable(method, root);
    }

    boolean isGoal(Node node) {
        return node.board().equals(puzzle.goal());
    }

    /** Whether the search ends on making this child, without waiting for its turn. */
    boolean isEarlyGoal(Node child) {
        return method.goalTest() == GoalTest.GENERATED && isGoal(child);
    }

    List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>(4);
        for (Direction gapMove : method.moveOrder().gapMoves()) {
            Direction tileMove = gapMove.opposite();
            if (parent.board().canMove(tileMove)) {
                children.add(node(++nextId, parent.board().move(tileMove), parent, gapMove));
            }
        }
        return children;
    }

    /** Lowest f first. With f = depth and the oldest first, that is the plain queue of breadth-first search. */
    Comparator<Node> bestFirst() {
        TieBreak tieBreak = method.algorithm().usesTieBreak() ? method.tieBreak() : TieBreak.OLDEST;
        return Comparator.comparingDouble(Node::f).thenComparing(tieBreak.order());
    }

    private Node node(int id, Board board, @Nullable Node parent, @Nullable Direction gapMove) {
        int depth = parent == null ? 0 : parent.depth() + 1;
        // The tile that moved now stands where the parent's gap was.
        int g = parent == null
                ? 0
                : parent.g() + method.cost().of(board.tileAt(parent.board().gap()));
        int h = heuristic.applyAsInt(board);
        return new Node(id, board, parent, gapMove, g, h, method.f(depth, g, h), depth);
    }
}
