package app.slidewise.cli;

import app.slidewise.solver.runtime.DaemonThreads;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Answers a sequence of items on several threads, and passes the answers on in the items' order.
 *
 * <p>Each thread reads an item, answers it, and then passes on whatever answers have become due. So an answer never
 * waits for more input, and only a fixed number are held while a slow item is in hand.
 */
final class OrderedBatch<T> {

    private static final int MOST_ANSWERS_HELD = 1024;

    private final int threads;
    private final Iterator<T> items;
    private final Consumer<String> answers;
    private final Semaphore idleThreads;
    private final Semaphore room = new Semaphore(MOST_ANSWERS_HELD);
    private final AtomicInteger inHand = new AtomicInteger();
    private final Map<Long, String> held = new HashMap<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Object reading = new Object();
    private long taken;
    private long passedOn;

    OrderedBatch(int threads, Iterator<T> items, Consumer<String> answers) {
        this.threads = threads;
        this.items = items;
        this.answers = answers;
        idleThreads = new Semaphore(threads);
    }

    /** How many threads each item in hand may use for itself, so that the last of a batch still fills the machine. */
    int threadsEach() {
        return Math.max(1, threads / Math.max(1, inHand.get()));
    }

    /**
     * Returns when all items are answered, or throws what reading, answering or passing on threw.
     *
     * @param answer is given the item's number, from 1
     * @param alone picks the items beside which no other may run
     * @param stopped says whether to take no more items
     */
    void run(BiFunction<Long, T, String> answer, Predicate<T> alone, BooleanSupplier stopped) {
        AtomicInteger working = new AtomicInteger(threads);
        for (int thread = 0; thread < threads; thread++) {
            CompletableFuture<Void> unused = CompletableFuture.runAsync(
                            () -> work(answer, alone, stopped),
                            work -> DaemonThreads.named("batch").newThread(work).start())
                    .whenComplete((done, failure) -> {
                        if (failure != null) {
                            ended.completeExceptionally(failure);
                        } else if (working.decrementAndGet() == 0) {
                            ended.complete(null);
                        }
                    });
        }
        try {
            ended.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void work(BiFunction<Long, T, String> answer, Predicate<T> alone, BooleanSupplier stopped) {
        while (true) {
            T item;
            long number;
            int seats;
            synchronized (reading) {
                if (ended.isDone() || stopped.getAsBoolean() || !hasNext()) {
                    return;
                }
                item = items.next();
                seats = alone.test(item) ? threads : 1;
                room.acquireUninterruptibly();
                idleThreads.acquireUninterruptibly(seats);
                if (stopped.getAsBoolean()) {
                    idleThreads.release(seats);
                    return;
                }
                number = ++taken;
                inHand.incrementAndGet();
            }
            passOn(number, answer.apply(number, item));
            inHand.decrementAndGet();
            idleThreads.release(seats);
        }
    }

    /** When the input fails, the items before the failure are still answered. */
    private boolean hasNext() {
        try {
            return items.hasNext();
        } catch (RuntimeException e) {
            idleThreads.acquireUninterruptibly(threads);
            ended.completeExceptionally(e);
            return false;
        }
    }

    private synchronized void passOn(long number, String answer) {
        held.put(number, answer);
        for (String due = held.remove(passedOn + 1); due != null; due = held.remove(passedOn + 1)) {
            answers.accept(due);
            passedOn++;
            room.release();
        }
    }
}
