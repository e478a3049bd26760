package app.slidewise.solver.trace;

import app.slidewise.solver.trace.Step.Fate;
import app.slidewise.solver.trace.Trace.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Depth-first search, with no limit on its depth, with one, or with a limit that rises by one until it finds the goal. */
final class DepthFirst {

    private DepthFirst() {}

    static Trace unlimited(Problem problem, Recorder recorder) {
        return search(problem, recorder, Integer.MAX_VALUE).orElseThrow();
    }

    static Trace limited(Problem problem, Recorder recorder, int limit) {
        recorder.beginPass(limit);
        return search(problem, recorder, limit).orElseGet(() -> recorder.failed(Outcome.CUT_OFF));
    }

    static Trace iterativeDeepening(Problem problem, Recorder recorder) {
        for (int limit = 0; ; limit++) {
            recorder.beginPass(limit);
            Optional<Trace> ended = search(problem, recorder, limit);
            if (ended.isPresent()) {
                return ended.get();
            }
        }
    }

    /** One pass. It gives nothing if the goal lies beyond the limit. */
    private static Optional<Trace> search(Problem problem, Recorder recorder, int limit) {
        Node start = problem.start();
        Deque<Node> open = new ArrayDeque<>(List.of(start));
        ReachedTable reached = problem.reachedFrom(start);

        while (!open.isEmpty()) {
            int stored = Math.max(reached.size(), open.size() + open.element().depth());
            if (!recorder.mayGoOn(open.size(), stored)) {
                return Optional.of(recorder.gaveUp());
            }
            Node node = open.pop();
            recorder.expand(node, open.peek());
            if (problem.isGoal(node)) {
                return Optional.of(recorder.found(node.route()));
            }
            if (node.depth() == limit) {
                continue;
            }
            Deque<Node> kept = new ArrayDeque<>(4);
            for (Node child : problem.children(node)) {
                if (reached.drops(child)) {
                    recorder.child(child, Fate.SEEN);
                    continue;
                }
                // No node on the stack is deeper than this child, so one that it replaces is already off the stack.
                recorder.child(child, reached.add(child) == null ? Fate.OPENED : Fate.IMPROVED);
                kept.add(child);
                if (problem.isEarlyGoal(child)) {
                    return Optional.of(recorder.found(child.route()));
                }
            }
            // Pushed last to first, so that the first in the move order is on top.
            kept.descendingIterator().forEachRemaining(open::push);
        }
        return Optional.empty();
    }
}
