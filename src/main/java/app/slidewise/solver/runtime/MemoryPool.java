package app.slidewise.solver.runtime;

import java.util.concurrent.atomic.AtomicLong;

/** Memory that searches borrow. Each gets only a part of what is free, so none has to wait and a late one gets less. */
public final class MemoryPool {

    /** For every beam in the process. */
    public static final MemoryPool BEAMS = new MemoryPool(MemoryBudget.BEAMS.bytes());

    /** For the frontiers of every IDA* in the process. */
    public static final MemoryPool FRONTIERS = new MemoryPool(MemoryBudget.FRONTIERS.bytes());

    private final AtomicLong free;

    public MemoryPool(long bytes) {
        free = new AtomicLong(bytes);
    }

    /** Borrows the bytes wanted, or three quarters of what is free if that is less. */
    public Loan borrow(long wanted) {
        while (true) {
            long before = free.get();
            long taken = Math.min(wanted, before / 4 * 3);
            if (free.compareAndSet(before, before - taken)) {
                return new Loan(this, taken);
            }
        }
    }

    /** Bytes that go back to their pool on closing, which must happen once. */
    public record Loan(MemoryPool pool, long bytes) implements AutoCloseable {
        @Override
        public void close() {
            pool.free.addAndGet(bytes);
        }
    }
}
