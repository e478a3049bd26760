package app.slidewise.solver.slides;

import java.util.Arrays;

/**
 * Numbers the words that hold a given count of each of four colours, in ascending order and without gaps.
 *
 * <p>A word's rank is the rank of the first word with its upper half, plus its lower half's place among the halves with
 * the same colours. Both are looked up, in 290 kB at most, which stays in the processor's cache.
 */
final class ColourRanks {

    static final int COLOURS = 4;

    private static final int LOW_TILES = 7;
    private static final int LOW_BITS = 2 * LOW_TILES;

    /** How many words there are. */
    final int count;

    private final int[] firstWithHigh;
    private final char[] placeOfLow;

    /** By a census, the lower halves that have it, ascending. */
    private final char[][] lows = new char[1 << (4 * COLOURS)][];

    private final int highTiles;
    private final int census;

    /** The ranks of all rearrangements of a word of so many tiles. */
    ColourRanks(int word, int tiles) {
        census = census(word, tiles);
        int lowTiles = Math.min(tiles, LOW_TILES);
        highTiles = tiles - lowTiles;
        placeOfLow = new char[1 << (2 * lowTiles)];
        Arrays.fill(lows, new char[0]);
        int[] found = new int[lows.length];
        for (int low = 0; low < placeOfLow.length; low++) {
            placeOfLow[low] = (char) found[census(low, lowTiles)]++;
        }
        for (int low = 0; low < placeOfLow.length; low++) {
            int kind = census(low, lowTiles);
            lows[kind] = placeOfLow[low] == 0 ? new char[found[kind]] : lows[kind];
            lows[kind][placeOfLow[low]] = (char) low;
        }
        firstWithHigh = new int[(1 << (2 * highTiles)) + 1];
        for (int high = 0; high + 1 < firstWithHigh.length; high++) {
            firstWithHigh[high + 1] = firstWithHigh[high] + lowsFor(high).length;
        }
        count = firstWithHigh[firstWithHigh.length - 1];
    }

    /** How many tiles of each colour a word holds, four bits to a colour. */
    static int census(int word, int tiles) {
        int census = 0;
        for (int tile = 0; tile < tiles; tile++) {
            census += 1 << (4 * (word >>> (2 * tile) & 3));
        }
        return census;
    }

    /** How many words have this census: the multinomial coefficient. */
    static long count(int census) {
        long count = 1;
        int placed = 0;
        for (int colour = 0; colour < COLOURS; colour++) {
            for (int tile = 1; tile <= (census >>> (4 * colour) & 15); tile++) {
                count = count * ++placed / tile;
            }
        }
        return count;
    }

    int rank(int word) {
        return firstWithHigh[word >>> LOW_BITS] + placeOfLow[word & ((1 << LOW_BITS) - 1)];
    }

    /** The lower halves that complete an upper half. Too many of a colour borrow, and leave a census that none has. */
    private char[] lowsFor(int high) {
        return lows[(census - census(high, highTiles)) & (lows.length - 1)];
    }

    /** Turns ranks back into words. The ranks must be asked for in ascending order. */
    final class Cursor {

        private int high;
        private char[] lowHalves = lowsFor(0);

        int word(int rank) {
            if (rank >= firstWithHigh[high + 1]) {
                do {
                    high++;
                } while (rank >= firstWithHigh[high + 1]);
                lowHalves = lowsFor(high);
            }
            return high << LOW_BITS | lowHalves[rank - firstWithHigh[high]];
        }
    }
}
