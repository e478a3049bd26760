package app.slidewise.solver.beam;

import static app.slidewise.solver.beam.PairTerms.GAP;

import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.BoardExpander;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.runtime.FittedTerms;
import app.slidewise.solver.tables.GapMove;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;

/**
 * A beam's guess at what the pattern databases miss, added to their totals to rank nodes. It is no lower bound.
 *
 * <p>No table sees how tiles of different groups hinder each other. So every two cells of a board have a cost, by what
 * lies on them: the sum of their {@link PairTerms}. The terms' costs are in {@code pair-terms.txt}, which
 * {@code PairFitter} in the test sources writes.
 *
 * <p><b>Layout.</b> A move changes only the pairs that include one of its two cells. So each slide of each tile has a
 * row of changes, by another cell and the home of the tile there, and a move takes one read for each cell.
 */
final class PairPenalty implements BoardExpander.Penalty {

    /** The rows of one size take up to 5 MB, and some tens of milliseconds to fill. */
    private static final LoadingCache<Size, PairPenalty> FITTED = Caffeine.newBuilder()
            .softValues()
            .build(size -> new PairPenalty(size, FittedTerms.read(PairPenalty.class, "pair-terms.txt")));

    private final int cells;

    /** By {@link GapMove}, and by the home of the tile that slides. */
    private final short[][][] rows;

    PairPenalty(Size size, int[] costsByTerm) {
        cells = size.cells();
        PairCosts costs = new PairCosts(size, costsByTerm);
        rows = new short[GapMove.of(cells, 0)][cells][];
        for (int step = 0; step < rows.length; step++) {
            int from = GapMove.source(size, step);
            for (int home = 0; home < cells && from != Size.OUTSIDE; home++) {
                rows[step][home] = row(costs, home, from, GapMove.gap(step));
            }
        }
    }

    static PairPenalty fitted(Size size) {
        return FITTED.get(size);
    }

    @Override
    public int change(long[] words, int node, int home, int step) {
        short[] row = rows[step][home];
        int change = 0;
        for (int cell = 0, first = 0; cell < cells; cell++, first += cells) {
            change += row[first + NodeLayout.homeAt(words, node, cell)];
        }
        return change;
    }

    private short[] row(PairCosts costs, int home, int from, int to) {
        int tileBefore = costs.piece(from, home);
        int tileAfter = costs.piece(to, home);
        int gapBefore = costs.piece(to, GAP);
        int gapAfter = costs.piece(from, GAP);
        short[] row = new short[cells * cells];
        for (int cell = 0; cell < cells; cell++) {
            for (int otherHome = 0; otherHome < cells && cell != from && cell != to; otherHome++) {
                int other = costs.piece(cell, otherHome);
                row[cell * cells + otherHome] = (short) (costs.of(tileAfter, other)
                        + costs.of(gapAfter, other)
                        - costs.of(tileBefore, other)
                        - costs.of(gapBefore, other));
            }
        }
        // The entry that the sliding tile reads for itself holds what concerns only it and the gap.
        row[from * cells + home] = (short) (costs.of(tileAfter, tileAfter)
                + costs.of(tileAfter, gapAfter)
                - costs.of(tileBefore, tileBefore)
                - costs.of(tileBefore, gapBefore));
        return row;
    }

    /** The cost of every two <em>pieces</em>. A piece is a tile or the gap, on a cell. */
    private static final class PairCosts {

        private final int cells;
        private final int[][] costs;

        PairCosts(Size size, int[] costsByTerm) {
            cells = size.cells();
            int pieces = piece(cells, GAP);
            costs = new int[pieces][pieces];
            PairTerms terms = new PairTerms(size);
            for (int piece = 0; piece < pieces; piece++) {
                addTerms(piece, terms, costsByTerm);
            }
        }

        private void addTerms(int piece, PairTerms terms, int[] costsByTerm) {
            int[] row = costs[piece];
            for (int other = 0; other < row.length; other++) {
                int column = other;
                terms.forEach(
                        cell(piece), home(piece), cell(other), home(other), term -> row[column] += costsByTerm[term]);
            }
        }

        int piece(int cell, int home) {
            return cell * (cells + 1) + home - GAP;
        }

        private int cell(int piece) {
            return piece / (cells + 1);
        }

        private int home(int piece) {
            return piece % (cells + 1) + GAP;
        }

        int of(int piece, int other) {
            return costs[piece][other] + (other == piece ? 0 : costs[other][piece]);
        }
    }
}
