package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.trace.Step.Fate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * Breadth-first search from the start and from the goal at once. One queue serves both, so they take turns a whole layer
 * at a time, and the first board that both reach lies on a route with the fewest moves.
 */
final class Bidirectional {

    private Bidirectional() {}

    static Trace search(Problem problem, Recorder recorder) {
        Node start = problem.start();
        if (problem.isGoal(start)) {
            recorder.expand(start, null);
            return recorder.found(Route.EMPTY);
        }
        Node goal = problem.goal();
        Queue<Node> open = new ArrayDeque<>(List.of(start, goal));
        ReachedTable forward = problem.reachedFrom(start);
        ReachedTable backward = problem.reachedFrom(goal);

        while (recorder.mayGoOn(open.size(), forward.size() + backward.size())) {
            Node node = open.remove();
            recorder.expand(node, open.peek());
            boolean fromGoal = node.fromGoal();
            ReachedTable own = fromGoal ? backward : forward;
            ReachedTable other = fromGoal ? forward : backward;
            for (Node child : problem.children(node)) {
                Node met = other.get(child.board());
                if (met != null) {
                    recorder.child(child, Fate.MET);
                    return recorder.found(fromGoal ? join(met, child) : join(child, met));
                }
                if (own.drops(child)) {
                    recorder.child(child, Fate.SEEN);
                } else {
                    own.add(child);
                    open.add(child);
                    recorder.child(child, Fate.OPENED);
                }
            }
        }
        return recorder.gaveUp();
    }

    private static Route join(Node fromStart, Node fromGoal) {
        List<Direction> moves = new ArrayList<>(fromStart.route().moves());
        List<Direction> outwards = fromGoal.route().moves();
        for (int index = outwards.size() - 1; index >= 0; index--) {
            moves.add(outwards.get(index).opposite());
        }
        return new Route(moves);
    }
}
