package app.slidewise.solver.tables;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The tables in memory, within a budget.
 *
 * <p>Evicting a table that a search still reads would free nothing. So tables in use are <em>held</em> and counted apart,
 * and the Caffeine cache of idle ones shrinks to make room for them. A table's room is reserved before it is built,
 * which also bounds the queue of builds.
 */
final class PdbCache {

    /** The room for one table, which may not be built or read yet. */
    static final class Slot {
        final Pattern pattern;
        final long bytes;
        final CompletableFuture<PatternTable> table = new CompletableFuture<>();
        final AtomicBoolean requested = new AtomicBoolean();
        volatile double shareBuilt;
        private int holders;

        private Slot(Pattern pattern, long bytes) {
            this.pattern = pattern;
            this.bytes = bytes;
        }

        boolean ready() {
            return table.isDone() && !table.isCompletedExceptionally();
        }
    }

    private final long budgetBytes;
    private final Map<Pattern, Slot> held = new HashMap<>();
    private final Cache<Pattern, Slot> idle;
    private long heldBytes;
    private long buildBytes;

    PdbCache(long budgetBytes) {
        this.budgetBytes = budgetBytes;
        idle = Caffeine.newBuilder()
                .maximumWeight(budgetBytes)
                .<Pattern, Slot>weigher((pattern, slot) -> Math.toIntExact(slot.bytes))
                .executor(Runnable::run)
                .build();
    }

    /** Holds a tier's slots if all their tables are ready. */
    synchronized Optional<List<Slot>> holdIfReady(PdbTier tier) {
        for (Pattern pattern : tier.bytesByPattern().keySet()) {
            Slot slot = find(pattern).orElse(null);
            if (slot == null || !slot.ready()) {
                return Optional.empty();
            }
        }
        return Optional.of(hold(tier));
    }

    /** Holds a tier's slots if they fit beside those that others hold, with room to build the largest new one. */
    synchronized Optional<List<Slot>> holdIfRoom(PdbTier tier) {
        long more = 0;
        long forBuilding = 0;
        for (var table : tier.bytesByPattern().entrySet()) {
            more += held.containsKey(table.getKey()) ? 0 : table.getValue();
            forBuilding = Math.max(forBuilding, find(table.getKey()).isPresent() ? 0 : table.getValue());
        }
        return heldBytes + more + forBuilding <= budgetBytes ? Optional.of(hold(tier)) : Optional.empty();
    }

    /** Keeps idle tables out of the working memory of the build under way: so many bytes, or 0 when it has ended. */
    synchronized void setBuildBytes(long bytes) {
        buildBytes = bytes;
        fitIdle();
    }

    /** Drops those of a tier's tables that no search holds. */
    synchronized void dropIdle(PdbTier tier) {
        idle.invalidateAll(tier.bytesByPattern().keySet());
    }

    synchronized List<Slot> hold(PdbTier tier) {
        List<Slot> slots = new ArrayList<>();
        tier.bytesByPattern().forEach((pattern, bytes) -> {
            Slot slot = find(pattern).orElseGet(() -> new Slot(pattern, bytes));
            if (slot.holders++ == 0) {
                idle.invalidate(pattern);
                held.put(pattern, slot);
                heldBytes += bytes;
            }
            slots.add(slot);
        });
        fitIdle();
        return slots;
    }

    synchronized void release(List<Slot> slots) {
        for (Slot slot : slots) {
            if (--slot.holders == 0) {
                held.remove(slot.pattern);
                heldBytes -= slot.bytes;
                fitIdle();
                if (!slot.table.isCompletedExceptionally()) {
                    idle.put(slot.pattern, slot);
                }
            }
        }
    }

    /** Whether a slot is still in the cache. One that was evicted while its build waited need not be built. */
    synchronized boolean keeps(Slot slot) {
        return find(slot.pattern).filter(slot::equals).isPresent();
    }

    synchronized long heldBytes() {
        return heldBytes;
    }

    synchronized List<Slot> ready() {
        List<Slot> slots = new ArrayList<>(held.values());
        slots.addAll(idle.asMap().values());
        slots.removeIf(slot -> !slot.ready());
        return slots;
    }

    private Optional<Slot> find(Pattern pattern) {
        Slot slot = held.get(pattern);
        return Optional.ofNullable(slot == null ? idle.getIfPresent(pattern) : slot);
    }

    private void fitIdle() {
        idle.policy().eviction().orElseThrow().setMaximum(Math.max(0, budgetBytes - heldBytes - buildBytes));
    }
}
