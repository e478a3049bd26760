package app.slidewise.solver.ida;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.Activity;
import app.slidewise.solver.runtime.BranchTally;
import app.slidewise.solver.runtime.MemoryPool;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The iterations of IDA* on one set of tables, each with a bound two higher than the last.
 *
 * <p>Plain IDA* starts every iteration at the root. Here, while iterations are small, each keeps the nodes that it
 * expanded as the next one's {@link Frontier}, so no node is generated twice. Once they outgrow that memory, all later
 * iterations start from the last frontier that fitted.
 */
final class FrontierSearch implements AutoCloseable {

    /** About how many times larger an iteration is than the one before, until two have been measured. */
    private static final double USUAL_GROWTH = 7;

    private static final double LEAST_GROWTH = 2;
    private static final double MOST_GROWTH = 12;

    final NodeLayout layout;
    private final HeuristicProvider provider;
    private final SearchBudget budget;
    private final @Nullable BranchTally tally;
    private final Expander expander;
    private Frontier frontier;

    /** Holds the nodes of the frontier, unless that is still the root. */
    private FrontierCollector collected;

    private FrontierCollector collector;
    private boolean collecting = true;
    private int bound;
    private int limit;
    private long lastNodes = 1;
    private double growth = USUAL_GROWTH;

    FrontierSearch(NodeLayout layout, HeuristicProvider provider, SearchBudget budget, @Nullable BranchTally tally) {
        this.layout = layout;
        this.provider = provider;
        this.budget = budget;
        this.tally = tally;
        expander = Expander.of(layout);
        frontier = new Frontier(layout, layout.root());
        collected = new FrontierCollector(layout.nodeWords, MemoryPool.FRONTIERS);
        collector = new FrontierCollector(layout.nodeWords, MemoryPool.FRONTIERS);
        bound = layout.estimate();
    }

    /** No route is shorter. */
    int bound() {
        return bound;
    }

    /** A guess at the size of the next iteration, if it finds nothing. */
    double expectedNodes() {
        return lastNodes * growth;
    }

    /**
     * The bound to search next. It jumps to the wanted one only when the frontier can grow no further, because the
     * small iterations before that are what build the frontier.
     */
    int nextBound(int wanted) {
        return worthCollecting() ? bound : Math.max(bound, wanted);
    }

    private boolean worthCollecting() {
        return collecting && expectedWords() <= FrontierCollector.MOST_WORDS;
    }

    /** A guess at the room for the next iteration's expanded nodes, which are about half of all its nodes. */
    private double expectedWords() {
        return expectedNodes() / 2 * layout.nodeWords;
    }

    /** Runs the iteration at a bound that {@link #nextBound} gave. */
    Optional<Route> iterate(int next) {
        limit = next;
        if (tally != null) {
            tally.nextIteration();
        }
        collecting = worthCollecting();
        double skipped = Math.pow(growth, (next - bound) / 2.0);
        if (collecting) {
            collector.open((int) expectedWords());
        }
        IdaIteration iteration = new IdaIteration(layout, frontier, collector, next, provider, tally);
        Optional<Route> route = iteration.run(expander, budget);
        if (iteration.exhausted()) {
            collecting = collector.complete();
            bound = next + 2;
            growth = Math.max(LEAST_GROWTH, Math.min(MOST_GROWTH, iteration.nodes() / (lastNodes * skipped)));
            lastNodes = Math.max(1, iteration.nodes());
            if (collecting) {
                moveFrontier();
            }
        }
        collector.close();
        return route;
    }

    /** Makes the collected nodes the frontier. The collector is then the one that holds the old frontier's. */
    private void moveFrontier() {
        FrontierCollector used = collected;
        collected = collector;
        collector = used;
        frontier.release();
        frontier = new Frontier(layout, collected.nodes);
    }

    /** The iteration under way, or else the last one. */
    Activity activity() {
        return Activity.iteration(limit, frontier.shareHandedOut(), bound > limit, tally);
    }

    /**
     * Runs an iteration of plain IDA* for its size alone, on a search that has not begun.
     *
     * @return its nodes, or nothing if it was stopped or found a route
     */
    OptionalLong countNodes(int trialBound) {
        if (trialBound < bound) {
            return OptionalLong.of(0);
        }
        IdaIteration iteration = new IdaIteration(layout, frontier, collector, trialBound, provider, tally);
        iteration.run(expander, budget);
        return iteration.exhausted() ? OptionalLong.of(iteration.nodes()) : OptionalLong.empty();
    }

    /** Call it once, after the last iteration. */
    @Override
    public void close() {
        expander.release();
        frontier.release();
        collected.close();
        collector.close();
    }
}
