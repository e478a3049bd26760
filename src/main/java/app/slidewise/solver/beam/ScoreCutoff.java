package app.slidewise.solver.beam;

import java.util.Arrays;

/**
 * The score above which a beam's layer has no room. Scores are small whole numbers that lie close together, so a histogram
 * tells where the cutoff falls and nothing is sorted. While a layer fills, the cutoff only comes down.
 */
final class ScoreCutoff {

    /** Nodes that score further than this below the first cut are counted together. */
    private static final int RANGE = 1024;

    private final int[] countsBelowFirst = new int[RANGE];
    private int width = Integer.MAX_VALUE;
    private int first;
    private int drop;
    private int within;

    void begin(int score, int places) {
        width = places;
        Arrays.fill(countsBelowFirst, 0);
        first = score;
        drop = 0;
        within = 0;
    }

    int score() {
        return first - drop;
    }

    boolean full() {
        return within >= width;
    }

    /** How many of the nodes whose score is the cut itself have a place. */
    int placesAtCut() {
        return width - (within - countsBelowFirst[drop]);
    }

    /** Counts a node that is not above the cut. */
    void admit(int score) {
        countsBelowFirst[Math.min(first - score, RANGE - 1)]++;
        within++;
        while (placesAtCut() <= 0) {
            within -= countsBelowFirst[drop++];
        }
    }
}
