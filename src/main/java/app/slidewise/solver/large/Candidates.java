package app.slidewise.solver.large;

import java.util.Arrays;

/** The children of a layer, of which a beam keeps the best. A histogram finds the cut, so nothing is sorted. */
final class Candidates {

    static final int BYTES_A_NODE = 3 * 3 * Integer.BYTES;

    private static final int BUCKET_BITS = 8;
    private static final int TILE_BITS = 10;

    /** It leaves room for a million parents, far more than fit in {@link LargeBeam#MOST_BYTES}. */
    private static final int PARENT_SHIFT = TILE_BITS + 2;

    /** From the top: the parent node, the tile that moves, and the move. */
    private final int[] origin;

    private final int[] score;
    private final int[] rank;
    private final int[] histogram = new int[1 << BUCKET_BITS];
    private int size;

    Candidates(int width) {
        // Only the start has four children.
        int most = 3 * width + 1;
        origin = new int[most];
        score = new int[most];
        rank = new int[most];
    }

    int size() {
        return size;
    }

    int parent(int candidate) {
        return origin[candidate] >>> PARENT_SHIFT;
    }

    int tile(int candidate) {
        return (origin[candidate] >>> 2) & ((1 << TILE_BITS) - 1);
    }

    int move(int candidate) {
        return origin[candidate] & 3;
    }

    int score(int candidate) {
        return score[candidate];
    }

    void clear() {
        size = 0;
    }

    void add(int parent, int tile, int move, int childScore, int gapPrice) {
        origin[size] = parent << PARENT_SHIFT | tile << 2 | move;
        score[size] = childScore;
        rank[size] = childScore + gapPrice;
        size++;
    }

    /** Drops all but so many of the lowest in rank, and keeps their order. */
    void keepBest(int wanted) {
        if (size <= wanted) {
            return;
        }
        int lowest = rank[0];
        int highest = rank[0];
        for (int i = 0; i < size; i++) {
            lowest = Math.min(lowest, rank[i]);
            highest = Math.max(highest, rank[i]);
        }
        int shift = Math.max(0, Integer.SIZE - BUCKET_BITS - Integer.numberOfLeadingZeros(highest - lowest));
        Arrays.fill(histogram, 0);
        for (int i = 0; i < size; i++) {
            histogram[(rank[i] - lowest) >>> shift]++;
        }
        int cut = 0;
        int room = wanted;
        while (histogram[cut] <= room) {
            room -= histogram[cut++];
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int bucket = (rank[i] - lowest) >>> shift;
            origin[kept] = origin[i];
            score[kept] = score[i];
            kept += (bucket - cut) >>> 31;
            if (bucket == cut && room > 0) {
                room--;
                kept++;
            }
        }
        size = kept;
    }
}
