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
 * tables sees a few. A cell's place at the board's edges is written as an offset too, which points outwards.
 */
final class PairTerms {

    private static final OffsetTable TRIP = OffsetTable.from(0, Size.LONGEST_SIDE - 1);
    private static final OffsetTable TRIP_AT_EDGES = OffsetTable.from(TRIP.end(), 4, 2, 1);

    private static final OffsetTable TRIP_AND_GAP = OffsetTable.from(TRIP_AT_EDGES.end(), 4, 4);
    private static final OffsetTable TRIP_AND_GAPS_HOME = TRIP_AND_GAP.another();
    private static final OffsetTable TRIP_AND_OTHERS_CELL = TRIP_AND_GAPS_HOME.another();
    private static final OffsetTable TRIP_AND_OTHERS_HOME = TRIP_AND_OTHERS_CELL.another();
    private static final OffsetTable BOTH_TRIPS = TRIP_AND_OTHERS_HOME.another();
    private static final OffsetTable CELLS_AND_HOMES = BOTH_TRIPS.another();
    private static final OffsetTable EACH_TO_OTHERS_HOME = CELLS_AND_HOMES.another();
    private static final OffsetTable TRIP_AND_WAY_TO_OTHERS_HOME = EACH_TO_OTHERS_HOME.another();
    private static final OffsetTable TRIP_AND_OTHERS_WAY_HERE = TRIP_AND_WAY_TO_OTHERS_HOME.another();

    private static final OffsetTable CELLS_AND_TRIPS = OffsetTable.from(TRIP_AND_OTHERS_WAY_HERE.end(), 2, 2, 2);
    private static final OffsetTable HOMES_AND_TRIPS = CELLS_AND_TRIPS.another();
    private static final OffsetTable OCCUPANT_AND_TRIPS = HOMES_AND_TRIPS.another();
    private static final OffsetTable TRIP_CELLS_AND_HOMES = OCCUPANT_AND_TRIPS.another();

    private static final OffsetTable GAP_AT_EDGES = OffsetTable.from(TRIP_CELLS_AND_HOMES.end(), 1, 2, 2);
    private static final OffsetTable GAPS_HOME_AT_EDGES = GAP_AT_EDGES.another();
    private static final OffsetTable GAP_AND_HOME_AT_EDGES = GAPS_HOME_AT_EDGES.another();
    private static final OffsetTable CELL_AT_EDGES = GAP_AND_HOME_AT_EDGES.another();
    private static final OffsetTable HOME_AT_EDGES = CELL_AT_EDGES.another();
    private static final OffsetTable CELLS_AND_TRIPS_AT_EDGES = OffsetTable.from(HOME_AT_EDGES.end(), 1, 2, 1, 1);
    private static final OffsetTable HOMES_AND_TRIPS_AT_EDGES = CELLS_AND_TRIPS_AT_EDGES.another();
    private static final OffsetTable GAPS_TRIP = OffsetTable.from(HOMES_AND_TRIPS_AT_EDGES.end(), 4, 1);

    // Large boards need to tell longer offsets apart.
    private static final OffsetTable TRIP_AND_FAR_GAP = OffsetTable.from(GAPS_TRIP.end(), 2, 9);
    private static final OffsetTable TRIP_AND_FAR_GAPS_HOME = TRIP_AND_FAR_GAP.another();
    private static final OffsetTable LONG_TRIP_AND_GAP = OffsetTable.from(TRIP_AND_FAR_GAPS_HOME.end(), 9, 2);
    private static final OffsetTable LONG_TRIP_AND_GAPS_HOME = LONG_TRIP_AND_GAP.another();
    private static final OffsetTable GAPS_LONG_TRIP = OffsetTable.from(LONG_TRIP_AND_GAPS_HOME.end(), 9);

    static final int COUNT = GAPS_LONG_TRIP.end();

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

