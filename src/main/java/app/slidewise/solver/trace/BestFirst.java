package app.slidewise.solver.trace;

import app.slidewise.solver.trace.Step.Fate;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Best-first search: always expand the open node with the lowest f. The choice of f makes it breadth-first (depth),
 * uniform cost (g), greedy (h), A* (g + h) or weighted A* (g + w × h). The goal must be reachable, so the open list
 * never runs dry.
 */
final class BestFirst {

    private BestFirst() {}

    static Trace search(Problem problem, Recorder recorder) {
        Node start = problem.start();
        NavigableSet<Node> open = new TreeSet<>(problem.bestFirst());
        open.add(start);
        ReachedTable reached = problem.reachedFrom(start);
        // A replaced node may live on as a parent, so memory goes by the nodes ever opened.
        int stored = 1;

        while (recorder.mayGoOn(open.size(), stored)) {
            Node node = open.first();
            open.remove(node);
            recorder.expand(node, open.higher(node));
            if (problem.isGoal(node)) {
                return recorder.found(node.route());
            }
            for (Node child : problem.children(node)) {
                if (reached.drops(child)) {
                    recorder.child(child, Fate.SEEN);
                    continue;
                }
                Node replaced = reached.add(child);
                if (replaced != null) {
                    open.remove(replaced);
                }
                open.add(child);
                stored++;
                recorder.child(child, replaced == null ? Fate.OPENED : Fate.IMPROVED);
                if (problem.isEarlyGoal(child)) {
                    return recorder.found(child.route());
                }
            }
        }
        return recorder.gaveUp();
    }
}
