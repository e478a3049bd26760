package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.FittedTerms;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The {@link FittedTerms terms} of a {@link PairPenalty}.
 *
 * <p>Two tiles make four points: their cells and their homes. One table over all the offsets between those would have
 * too many entries to fit, so each of several small tables sees two or three. A tile's <em>trip</em> is the
 * offset from its cell to its home. Every pair is listed from both its ends.
 */
final class PairTerms {

    /** Stands for the home of the gap, which no term sees. */
    static final int GAP = -1;

    private static final OffsetTable DISTANCE = OffsetTable.of(0, FittedTerms.LONGEST_OFFSET);
    private static final OffsetTable TRIP_AND_GAP = OffsetTable.of(DISTANCE.end(), 4, 4);
    private static final OffsetTable TRIP_AND_OTHERS_CELL = TRIP_AND_GAP.another();
    private static final OffsetTable TRIP_AND_OTHERS_HOME = TRIP_AND_OTHERS_CELL.another();
    private static final OffsetTable BOTH_TRIPS = TRIP_AND_OTHERS_HOME.another();
    private static final OffsetTable CELLS_AND_HOMES = BOTH_TRIPS.another();
    private static final OffsetTable EACH_TO_OTHERS_HOME = CELLS_AND_HOMES.another();
    private static final OffsetTable TOUCHING_CELLS = OffsetTable.of(EACH_TO_OTHERS_HOME.end(), 1, 2, 2);
    private static final OffsetTable TOUCHING_HOMES = TOUCHING_CELLS.another();
    private static final OffsetTable OCCUPANT = OffsetTable.of(TOUCHING_HOMES.end(), 2, 2);

    static final int COUNT = OCCUPANT.end();

    /** By cell, its offset from the first. */
    private final int[] points;

    PairTerms(Size size) {
        points = IntStream.range(0, size.cells())
                .map(cell -> OffsetTable.offset(size.row(cell), size.column(cell)))
                .toArray();
    }

    /** The term of one tile, by how far it is from home. */
    static int distance(int down, int right) {
        return DISTANCE.term(OffsetTable.offset(down, right));
    }

    /** Lists the terms of the tile on a cell with what is on another: a tile, the {@link #GAP}, or the tile itself. */
    void forEach(int cell, int home, int otherCell, int otherHome, IntConsumer terms) {
        if (home == GAP) {
            return;
        }
        int trip = offset(cell, home);
        int cells = offset(cell, otherCell);
        if (otherCell == cell) {
            terms.accept(DISTANCE.term(trip));
        } else if (otherHome == GAP) {
            terms.accept(TRIP_AND_GAP.term(trip, cells));
        } else {
            int otherTrip = offset(otherCell, otherHome);
            int homes = offset(home, otherHome);
            terms.accept(TRIP_AND_OTHERS_CELL.term(trip, cells));
            terms.accept(TRIP_AND_OTHERS_HOME.term(trip, homes));
            terms.accept(BOTH_TRIPS.term(trip, otherTrip));
            terms.accept(CELLS_AND_HOMES.term(cells, homes));
            terms.accept(EACH_TO_OTHERS_HOME.term(offset(cell, otherHome), offset(otherCell, home)));
            if (OffsetTable.touches(cells)) {
                terms.accept(TOUCHING_CELLS.term(cells, trip, otherTrip));
            }
            if (OffsetTable.touches(homes)) {
                terms.accept(TOUCHING_HOMES.term(homes, trip, otherTrip));
            }
            if (otherCell == home) {
                terms.accept(OCCUPANT.term(trip, otherTrip));
            }
        }
    }

    private int offset(int from, int to) {
        return points[to] - points[from];
    }
}