    /** The term of a trip alone. */
    static int ofTrip(int down, int right) {
        return TRIP.term(OffsetTable.offset(down, right));
    }

    /** Lists the terms of a tile by itself, in a puzzle whose gap has this home. */
    void ofTile(int cell, int home, int gapHome, IntConsumer terms) {
        int trip = offset(cell, home);
        terms.accept(TRIP.term(trip));
        terms.accept(TRIP_AT_EDGES.term(trip, nearEdges[home], edges[cell]));
        terms.accept(TRIP_AND_GAPS_HOME.term(trip, offset(home, gapHome)));
        terms.accept(TRIP_AND_FAR_GAPS_HOME.term(trip, offset(home, gapHome)));
        terms.accept(LONG_TRIP_AND_GAPS_HOME.term(trip, offset(home, gapHome)));
        terms.accept(GAPS_HOME_AT_EDGES.term(edges[gapHome], trip, offset(home, gapHome)));
    }

    void ofGap(int gap, int gapHome, IntConsumer terms) {
        terms.accept(GAPS_LONG_TRIP.term(offset(gap, gapHome)));
        terms.accept(GAPS_TRIP.term(offset(gap, gapHome), edges[gap]));
    }

    void ofTileAndGap(int cell, int home, int gap, IntConsumer terms) {
        int trip = offset(cell, home);
        terms.accept(TRIP_AND_GAP.term(trip, offset(cell, gap)));
        terms.accept(TRIP_AND_FAR_GAP.term(trip, offset(cell, gap)));
        terms.accept(LONG_TRIP_AND_GAP.term(trip, offset(cell, gap)));
        terms.accept(GAP_AT_EDGES.term(edges[gap], trip, offset(cell, gap)));
        terms.accept(GAP_AND_HOME_AT_EDGES.term(edges[home], trip, offset(home, gap)));
    }

    /** Lists the terms of two tiles, seen from the first. A board has each pair from both its ends. */
    void ofPair(int cell, int home, int otherCell, int otherHome, IntConsumer terms) {
        int trip = offset(cell, home);
        int otherTrip = offset(otherCell, otherHome);
        int betweenCells = offset(cell, otherCell);
        int betweenHomes = offset(home, otherHome);
        int toOthersHome = offset(cell, otherHome);
        int othersToHome = offset(otherCell, home);
        terms.accept(TRIP_AND_OTHERS_CELL.term(trip, betweenCells));
        terms.accept(TRIP_AND_OTHERS_HOME.term(trip, betweenHomes));
        terms.accept(BOTH_TRIPS.term(trip, otherTrip));
        terms.accept(CELLS_AND_HOMES.term(betweenCells, betweenHomes));
        terms.accept(EACH_TO_OTHERS_HOME.term(toOthersHome, othersToHome));
        terms.accept(TRIP_AND_WAY_TO_OTHERS_HOME.term(trip, toOthersHome));
        terms.accept(TRIP_AND_OTHERS_WAY_HERE.term(trip, othersToHome));
        terms.accept(CELLS_AND_TRIPS.term(betweenCells, trip, otherTrip));
        terms.accept(HOMES_AND_TRIPS.term(betweenHomes, trip, otherTrip));
        terms.accept(OCCUPANT_AND_TRIPS.term(othersToHome, trip, otherTrip));
        terms.accept(TRIP_CELLS_AND_HOMES.term(trip, betweenCells, betweenHomes));
        terms.accept(CELL_AT_EDGES.term(edges[cell], betweenCells, betweenHomes));
        terms.accept(HOME_AT_EDGES.term(edges[home], betweenCells, betweenHomes));
        terms.accept(CELLS_AND_TRIPS_AT_EDGES.term(edges[cell], betweenCells, trip, otherTrip));
        terms.accept(HOMES_AND_TRIPS_AT_EDGES.term(edges[home], betweenHomes, trip, otherTrip));
    }

    private int offset(int from, int to) {
        return points[to] - points[from];
    }
}
