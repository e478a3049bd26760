package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps all {@link PairTables} within so many bytes. A beam pins those that it uses, and idle ones make room for others. */
final class PairTableCache {

    record SizeAndMetric(Size size, Metric metric) {}

    private final long mostBytes;
    private final Map<SizeAndMetric, Integer> pins = new HashMap<>();
    private final LoadingCache<SizeAndMetric, PairTables> tables = Caffeine.newBuilder()
            .softValues()
            .build(key -> new PairTables(
                    key.size(), FittedRankings.read(FittedRankings.pairsFile(key.size(), key.metric()))));

    PairTableCache(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Whether some search has begun these tables. */
    boolean holds(SizeAndMetric key) {
        return tables.asMap().containsKey(key);
    }

    /** The tables, which may be incomplete, unless those in use leave no room. Whoever gets them must {@link #unpin}. */
    synchronized Optional<PairTables> pin(SizeAndMetric key) {
        if (!fit(key, pins.keySet())) {
            return Optional.empty();
        }
        Set<SizeAndMetric> held = tables.asMap().keySet();
        if (!fit(key, held)) {
            held.retainAll(pins.keySet());
        }
        PairTables pinned = tables.get(key);
        pins.merge(key, 1, Integer::sum);
        return Optional.of(pinned);
    }

    synchronized void unpin(SizeAndMetric key) {
        pins.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
    }

    private boolean fit(SizeAndMetric one, Set<SizeAndMetric> others) {
        return Stream.concat(Stream.of(one), others.stream())
                        .distinct()
                        .mapToLong(key -> PairTables.bytes(key.size()))
                        .sum()
                <= mostBytes;
    }
}
