package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A search, written down.
 *
 * @param steps the first steps, as many as the caps let it record
 * @param searchTime without the time to build pattern databases
 */
public record Trace(Outcome outcome, Optional<Route> route, List<Step> steps, Counts counts, Duration searchTime) {

    public enum Outcome implements Choice {
        SOLVED,
        UNSOLVABLE,
        NODE_CAP,
        MEMORY_CAP,
        TIME_CAP,
        /** Hill climbing found no better child, or a beam ran out of nodes. */
        STUCK,
        /** No route lies within the depth limit. */
        CUT_OFF;

        /** Whether the search was stopped before its own end. */
        public boolean capped() {
            return this == NODE_CAP || this == MEMORY_CAP || this == TIME_CAP;
        }
    }

    /**
     * The work done, recorded or not.
     *
     * @param expanded nodes taken from the open list, the goal included
     * @param generated children made, whatever became of them; the start is not one
     * @param repeats the children dropped as already seen
     * @param largestFrontier the most nodes on the open list at once
     */
    public record Counts(int expanded, int generated, int repeats, int largestFrontier) {

        public static final Counts NONE = new Counts(0, 0, 0, 0);
    }

    /** Hears how a search is getting on, every few hundred steps, and may stop it. */
    @FunctionalInterface
    public interface Watcher {

        Watcher NOBODY = (soFar, elapsed) -> false;

        boolean stopsAt(Counts soFar, Duration elapsed);
    }

    /** Searches until the algorithm ends or meets a cap. Being told to stop counts as running out of time. */
    public static Trace of(Puzzle puzzle, Method method, Caps caps, Watcher watcher) {
        if (!puzzle.solvable()) {
            return new Trace(Outcome.UNSOLVABLE, Optional.empty(), List.of(), Counts.NONE, Duration.ZERO);
        }
        Problem problem = new Problem(puzzle.plain(), method);
        Recorder recorder = new Recorder(caps, watcher);
        return switch (method.algorithm()) {
            case BFS, UCS, GREEDY, ASTAR, WEIGHTED_ASTAR -> BestFirst.search(problem, recorder);
            case DFS -> DepthFirst.unlimited(problem, recorder);
            case DEPTH_LIMITED -> DepthFirst.limited(problem, recorder, method.depthLimit());
            case IDDFS -> DepthFirst.iterativeDeepening(problem, recorder);
            case IDASTAR -> IdaStar.search(problem, recorder);
            case BIDIRECTIONAL -> Bidirectional.search(problem, recorder);
            case HILL_CLIMBING -> HillClimbing.search(problem, recorder);
            case BEAM -> BeamSearch.search(problem, recorder, method.beamWidth());
        };
    }
}
