package app.slidewise.solver.trace;

import app.slidewise.solver.trace.Step.Fate;
import app.slidewise.solver.trace.Trace.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Beam search: breadth-first search that keeps only the few nodes of each level with the lowest h. */
final class BeamSearch {

    private BeamSearch() {}

    static Trace search(Problem problem, Recorder recorder, int width) {
        Node start = problem.start();
        Queue<Node> beam = new ArrayDeque<>(List.of(start));
        ReachedTable reached = problem.reachedFrom(start);
        int everKept = 1;

        while (!beam.isEmpty()) {
            List<Node> nextLevel = new ArrayList<>();
            while (!beam.isEmpty()) {
                if (!recorder.mayGoOn(beam.size() + nextLevel.size(), everKept + nextLevel.size())) {
                    return recorder.gaveUp();
                }
                Node node = beam.remove();
                recorder.expand(node, beam.peek());
                if (problem.isGoal(node)) {
                    return recorder.found(node.route());
                }
                for (Node child : problem.children(node)) {
                    if (reached.drops(child)) {
                        recorder.child(child, Fate.SEEN);
                        continue;
                    }
                    reached.add(child);
                    nextLevel.add(child);
                    recorder.child(child, Fate.OPENED);
                    if (problem.isEarlyGoal(child)) {
                        return recorder.found(child.route());
                    }
                }
            }
            nextLevel.sort(problem.bestFirst());
            beam.addAll(nextLevel.subList(0, Math.min(width, nextLevel.size())));
            List<Node> pruned = nextLevel.subList(beam.size(), nextLevel.size());
            pruned.forEach(reached::forget);
            recorder.prune(pruned);
            everKept += beam.size();
        }
        return recorder.failed(Outcome.STUCK);
    }
}
