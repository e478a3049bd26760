package app.slidewise.solver.tables;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.tables.Shelf.Slot;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.nio.file.Path;
import java.util.List;

/** The pattern databases in memory and on disk. Safe to share between threads. */
public final class Tables implements AutoCloseable {

    private static final long MEGABYTE = 1_000_000;
    private static final long MOST_BYTES_IN_MEMORY = 1000 * MEGABYTE;
    private static final long MOST_BYTES_ON_DISK = 2000 * MEGABYTE;

    /** What the rest of the program needs, however small the heap. */
    private static final long HEAP_FOR_OTHERS = 64 * MEGABYTE;

    /** A build borrows up to as much again. */
    private static final double SHARE_OF_HEAP = 0.4;

    private static final int MOST_LADDERS = 200;

    private record GoalKind(Size size, int gap) {}

    private final long budgetBytes;
    private final TableFiles files;
    private final Shelf shelf;
    private final Workshop workshop;
    private final LoadingCache<GoalKind, Ladder> ladders;

    /** Keeps table files in a folder, and as many tables in memory as the heap allows. */
    public Tables(Path folder) {
        this(folder, budgetFor(Runtime.getRuntime().maxMemory()));
    }

    /** Keeps at most so many bytes of tables in memory, or the smallest tables where those need more. */
    public Tables(Path folder, long budgetBytes) {
        this.budgetBytes = budgetBytes;
        shelf = new Shelf(budgetBytes);
        files = new TableFiles(folder, MOST_BYTES_ON_DISK);
        workshop = new Workshop(shelf, files);
        ladders = Caffeine.newBuilder()
                .maximumSize(MOST_LADDERS)
                .build(kind -> Ladder.of(kind.size(), kind.gap(), budgetBytes));
    }

    /** Figures for metrics. */
    public record Usage(long bytesInMemory, long budgetBytes, int tablesInMemory, long built, long loaded) {}

    static long budgetFor(long heapBytes) {
        return Math.min(MOST_BYTES_IN_MEMORY, (long) (Math.max(0, heapBytes - HEAP_FOR_OTHERS) * SHARE_OF_HEAP));
    }

    /** Whether there are tables for a size. Beyond these, groups of a size that fits in memory see too little. */
    public static boolean serve(Size size) {
        return size.cells() <= (Math.min(size.columns(), size.rows()) < 4 ? 25 : 30);
    }

    /** A hold on the tables for a goal whose size they {@link #serve}. */
    public Lease lease(Board goal) {
        return new Lease(ladders.get(new GoalKind(goal.size(), goal.gap())), shelf, workshop);
    }

    /** The folder, for engines with tables of another kind. */
    public TableFiles files() {
        return files;
    }

    public Usage usage() {
        List<Slot> ready = shelf.ready();
        long bytes = ready.stream().mapToLong(slot -> slot.bytes).sum();
        return new Usage(bytes, budgetBytes, ready.size(), workshop.built.get(), workshop.loaded.get());
    }

    /** Abandons the builds under way. */
    @Override
    public void close() {
        workshop.close();
    }
}
