package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Adds up the fitted costs of {@link PairTerms entries}, for the {@link Pieces} of one size. */
final class PairCosts {

    private final Size size;
    private final PairTerms terms;
    private final Pieces pieces;
    private final int[] byEntry;

    PairCosts(Size size, Pieces pieces, int[] byEntry) {
        this.size = size;
        this.pieces = pieces;
        this.byEntry = byEntry;
        terms = new PairTerms(size);
    }

    /** On a square board a cell's image in the main diagonal, and on any other the cell itself. */
    static int twin(Size size, int cell) {
        return size.rows() == size.columns()
                ? size.cell(/* row= */ size.column(cell), /* column= */ size.row(cell))
                : cell;
    }

    int ofTile(int cell, int home, int gapHome) {
        return sumOf(sum -> terms.ofTile(cell, home, gapHome, sum));
    }

    int ofGap(int gap, int gapHome) {
        return sumOf(sum -> terms.ofGap(gap, gapHome, sum));
    }

    /** By piece, what it and the gap on this cell cost. */
    int[] withGap(int gap) {
        int[] costs = new int[pieces.count];
        Arrays.setAll(
                costs, piece -> sumOf(sum -> terms.ofTileAndGap(pieces.cell(piece), pieces.home(piece), gap, sum)));
        return costs;
    }

    /** By its cell and the other piece, what the tile with this home and that piece cost, from both ends. */
    int[][] withTile(int home) {
        PairEntries entries = new PairEntries(terms, pieces, size.cells(), home);
        int[][] costs = new int[size.cells()][];
        Arrays.setAll(costs, cell -> entries.costsOn(cell, byEntry));
        return costs;
    }

    /** The costs {@link #withTile with a tile}, turned into those with its {@link #twin}. That is far quicker than adding up. */
    int[][] withTwin(int[][] withTile) {
        int[] twins = new int[pieces.count];
        Arrays.setAll(twins, piece -> pieces.of(twin(size, pieces.cell(piece)), twin(size, pieces.home(piece))));
        int[][] costs = new int[size.cells()][pieces.count];
        for (int cell = 0; cell < costs.length; cell++) {
            int[] image = withTile[twin(size, cell)];
            Arrays.setAll(costs[cell], other -> image[twins[other]]);
        }
        return costs;
    }

    private int sumOf(Consumer<IntConsumer> someEntries) {
        int[] sum = {0};
        someEntries.accept(entry -> sum[0] += byEntry[entry]);
        return sum[0];
    }
}
