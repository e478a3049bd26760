package app.slidewise.solver.tables;

import app.slidewise.solver.runtime.DaemonThreads;
import app.slidewise.solver.tables.PdbCache.Slot;
import java.lang.System.Logger.Level;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Fills the cache's slots from disk or by building. Builds take turns, because each needs twice its table's memory for a
 * while. Reading has a thread of its own, so that a table on disk never waits behind a build.
 */
final class PdbLoader implements AutoCloseable {

    private static final System.Logger LOG = System.getLogger(PdbLoader.class.getName());

    final AtomicLong built = new AtomicLong();
    final AtomicLong loaded = new AtomicLong();

    private final PdbCache cache;
    private final TableFiles files;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(DaemonThreads.named("table-reader"));
    private final ExecutorService builder = Executors.newSingleThreadExecutor(DaemonThreads.named("table-builder"));

    PdbLoader(PdbCache cache, TableFiles files) {
        this.cache = cache;
        this.files = files;
    }

    /** Builds small tables on the calling thread, or waits for another thread that is building them. */
    void fillNow(List<Slot> slots) {
        for (Slot slot : slots) {
            synchronized (slot) {
                if (!slot.table.isDone()) {
                    slot.table.complete(TableBuilder.build(slot.pattern, 1, () -> false, share -> {}));
                }
            }
        }
    }

    /** Has each slot filled in the background, by so many threads if it must be built. */
    void request(List<Slot> slots, int threads) {
        for (Slot slot : slots) {
            if (!slot.table.isDone() && slot.requested.compareAndSet(false, true)) {
                run(
                        reader,
                        slot,
                        () -> PatternTable.load(slot.pattern, files)
                                .ifPresentOrElse(
                                        table -> publish(slot, table, loaded),
                                        () -> run(builder, slot, () -> build(slot, threads))));
            }
        }
    }

    /**
     * Brings tiers into the cache on one thread, as long as there is room. Each is requested when the last is ready, so that
     * tables for which a search waits are never far back in the queue.
     */
    void prefetch(Iterator<PdbTier> tiers) {
        if (tiers.hasNext()) {
            cache.holdIfRoom(tiers.next()).ifPresent(slots -> {
                request(slots, 1);
                var unused = CompletableFuture.allOf(
                                slots.stream().map(slot -> slot.table).toArray(CompletableFuture[]::new))
                        .whenComplete((filled, fault) -> cache.release(slots))
                        .thenRun(() -> prefetch(tiers));
            });
        }
    }

    private void build(Slot slot, int threads) {
        PatternTable table;
        cache.setBuildBytes(slot.bytes);
        try {
            table = TableBuilder.build(slot.pattern, threads, builder::isShutdown, share -> slot.shareBuilt = share);
        } finally {
            cache.setBuildBytes(0);
        }
        // Saved first, so that a command that ends with its one search has still saved its tables.
        table.save(files);
        publish(slot, table, built);
    }

    private static void publish(Slot slot, PatternTable table, AtomicLong count) {
        count.incrementAndGet();
        slot.table.complete(table);
    }

    private void run(ExecutorService thread, Slot slot, Runnable step) {
        try {
            thread.execute(() -> {
                try {
                    if (cache.keeps(slot) && !thread.isShutdown()) {
                        step.run();
                    } else {
                        slot.table.cancel(false);
                    }
                } catch (CancellationException closing) {
                    slot.table.cancel(false);
                } catch (RuntimeException | OutOfMemoryError fault) {
                    LOG.log(Level.WARNING, "Going on with smaller tables, without " + slot.pattern, fault);
                    slot.table.completeExceptionally(fault);
                }
            });
        } catch (RejectedExecutionException closed) {
            slot.table.cancel(false);
        }
    }

    @Override
    public void close() {
        reader.shutdown();
        builder.shutdown();
    }
}
