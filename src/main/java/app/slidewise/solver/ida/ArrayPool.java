package app.slidewise.solver.ida;

import java.util.Objects;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * Arrays of finished searches, for reuse. Fresh ones cost page faults and evict the tables' indexes from the CPU cache.
 */
final class ArrayPool {

    private final BlockingDeque<long[]> arrays;

    ArrayPool(int most) {
        arrays = new LinkedBlockingDeque<>(most);
    }

    NodeList emptyList(NodeLayout layout) {
        return new NodeList(layout.nodeWords, Objects.requireNonNullElse(arrays.pollFirst(), new long[0]));
    }

    /** Keeps a list's array if there is room. The list must not be used after. */
    void takeBack(NodeList list) {
        boolean unused = arrays.offerFirst(list.words);
    }
}
