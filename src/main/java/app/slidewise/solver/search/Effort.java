package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.solver.runtime.PathSink;
import app.slidewise.solver.runtime.SearchBudget;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a search minimises, and what it may spend. The search asks the two suppliers every millisecond or so, from any
 * of its threads.
 *
 * @param timeLimit search time; waiting for tables is not charged
 * @param threads how many threads may work at this moment, the caller's included
 * @param cancelled whether to stop now, with the best so far
 * @param waitsForTables what to do when the board is too hard for the small starter tables: wait for the full ones, or
 *     search on and move over when they are ready
 * @param sampler takes a few of the paths that the search tries
 */
public record Effort(
        Duration timeLimit,
        IntSupplier threads,
        BooleanSupplier cancelled,
        boolean waitsForTables,
        Metric metric,
        @Nullable SearchSampler sampler) {

    /** An effort to find the fewest moves, which nobody watches. */
    public Effort(Duration timeLimit, IntSupplier threads, BooleanSupplier cancelled, boolean waitsForTables) {
        this(timeLimit, threads, cancelled, waitsForTables, Metric.MOVES, null);
    }

    /** One thread for this long, never cancelled, on whatever tables are ready. */
    public static Effort upTo(Duration timeLimit) {
        return new Effort(timeLimit, () -> 1, () -> false, false);
    }

    public Effort withTimeLimit(Duration limit) {
        return new Effort(limit, threads, cancelled, waitsForTables, metric, sampler);
    }

    public Effort onThreads(IntSupplier allowed) {
        return new Effort(timeLimit, allowed, cancelled, waitsForTables, metric, sampler);
    }

    public Effort until(BooleanSupplier stop) {
        return new Effort(timeLimit, threads, stop, waitsForTables, metric, sampler);
    }

    public Effort waitingForTables() {
        return new Effort(timeLimit, threads, cancelled, true, metric, sampler);
    }

    public Effort in(Metric minimised) {
        return new Effort(timeLimit, threads, cancelled, waitsForTables, minimised, sampler);
    }

    public Effort sampledBy(SearchSampler watcher) {
        return new Effort(timeLimit, threads, cancelled, waitsForTables, metric, watcher);
    }

    /** Starts the clock. The calling thread becomes the search's lead thread. */
    SearchBudget start() {
        return new SearchBudget(
                timeLimit, threads, cancelled, waitsForTables, sampler == null ? PathSink.NONE : sampler.sink());
    }
}
