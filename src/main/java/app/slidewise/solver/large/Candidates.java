package app.slidewise.solver.large;

import java.util.Arrays;

/** The children of a layer, of which a beam keeps the best. A histogram finds the cut, so nothing is sorted. */
final class Candidates {

    static final int BYTES_A_NODE = 3 * 3 * Integer.BYTES;

    private static final int BUCKET_BITS = 8;

    /** The parent node times four, plus the move. */
    private final int[] origin;

    private final int[] score;
    private final int[] rank;
    private final int[] histogram = new int[1 << BUCKET_BITS];
    private int size;

    Candidates(int width) {
        // Only the start has four children, and each may be written before it is known to be legal.
        int most = 3 * width + 2;
        origin = new int[most];
        score = new int[most];
        rank = new int[most];
    }

    int size() {
        return size;
    }

    int parent(int candidate) {
        return origin[candidate] >> 2;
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

    /** Adds a child if {@code legal} is 1, and not if it is 0, without a branch. */
    void add(int parent, int move, int childScore, int gapPrice, int legal) {
        origin[size] = parent << 2 | move;
        score[size] = childScore;
        rank[size] = childScore + gapPrice;
        size += legal;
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
