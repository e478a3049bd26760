package app.slidewise.solver.ida;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Passes unexpanded nodes between the threads of an iteration, and knows when none are left anywhere. */
final class WorkPool {

    private final Deque<NodeList> spare = new ArrayDeque<>();
    private int busy;
    private volatile boolean wanted;
    private volatile boolean closed;

    /** Whether some thread waits for nodes. */
    boolean wanted() {
        return wanted;
    }

    boolean closed() {
        return closed;
    }

    synchronized void join() {
        busy++;
    }

    synchronized void give(NodeList nodes) {
        spare.add(nodes);
        wanted = false;
        notifyAll();
    }

    /** Hands in a thread's nodes, as it leaves. */
    synchronized void leave(NodeList nodes) {
        busy--;
        give(nodes);
    }

    /** Waits for nodes from a busy thread. There are none when the pool is closed, or no thread is busy. */
    synchronized @Nullable NodeList take() {
        busy--;
        try {
            while (spare.isEmpty() && busy > 0 && !closed) {
                wanted = true;
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            close();
        }
        if (closed || spare.isEmpty()) {
            notifyAll();
            return null;
        }
        busy++;
        return spare.remove();
    }

    /** Ends the iteration before its nodes run out. */
    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
