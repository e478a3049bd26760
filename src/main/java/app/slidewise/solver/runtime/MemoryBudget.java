package app.slidewise.solver.runtime;

/**
 * The division of the heap. Everything that grows with load or with the size of a search keeps within one of these
 * shares, and no other class asks how large the heap is.
 *
 * <p>The first 64 MB are set aside for the program itself. The shares are percentages of the remainder. Those that
 * cannot give way add up to 89, so the garbage collector still has room when all of them are full.
 */
public enum MemoryBudget {

    /** Pattern databases for the fewest moves, with the working memory of the one being built. */
    TABLES(40, 1500),

    /** Tables for the fewest slides. */
    SLIDE_TABLES(11, 100),

    /** The layers of all beam searches. */
    BEAMS(6, 512),

    /** Tables by which beams rank boards. Those that no search is using give way when the heap runs short. */
    PAIR_TABLES(5, 200),

    /** The nodes that IDA* keeps from one iteration for the next. */
    FRONTIERS(3, 1000),

    /** The lab's searches, which record every node. */
    TRACES(5, 2000),

    /** Pictures being decoded and read. */
    PICTURES(5, 1000),

    /** Request bodies being read and parsed. */
    REQUEST_BODIES(3, 1000),

    /** Finished jobs and cached results. */
    FINISHED_JOBS(2, 64),

    /** Visitors' sessions. */
    SESSIONS(3, 1000),

    /** The web server's buffers for open event streams. */
    STREAMS(11, 400);

    private static final long MEGABYTE = 1_000_000;
    private static final long SET_ASIDE = 64 * MEGABYTE;

    private final int percent;
    private final long mostBytes;

    MemoryBudget(int percent, int mostMegabytes) {
        this.percent = percent;
        mostBytes = mostMegabytes * MEGABYTE;
    }

    /** This share of the running program's heap. */
    public long bytes() {
        return bytesOf(Runtime.getRuntime().maxMemory());
    }

    /** This share of a heap of the given size. */
    public long bytesOf(long heapBytes) {
        return Math.min(mostBytes, Math.max(0, heapBytes - SET_ASIDE) / 100 * percent);
    }

    /** How many things of one size fit in this share. It is at least one, so that a tiny heap still does the work. */
    public int count(long bytesEach) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes() / bytesEach));
    }
}
