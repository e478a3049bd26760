package app.slidewise.solver.pairing;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * The states that a search has reached, each once, with the way back to a root.
 *
 * <p>A state is the kind on each cell, packed into as few longs as hold it. States are numbered in the order of their
 * arrival, so a breadth-first layer is a range of numbers. An open-addressed table of those numbers finds duplicates by
 * comparing whole states, never hashes alone, because a proof rests on it. The arrays double as they fill.
 */
final class StateTree {

    static final int NONE = -1;

    private static final Direction[] DIRECTIONS = Direction.values();

    private final Size size;
    private final int bits;
    private final int cellsPerWord;
    private final int words;
    private final long[] key;
    private long[] states;
    private int[] parents = new int[64];

    /** A state's number plus one, or 0. At most half full. */
    private int[] slots = new int[128];

    private int count;

    StateTree(TileKinds kinds) {
        size = kinds.puzzle.size();
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(kinds.count - 1);
        cellsPerWord = Long.SIZE / bits;
        words = (size.cells() + cellsPerWord - 1) / cellsPerWord;
        key = new long[words];
        states = new long[parents.length * words];
    }

    int count() {
        return count;
    }

    long bytes() {
        return (long) parents.length * (Long.BYTES * words + 3 * Integer.BYTES);
    }

    /** The bytes that the next {@link #add} may ask for, on top of {@link #bytes}. */
    long bytesToGrow(int more) {
        return count + more <= parents.length ? 0 : 2 * bytes();
    }

    /** The number of a state, or {@link #NONE}. */
    int find(int[] state) {
        pack(state);
        return slots[slotOf(key, 0)] - 1;
    }

    /** Adds a state, and gives its number, or {@link #NONE} if it was there. */
    int add(int[] state, int parent) {
        if (count == parents.length) {
            grow();
        }
        pack(state);
        int slot = slotOf(key, 0);
        if (slots[slot] != 0) {
            return NONE;
        }
        System.arraycopy(key, 0, states, count * words, words);
        parents[count] = parent;
        slots[slot] = ++count;
        return count - 1;
    }

    /** Unpacks a state, and gives the cell of its gap. */
    int read(int number, int[] state) {
        int gap = 0;
        for (int word = 0, cell = 0; word < words; word++) {
            long packed = states[number * words + word];
            for (int end = Math.min(state.length, cell + cellsPerWord); cell < end; cell++, packed >>>= bits) {
                state[cell] = (int) (packed & ((1 << bits) - 1));
                gap = state[cell] == 0 ? cell : gap;
            }
        }
        return gap;
    }

    /** Shows each state one move or one slide away. The array is lent, and is the state itself again afterwards. */
    void forEachChild(int number, Metric metric, int[] state, Consumer<int[]> action) {
        int first = read(number, state);
        for (Direction way : DIRECTIONS) {
            int gap = first;
            int next = size.neighbour(gap, way);
            while (next != Size.OUTSIDE) {
                state[gap] = state[next];
                state[next] = 0;
                gap = next;
                action.accept(state);
                next = metric == Metric.MOVES ? Size.OUTSIDE : size.neighbour(gap, way);
            }
            for (int step = way.rowStep() * size.columns() + way.columnStep(); gap != first; gap -= step) {
                state[gap] = state[gap - step];
                state[gap - step] = 0;
            }
        }
    }

    /** The moves from a state back to its root. */
    Route routeToRoot(int number) {
        List<Direction> moves = new ArrayList<>();
        int[] state = new int[size.cells()];
        int gap = read(number, state);
        for (int at = parents[number]; at != NONE; at = parents[at]) {
            int next = read(at, state);
            Direction way = size.row(next) == size.row(gap)
                    ? (next > gap ? Direction.LEFT : Direction.RIGHT)
                    : (next > gap ? Direction.UP : Direction.DOWN);
            moves.addAll(Collections.nCopies(size.distance(gap, next), way));
            gap = next;
        }
        return new Route(moves);
    }

    private void pack(int[] state) {
        for (int word = 0, cell = 0; word < words; word++) {
            long packed = 0;
            for (int shift = 0, end = Math.min(state.length, cell + cellsPerWord); cell < end; cell++, shift += bits) {
                packed |= (long) state[cell] << shift;
            }
            key[word] = packed;
        }
    }

    /** The slot that holds a packed state, or the empty one where it belongs. */
    private int slotOf(long[] packed, int from) {
        long hash = 0;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ (hash >>> 29) ^ packed[from + word]) * 0x9E3779B97F4A7C15L;
        }
        hash = (hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L;
        int mask = slots.length - 1;
        int slot = (int) (hash >>> 33) & mask;
        while (slots[slot] != 0
                && !Arrays.equals(states, (slots[slot] - 1) * words, slots[slot] * words, packed, from, from + words)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        states = Arrays.copyOf(states, 2 * states.length);
        parents = Arrays.copyOf(parents, 2 * parents.length);
        slots = new int[2 * parents.length];
        for (int number = 0; number < count; number++) {
            slots[slotOf(states, number * words)] = number + 1;
        }
    }
}
