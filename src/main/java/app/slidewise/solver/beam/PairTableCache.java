package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps all {@link PairTables} within so many bytes. A beam pins those that it uses, and idle ones make room for others. */
final class PairTableCache {

    record SizeAndMetric(Size size, Metric metric) {}

    private final long mostBytes;
    private final Map<SizeAndMetric, Integer> pins = new HashMap<>();
    private final LoadingCache<SizeAndMetric, PairTables> tables = Caffeine.newBuilder()
            .softValues()
            .build(key -> new PairTables(key.size(), CostFiles.pairs(key.size(), key.metric())));

    PairTableCache(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Whether some search has begun these tables. */
    boolean holds(SizeAndMetric key) {
        return tables.asMap().containsKey(key);
    }

    /** Keeps room for some tables, unless those in use leave none. Whoever gets the room must {@link #unpin} it. */
    synchronized boolean pin(SizeAndMetric key) {
        if (!fit(Set.of(key))) {
            return false;
        }
        pins.merge(key, 1, Integer::sum);
        Set<SizeAndMetric> held = tables.asMap().keySet();
        if (!fit(held)) {
            held.retainAll(pins.keySet());
        }
        return true;
    }

    /** Tables that the caller has pinned. They may be incomplete. Beginning them takes a while, so it is not under the lock. */
    PairTables pinned(SizeAndMetric key) {
        return tables.get(key);
    }

    synchronized void unpin(SizeAndMetric key) {
        pins.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
    }

    /** Whether some tables fit beside the pinned ones. */
    private boolean fit(Set<SizeAndMetric> keys) {
        return Stream.concat(pins.keySet().stream(), keys.stream())
                        .distinct()
                        .mapToLong(key -> PairTables.bytes(key.size()))
                        .sum()
                <= mostBytes;
    }
}
