package app.slidewise.solver.runtime;

import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/**
 * Keeps the large arrays of finished searches for the next ones. A new one costs page faults and pushes the tables out of the
 * processor's cache. It can also set off a whole cycle of the garbage collector, whose pauses stop players' moves too.
 *
 * <p>There are never more spares than were once in use together, and one that nobody takes is soon dropped. Nothing here
 * takes a lock, with which a search of low priority could hold up others.
 */
public final class Spares<T> {

    /** A spare is dropped after this long, or at most twice as long. */
    private static final Duration LIFE = Duration.ofSeconds(4);

    private record Kept<T>(T spare, long since) {}

    private final Deque<Kept<T>> latestFirst = new ConcurrentLinkedDeque<>();
    private final AtomicBoolean sweepDue = new AtomicBoolean();
    private final long lifeNanos;
    private final Executor later;

    public Spares() {
        this(LIFE);
    }

    Spares(Duration life) {
        lifeNanos = life.toNanos();
        later = CompletableFuture.delayedExecutor(lifeNanos, TimeUnit.NANOSECONDS, Runnable::run);
    }

    /** The latest spare that will do. If none will, the oldest is dropped, as the caller will bring another. */
    @SuppressWarnings("ModifyCollectionInEnhancedForLoop") // The deque is concurrent.
    public Optional<T> take(Predicate<T> willDo) {
        for (Kept<T> kept : latestFirst) {
            if (willDo.test(kept.spare()) && latestFirst.remove(kept)) {
                return Optional.of(kept.spare());
            }
        }
        latestFirst.pollLast();
        return Optional.empty();
    }

    /** The caller must not use it after. */
    public void keep(T spare) {
        latestFirst.addFirst(new Kept<>(spare, System.nanoTime()));
        planSweep();
    }

    boolean isEmpty() {
        return latestFirst.isEmpty();
    }

    private void planSweep() {
        if (!isEmpty() && sweepDue.compareAndSet(false, true)) {
            later.execute(() -> {
                latestFirst.removeIf(kept -> System.nanoTime() - kept.since() >= lifeNanos);
                sweepDue.set(false);
                planSweep();
            });
        }
    }
}
