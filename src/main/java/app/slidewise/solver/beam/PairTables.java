package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The costs of all {@link PairTerms pairs of pieces} on one size, arranged so that a move takes one read for each cell.
 *
 * <p>A move changes only the pairs that include its tile or the gap. So a tile's step has a row of changes, by the other
 * piece. Only steps down and to the right have rows, because a step back undoes the changes. And only the tiles that belong
 * in the first quarter have any, because a board's {@link Pieces#mirror mirror image} has the same costs.
 */
final class PairTables {

    /** Measured on a server's core of 2.4 GHz, for a pair's entries and its part in the rows. */
    private static final int NANOS_A_PAIR = 60;

    final Pieces pieces;
    final PairCosts costs;

    private final Size size;
    private final int cells;

    /** By the gap's cell, and by piece. */
    private final int[][] withGap;

    /** By {@link #step}. */
    private final short[][] rows;

    private final List<Part> parts;
    private final AtomicInteger turns = new AtomicInteger();
    private final AtomicInteger partsMade = new AtomicInteger();

    /** Tables that have no rows until they are {@linkplain #complete completed}. */
    PairTables(Size size, int[] costsByEntry) {
        this.size = size;
        cells = size.cells();
        pieces = new Pieces(size);
        costs = new PairCosts(size, pieces, costsByEntry);
        withGap = new int[cells][];
        Arrays.setAll(withGap, costs::withGap);
        rows = new short[2 * cells * cells][];
        parts = homesOfParts(size).mapToObj(Part::new).toList();
    }

    /** Once they are complete. They grow with the fourth power of the cells. */
    static long bytes(Size size) {
        long steps = 2L * size.cells() - size.rows() - size.columns();
        return (Pieces.quarter(size) * steps * Short.BYTES + (long) size.cells() * Integer.BYTES) * Pieces.count(size);
    }

    /** About how much processor time it takes to complete them. */
    static long nanosToMake(Size size) {
        return homesOfParts(size).count() * size.cells() * Pieces.count(size) * NANOS_A_PAIR;
    }

    /** Makes the rows that are missing, and tells whether all are there. Threads that call this at once share the work. */
    boolean complete(BooleanSupplier goOn) {
        while (!isComplete() && goOn.getAsBoolean()) {
            parts.get(turns.getAndIncrement() % parts.size()).make();
        }
        return isComplete();
    }

    private boolean isComplete() {
        return partsMade.get() == parts.size();
    }

    /** What a tile's step from one piece to the next adds to the pairs of a board, which holds the piece on each cell. */
    int change(short[] boards, int board, int before, int after) {
        int mirror = Pieces.mirror(before);
        int from = pieces.cell(before ^ mirror);
        int to = pieces.cell(after ^ mirror);
        short[] row = rows[step(pieces.home(before ^ mirror), from, to)];
        int sum = 0;
        for (int i = board; i < board + cells; i++) {
            sum += row[boards[i] ^ mirror];
        }
        return Integer.signum(to - from) * sum;
    }

    /** One number for a tile's step between two neighbouring cells, whichever way it goes. */
    private int step(int home, int from, int to) {
        return 2 * (home * cells + Math.min(from, to)) + (Math.abs(to - from) == 1 ? 1 : 0);
    }

    private static IntStream homesOfParts(Size size) {
        return IntStream.range(0, size.cells())
                .filter(home -> Pieces.inFirstQuarter(size, home) && home <= PairCosts.twin(size, home));
    }

    private void makeRows(int home, int[][] pairs) {
        for (int cell = 0; cell < cells; cell++) {
            if (size.row(cell) + 1 < size.rows()) {
                makeRow(home, cell, cell + size.columns(), pairs);
            }
            if (size.column(cell) + 1 < size.columns()) {
                makeRow(home, cell, cell + 1, pairs);
            }
        }
    }

    private void makeRow(int home, int from, int to, int[][] pairs) {
        int[] tileBefore = pairs[from];
        int[] tileAfter = pairs[to];
        int[] gapBefore = withGap[to];
        int[] gapAfter = withGap[from];
        // The entry that the tile reads for itself, on its way there or back, holds its own pair with the gap.
        int own = gapAfter[pieces.of(to, home)] - gapBefore[pieces.of(from, home)];
        short[] row = new short[pieces.countWithGap()];
        for (int other = 0; other < pieces.count; other++) {
            int change = tileAfter[other] + gapAfter[other] - tileBefore[other] - gapBefore[other];
            row[other] = (short) (pieces.home(other) == home ? own : change);
        }
        rows[step(home, from, to)] = row;
    }

    /** The unit of work: the rows of one tile, and of its {@link PairCosts#twin twin}. */
    private final class Part {

        private final int home;
        private boolean made;

        Part(int home) {
            this.home = home;
        }

        synchronized void make() {
            if (!made) {
                int[][] pairs = costs.withTile(home);
                makeRows(home, pairs);
                int twin = PairCosts.twin(size, home);
                if (twin != home) {
                    makeRows(twin, costs.withTwin(pairs));
                }
                made = true;
                partsMade.incrementAndGet();
            }
        }
    }
}
