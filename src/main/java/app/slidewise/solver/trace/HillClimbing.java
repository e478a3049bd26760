package app.slidewise.solver.trace;

import app.slidewise.solver.trace.Step.Fate;
import app.slidewise.solver.trace.Trace.Outcome;
import java.util.List;

/** Steepest-ascent hill climbing: go to the child with the lowest h, and stop when that is no lower than here. */
final class HillClimbing {

    private HillClimbing() {}

    static Trace search(Problem problem, Recorder recorder) {
        Node node = problem.start();

        while (recorder.mayGoOn(1, node.depth() + 1)) {
            recorder.expand(node, null);
            if (problem.isGoal(node)) {
                return recorder.found(node.route());
            }
            List<Node> children = problem.children(node);
            for (Node child : children) {
                recorder.child(child, Fate.OPENED);
                if (problem.isEarlyGoal(child)) {
                    return recorder.found(child.route());
                }
            }
            List<Node> ranked = children.stream().sorted(problem.bestFirst()).toList();
            if (ranked.get(0).h() >= node.h()) {
                recorder.prune(ranked);
                return recorder.failed(Outcome.STUCK);
            }
            recorder.prune(ranked.subList(1, ranked.size()));
            node = ranked.get(0);
        }
        return recorder.gaveUp();
    }
}
