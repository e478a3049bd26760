package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The terms of a {@link PairRanking} on one size. Each term has one fitted cost, and is known by some offsets on the board, so
 * one set of costs serves many sizes and every goal.
 *
 * <p>A {@link Pieces piece} is a tile on a cell, and its <em>trip</em> is the offset from that cell to its home. Two pieces make
 * four points. One table over all the offsets between those would have too many entries to fit, so each of several small
 * {@link OffsetTable tables} sees a few, and gives the pair one entry. A cell's place at the board's edges is written as an
 * offset too, which points outwards.
 */
final class PairTerms {

    private static final OffsetTable TRIP = OffsetTable.after(null, Size.LONGEST_SIDE - 1);
    private static final OffsetTable TRIP_AT_EDGES = OffsetTable.after(TRIP, 4, 2, 1);

    private static final OffsetTable TRIP_AND_GAP = OffsetTable.after(TRIP_AT_EDGES, 4, 4);
    private static final OffsetTable TRIP_AND_GAPS_HOME = TRIP_AND_GAP.another();
    private static final OffsetTable TRIP_AND_OTHERS_CELL = TRIP_AND_GAPS_HOME.another();
    private static final OffsetTable TRIP_AND_OTHERS_HOME = TRIP_AND_OTHERS_CELL.another();
    private static final OffsetTable BOTH_TRIPS = TRIP_AND_OTHERS_HOME.another();
    private static final OffsetTable CELLS_AND_HOMES = BOTH_TRIPS.another();
    private static final OffsetTable EACH_TO_OTHERS_HOME = CELLS_AND_HOMES.another();
    private static final OffsetTable TRIP_AND_WAY_TO_OTHERS_HOME = EACH_TO_OTHERS_HOME.another();
    private static final OffsetTable TRIP_AND_OTHERS_WAY_HERE = TRIP_AND_WAY_TO_OTHERS_HOME.another();

    private static final OffsetTable CELLS_AND_TRIPS = OffsetTable.after(TRIP_AND_OTHERS_WAY_HERE, 2, 2, 2);
    private static final OffsetTable HOMES_AND_TRIPS = CELLS_AND_TRIPS.another();
    private static final OffsetTable OCCUPANT_AND_TRIPS = HOMES_AND_TRIPS.another();
    private static final OffsetTable TRIP_CELLS_AND_HOMES = OCCUPANT_AND_TRIPS.another();

    private static final OffsetTable GAP_AT_EDGES = OffsetTable.after(TRIP_CELLS_AND_HOMES, 1, 2, 2);
    private static final OffsetTable GAPS_HOME_AT_EDGES = GAP_AT_EDGES.another();
    private static final OffsetTable GAP_AND_HOME_AT_EDGES = GAPS_HOME_AT_EDGES.another();
    private static final OffsetTable CELL_AT_EDGES = GAP_AND_HOME_AT_EDGES.another();
    private static final OffsetTable HOME_AT_EDGES = CELL_AT_EDGES.another();
    private static final OffsetTable CELLS_AND_TRIPS_AT_EDGES = OffsetTable.after(HOME_AT_EDGES, 1, 2, 1, 1);
    private static final OffsetTable HOMES_AND_TRIPS_AT_EDGES = CELLS_AND_TRIPS_AT_EDGES.another();
    private static final OffsetTable GAPS_TRIP = OffsetTable.after(HOMES_AND_TRIPS_AT_EDGES, 4, 1);

    // Large boards need to tell longer offsets apart.
    private static final OffsetTable TRIP_AND_FAR_GAP = OffsetTable.after(GAPS_TRIP, 2, 9);
    private static final OffsetTable TRIP_AND_FAR_GAPS_HOME = TRIP_AND_FAR_GAP.another();
    private static final OffsetTable LONG_TRIP_AND_GAP = OffsetTable.after(TRIP_AND_FAR_GAPS_HOME, 9, 2);
    private static final OffsetTable LONG_TRIP_AND_GAPS_HOME = LONG_TRIP_AND_GAP.another();
    private static final OffsetTable GAPS_LONG_TRIP = OffsetTable.after(LONG_TRIP_AND_GAPS_HOME, 9);

    static final int COUNT = GAPS_LONG_TRIP.terms();

    /** How many entries {@link #ofPair} lists. */
    static final int ENTRIES_A_PAIR = 15;

    /** By cell, its offset from the first. */
    private final int[] points;

    /** By cell, a step towards each edge that it lies on. */
    private final int[] edges;

    /** As {@link #edges}, but two steps, and one towards an edge that is a cell away. */
    private final int[] nearEdges;

    PairTerms(Size size) {
        points = IntStream.range(0, size.cells())
                .map(cell -> OffsetTable.offset(size.row(cell), size.column(cell)))
                .toArray();
        edges = edgesWithin(1, size);
        nearEdges = edgesWithin(2, size);
    }

