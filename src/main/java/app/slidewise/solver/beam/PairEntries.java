package app.slidewise.solver.beam;

import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The {@link PairTerms#ofPair entries} that one tile has with every other piece, from both ends of the pair. It finds most of
 * them by adding, which is much quicker than listing them pair by pair.
 *
 * <p>An entry's number is a sum with a summand for each of its offsets, and an offset depends on two points only. So with the
 * tile on a given cell, each number splits into three shares: one for the other piece's cell, one for its home, and one for
 * its trip from the one to the other. The last is the same wherever the tile is.
 */
final class PairEntries {

    private static final int COUNT = 2 * PairTerms.ENTRIES_A_PAIR;

    private final PairTerms terms;
    private final Pieces pieces;
    private final int home;
    private final int[][] byOthersCell;
    private final int[][] byOthersHome;

    /** By the other piece. */
    private final int[][] byOthersTrip;

    PairEntries(PairTerms terms, Pieces pieces, int cells, int home) {
        this.terms = terms;
        this.pieces = pieces;
        this.home = home;
        byOthersCell = new int[cells][];
        byOthersHome = new int[cells][];
        byOthersTrip = new int[pieces.count][];
        placeOn(0);
        Arrays.setAll(byOthersTrip, other -> shareOfTrip(pieces.cell(other), pieces.home(other)));
    }

    /** By the other piece, the sum of the costs of its entries with the tile on this cell. */
    int[] costsOn(int cell, int[] costsByEntry) {
        placeOn(cell);
        int[] costs = new int[pieces.count];
        for (int other = 0; other < pieces.count; other++) {
            costs[other] = sum(other, costsByEntry);
        }
        return costs;
    }

    private int sum(int other, int[] costsByEntry) {
        int[] ofCell = byOthersCell[pieces.cell(other)];
        int[] ofHome = byOthersHome[pieces.home(other)];
        int[] ofTrip = byOthersTrip[other];
        int sum = 0;
        for (int i = 0; i < COUNT; i++) {
            sum += costsByEntry[ofCell[i] + ofHome[i] + ofTrip[i]];
        }
        return sum;
    }

    /** A cell's share is all of the number where the other's home is cell 0, and a home's share is what it adds to that. */
    private void placeOn(int cell) {
        Arrays.setAll(byOthersCell, otherCell -> listed(cell, otherCell, 0));
        Arrays.setAll(byOthersHome, otherHome -> less(listed(cell, 0, otherHome), byOthersCell[0]));
    }

    /** What the other two shares leave over, while the tile is on cell 0. */
    private int[] shareOfTrip(int otherCell, int otherHome) {
        return less(less(listed(0, otherCell, otherHome), byOthersCell[otherCell]), byOthersHome[otherHome]);
    }

    private int[] listed(int cell, int otherCell, int otherHome) {
        IntBuffer entries = IntBuffer.allocate(COUNT);
        terms.ofPair(cell, home, otherCell, otherHome, entries::put);
        terms.ofPair(otherCell, otherHome, cell, home, entries::put);
        return entries.array();
    }

    /** Subtracts in place. */
    private static int[] less(int[] entries, int[] shares) {
        for (int i = 0; i < COUNT; i++) {
            entries[i] -= shares[i];
        }
        return entries;
    }
}
