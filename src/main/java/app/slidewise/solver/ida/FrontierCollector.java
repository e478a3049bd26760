package app.slidewise.solver.ida;

import app.slidewise.solver.runtime.MemoryBudget;
import app.slidewise.solver.runtime.MemoryPool;
import app.slidewise.solver.runtime.Spares;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Collects the nodes that an iteration expands, for the next {@link Frontier}. It borrows its memory as it grows, and gives
 * up when the nodes outgrow one frontier's limit or what other searches have left.
 */
final class FrontierCollector implements AutoCloseable {

    /**
     * One frontier's limit is 32 MB, or less in a small heap. A long proof has a frontier in each direction and collects a
     * third, which must still leave a quarter of the memory for other searches.
     */
    static final int MOST_WORDS = Math.min(1 << 22, MemoryBudget.FRONTIERS.count(4 * Long.BYTES));

    /** Arrays come in a few lengths, so that a spare one usually fits, and is no larger than the loan. */
    private static final int FEWEST_WORDS = 1 << 13;

    private static final int GROWTH = 4;
    private static final Map<Integer, Spares<long[]>> SPARES_BY_LENGTH = new ConcurrentHashMap<>();

    final NodeList nodes;

    private final MemoryPool pool;
    private MemoryPool.@Nullable Loan loan;
    private volatile boolean complete;

    /** It ignores all nodes until it is opened. */
    FrontierCollector(int nodeWords, MemoryPool pool) {
        this.pool = pool;
        nodes = new NodeList(nodeWords, 0);
    }

    /** Begins with room for so many words, if it can borrow that. */
    synchronized void open(int expectedWords) {
        complete = growTo(expectedWords);
    }

    void add(NodeList batch) {
        if (complete) {
            addIfRoom(batch);
        }
    }

    private synchronized void addIfRoom(NodeList batch) {
        int needed = nodes.end + batch.end;
        if (complete && (needed <= nodes.words.length || growTo(needed))) {
            nodes.add(batch, 0, batch.size());
        }
    }

    /** Moves to a longer array, or else closes. */
    private boolean growTo(int needed) {
        int length = arrayLength(needed);
        long bytes = (long) length * Long.BYTES;
        repay();
        loan = pool.borrow(bytes);
        if (length < needed || loan.bytes() < bytes) {
            close();
            return false;
        }
        long[] longer = sparesOf(length).take(any -> true).orElseGet(() -> new long[length]);
        System.arraycopy(nodes.words, 0, longer, 0, nodes.end);
        replaceArray(longer);
        return true;
    }

    private static int arrayLength(int needed) {
        int length = FEWEST_WORDS;
        while (length < needed) {
            length *= GROWTH;
        }
        return Math.min(length, MOST_WORDS);
    }

    private static Spares<long[]> sparesOf(int length) {
        return SPARES_BY_LENGTH.computeIfAbsent(length, key -> new Spares<>());
    }

    /** Whether it holds every node that was added since it was opened. */
    boolean complete() {
        return complete;
    }

    /** Drops the nodes, gives their memory back, and collects no more until it is opened again. */
    @Override
    public synchronized void close() {
        complete = false;
        nodes.clear();
        replaceArray(new long[0]);
        repay();
    }

    private void replaceArray(long[] words) {
        if (nodes.words.length > 0) {
            sparesOf(nodes.words.length).keep(nodes.words);
        }
        nodes.words = words;
    }

    private void repay() {
        if (loan != null) {
            loan.close();
            loan = null;
        }
    }
}
