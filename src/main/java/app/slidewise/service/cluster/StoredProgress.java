package app.slidewise.service.cluster;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.search.Progress;
import app.slidewise.solver.search.Progress.Iteration;
import app.slidewise.solver.search.Progress.Milestone;
import app.slidewise.solver.search.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import tools.jackson.databind.json.JsonMapper;

/** A search's progress as the database holds it, and the sums by which many nodes add to it. */
record StoredProgress(
        String moves,
        int lowerBound,
        long nodes,
        Duration searchTime,
        OptionalDouble tablesBuilt,
        List<Iteration> iterations,
        List<Milestone> milestones) {

    static StoredProgress of(Progress progress) {
        Solution best = progress.best();
        return new StoredProgress(
                best.route().toString(),
                best.lowerBound(),
                best.nodes(),
                best.searchTime(),
                progress.tablesBuilt(),
                progress.iterations(),
                progress.milestones());
    }

    static StoredProgress fromJson(String json) {
        return JsonMapper.shared().readValue(json, StoredProgress.class);
    }

    String toJson() {
        return JsonMapper.shared().writeValueAsString(this);
    }

    Progress progress() {
        return new Progress(
                new Solution(Route.parse(moves), lowerBound, nodes, searchTime), tablesBuilt, iterations, milestones);
    }

    /** The shortest length not ruled out. All routes of one puzzle have the same parity. */
    int nextBound() {
        return lowerBound + (moves.length() - lowerBound) % 2;
    }

    StoredProgress plusTime(Duration time) {
        return new StoredProgress(
                moves, lowerBound, nodes, searchTime.plus(time), OptionalDouble.empty(), iterations, milestones);
    }

    StoredProgress plusNodes(int bound, long more) {
        List<Iteration> counted = new ArrayList<>(iterations);
        int last = counted.size() - 1;
        long before = last >= 0 && counted.get(last).bound() == bound
                ? counted.remove(last).nodes()
                : 0;
        counted.add(new Iteration(bound, before + more));
        return new StoredProgress(
                moves, lowerBound, nodes + more, searchTime, tablesBuilt, List.copyOf(counted), milestones);
    }

    /** After every branch of a bound has been exhausted. */
    StoredProgress ruleOut(int bound) {
        return withBounds(moves, Math.max(lowerBound, bound + 2));
    }

    StoredProgress offer(Route route) {
        return route.length() < moves.length() ? withBounds(route.toString(), nextBound()) : this;
    }

    private StoredProgress withBounds(String route, int lower) {
        List<Milestone> reached = new ArrayList<>(milestones);
        reached.add(new Milestone(searchTime, lower, route.length()));
        return new StoredProgress(route, lower, nodes, searchTime, tablesBuilt, iterations, List.copyOf(reached));
    }
}
