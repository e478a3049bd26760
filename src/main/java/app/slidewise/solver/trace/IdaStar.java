package app.slidewise.solver.trace;

import app.slidewise.solver.trace.Step.Fate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * IDA*: a depth-first search that turns back wherever f is over a bound, run again and again with the bound raised to
 * the lowest f that was cut off.
 */
final class IdaStar {

    private IdaStar() {}

    static Trace search(Problem problem, Recorder recorder) {
        Node start = problem.start();
        int bound = start.h();

        while (true) {
            int lowestCutOff = Integer.MAX_VALUE;
            recorder.beginPass(bound);
            Deque<Node> open = new ArrayDeque<>(List.of(start));
            ReachedTable reached = problem.reachedFrom(start);

            while (!open.isEmpty()) {
                if (!recorder.mayGoOn(open.size(), Math.max(open.size(), reached.size()))) {
                    return recorder.gaveUp();
                }
                Node node = open.pop();
                recorder.expand(node, open.peek());
                if (problem.isGoal(node)) {
                    return recorder.found(node.route());
                }
                Deque<Node> withinBound = new ArrayDeque<>(4);
                for (Node child : problem.children(node)) {
                    if (reached.drops(child)) {
                        recorder.child(child, Fate.SEEN);
                    } else if (child.f() > bound) {
                        recorder.child(child, Fate.CUT_OFF);
                        lowestCutOff = Math.min(lowestCutOff, (int) child.f());
                    } else {
                        Node replaced = reached.add(child);
                        if (replaced != null) {
                            open.removeIf(waiting -> waiting.id() == replaced.id());
                        }
                        recorder.child(child, replaced == null ? Fate.OPENED : Fate.IMPROVED);
                        withinBound.add(child);
                        if (problem.isEarlyGoal(child)) {
                            return recorder.found(child.route());
                        }
                    }
                }
                // Pushed last to first, so that the first in the move order is on top.
                withinBound.descendingIterator().forEachRemaining(open::push);
            }
            bound = lowestCutOff;
        }
    }
}
