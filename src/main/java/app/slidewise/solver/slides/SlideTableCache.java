package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.DaemonThreads;
import app.slidewise.solver.tables.TableFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The slide tables in memory. They are read or built in the background, and the sets used longest ago are dropped. */
final class SlideTableCache {

    /** Raise this with any change to how nodes are numbered or what their bits mean. */
    private static final long VERSION = 1;

    /** Each build borrows twice its table's size, so more at once would strain a small heap. */
    private static final int BUILDERS = 2;

    /** A table this small is built in a moment, so it neither waits behind others nor is saved. */
    private static final long SMALL_BYTES = 100_000;

    private static final Executor POOL = pool();

    /** Which tables a goal needs: those for its shape and its gap's row, once it is turned. */
    private record TargetRow(Size size, int row) {

        static TargetRow of(Board goal) {
            Orientation orientation = Orientation.best(goal);
            return new TargetRow(orientation.size(), orientation.gapRow(goal));
        }
    }

    /** The tables for one kind of goal, perhaps not yet made. */
    record TableSet(CompletableFuture<List<SlideTable>> tables, long bytes, AtomicLong nodesDone) {

        boolean ready() {
            return tables.isDone();
        }

        OptionalDouble shareBuilt() {
            return ready() ? OptionalDouble.empty() : OptionalDouble.of(Math.min(1, nodesDone.get() / (8.0 * bytes)));
        }
    }

    private final TableFiles files;
    private final long budgetBytes;
    private final Map<TargetRow, TableSet> sets = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

    SlideTableCache(TableFiles files, long budgetBytes) {
        this.files = files;
        this.budgetBytes = budgetBytes;
    }

    private static Executor pool() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                BUILDERS,
                BUILDERS,
                1,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                DaemonThreads.named("slide-tables"));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /** Whether a goal's tables are in memory. */
    synchronized boolean holds(Board goal) {
        TableSet set = sets.get(TargetRow.of(goal));
        return set != null && set.ready();
    }

    /** The tables for a goal of at most 16 cells. They are ordered now if they are not in memory. */
    synchronized TableSet get(Board goal) {
        TargetRow target = TargetRow.of(goal);
        TableSet set = sets.get(target);
        if (set == null || set.tables().isCompletedExceptionally()) {
            set = order(target);
            sets.put(target, set);
            long total = sets.values().stream().mapToLong(TableSet::bytes).sum();
            for (Iterator<TableSet> oldest = sets.values().iterator(); total > budgetBytes && sets.size() > 1; ) {
                total -= oldest.next().bytes();
                oldest.remove();
            }
        }
        return set;
    }

    /** Orders as many of the colourings as the budget holds, and at least one. */
    private TableSet order(TargetRow target) {
        LineGraph graph = new LineGraph(target.size());
        int tiles = target.size().cells() - 1;
        AtomicLong nodesDone = new AtomicLong();
        Map<Integer, ColourRanks> ranksByCensus = new HashMap<>();
        List<CompletableFuture<SlideTable>> tables = new ArrayList<>();
        long bytes = 0;
        for (int colouring : Colourings.of(target.size(), target.row())) {
            int census = ColourRanks.census(colouring, tiles);
            long more = (long) SlideTable.words(ColourRanks.count(census) * graph.lines) * Long.BYTES;
            if (tables.isEmpty() || bytes + more <= budgetBytes) {
                bytes += more;
                ColourRanks ranks = ranksByCensus.computeIfAbsent(census, absent -> new ColourRanks(colouring, tiles));
                tables.add(
                        more < SMALL_BYTES
                                ? CompletableFuture.completedFuture(
                                        SlideTable.build(graph, ranks, colouring, target.row(), nodesDone))
                                : CompletableFuture.supplyAsync(
                                        () -> readOrBuild(graph, ranks, colouring, target.row(), nodesDone), POOL));
            }
        }
        return new TableSet(
                CompletableFuture.allOf(tables.toArray(CompletableFuture<?>[]::new))
                        .thenApply(done ->
                                tables.stream().map(CompletableFuture::join).toList()),
                bytes,
                nodesDone);
    }

    private SlideTable readOrBuild(LineGraph graph, ColourRanks ranks, int colouring, int row, AtomicLong nodesDone) {
        Size size = graph.size;
        String name = "slides-" + size + "-" + row + "-" + Integer.toHexString(colouring);
        long[] description = {VERSION, size.columns(), size.rows(), row, colouring};
        long nodes = (long) ranks.count * graph.lines;
        long[] saved = files.read(name, description, SlideTable.words(nodes)).orElse(null);
        if (saved != null) {
            nodesDone.addAndGet(nodes);
            return new SlideTable(graph, ranks, colouring, row, saved);
        }
        SlideTable table = SlideTable.build(graph, ranks, colouring, row, nodesDone);
        files.write(name, description, table.bits);
        return table;
    }
}