    private static int[] edgesWithin(int reach, Size size) {
        return IntStream.range(0, size.cells())
                .map(cell -> OffsetTable.offset(
                        outwards(size.row(cell), size.rows(), reach),
                        outwards(size.column(cell), size.columns(), reach)))
                .toArray();
    }

    private static int outwards(int line, int lines, int reach) {
        return Math.min(line, reach) - Math.min(lines - 1 - line, reach);
    }

    /** Gives each entry the value of its term, such as its cost. */
    static int[] byEntry(int[] byTerm) {
        return GAPS_LONG_TRIP.byEntry(byTerm);
    }

    /** The entry of a trip alone. */
    static int ofTrip(int down, int right) {
        return TRIP.entry(OffsetTable.offset(down, right));
    }

    /** Lists the entries of a tile by itself, in a puzzle whose gap has this home. */
    void ofTile(int cell, int home, int gapHome, IntConsumer entries) {
        int trip = offset(cell, home);
        entries.accept(TRIP.entry(trip));
        entries.accept(TRIP_AT_EDGES.entry(trip, nearEdges[home], edges[cell]));
        entries.accept(TRIP_AND_GAPS_HOME.entry(trip, offset(home, gapHome)));
        entries.accept(TRIP_AND_FAR_GAPS_HOME.entry(trip, offset(home, gapHome)));
        entries.accept(LONG_TRIP_AND_GAPS_HOME.entry(trip, offset(home, gapHome)));
        entries.accept(GAPS_HOME_AT_EDGES.entry(edges[gapHome], trip, offset(home, gapHome)));
    }

    void ofGap(int gap, int gapHome, IntConsumer entries) {
        entries.accept(GAPS_LONG_TRIP.entry(offset(gap, gapHome)));
        entries.accept(GAPS_TRIP.entry(offset(gap, gapHome), edges[gap]));
    }

    void ofTileAndGap(int cell, int home, int gap, IntConsumer entries) {
        int trip = offset(cell, home);
        entries.accept(TRIP_AND_GAP.entry(trip, offset(cell, gap)));
        entries.accept(TRIP_AND_FAR_GAP.entry(trip, offset(cell, gap)));
        entries.accept(LONG_TRIP_AND_GAP.entry(trip, offset(cell, gap)));
        entries.accept(GAP_AT_EDGES.entry(edges[gap], trip, offset(cell, gap)));
        entries.accept(GAP_AND_HOME_AT_EDGES.entry(edges[home], trip, offset(home, gap)));
    }

    /** Lists the entries of two tiles, seen from the first. A board has each pair from both its ends. */
    void ofPair(int cell, int home, int otherCell, int otherHome, IntConsumer entries) {
        int trip = offset(cell, home);
        int otherTrip = offset(otherCell, otherHome);
        int betweenCells = offset(cell, otherCell);
        int betweenHomes = offset(home, otherHome);
        int toOthersHome = offset(cell, otherHome);
        int othersToHome = offset(otherCell, home);
        entries.accept(TRIP_AND_OTHERS_CELL.entry(trip, betweenCells));
        entries.accept(TRIP_AND_OTHERS_HOME.entry(trip, betweenHomes));
        entries.accept(BOTH_TRIPS.entry(trip, otherTrip));
        entries.accept(CELLS_AND_HOMES.entry(betweenCells, betweenHomes));
        entries.accept(EACH_TO_OTHERS_HOME.entry(toOthersHome, othersToHome));
        entries.accept(TRIP_AND_WAY_TO_OTHERS_HOME.entry(trip, toOthersHome));
        entries.accept(TRIP_AND_OTHERS_WAY_HERE.entry(trip, othersToHome));
        entries.accept(CELLS_AND_TRIPS.entry(betweenCells, trip, otherTrip));
        entries.accept(HOMES_AND_TRIPS.entry(betweenHomes, trip, otherTrip));
        entries.accept(OCCUPANT_AND_TRIPS.entry(othersToHome, trip, otherTrip));
        entries.accept(TRIP_CELLS_AND_HOMES.entry(trip, betweenCells, betweenHomes));
        entries.accept(CELL_AT_EDGES.entry(edges[cell], betweenCells, betweenHomes));
        entries.accept(HOME_AT_EDGES.entry(edges[home], betweenCells, betweenHomes));
        entries.accept(CELLS_AND_TRIPS_AT_EDGES.entry(edges[cell], betweenCells, trip, otherTrip));
        entries.accept(HOMES_AND_TRIPS_AT_EDGES.entry(edges[home], betweenHomes, trip, otherTrip));
    }

    private int offset(int from, int to) {
        return points[to] - points[from];
    }
}
