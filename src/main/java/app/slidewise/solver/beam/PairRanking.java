package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.solver.runtime.Geometry;
import java.util.function.DoubleSupplier;

/**
 * The ranking that sees every two tiles, for boards small enough to have {@link PairTables}. A board is written as the
 * {@link Pieces piece} on each cell.
 */
final class PairRanking implements Ranking {

    private final PairTables tables;
    private final Geometry geometry;
    private final Pieces pieces;
    private final short[] start;

    /** By piece, what it costs by itself. */
    private final int[] ownCosts;

    private final int[] gapPrices;

    PairRanking(Puzzle puzzle, PairTables tables, DoubleSupplier noise) {
        this.tables = tables;
        geometry = new Geometry(puzzle.size());
        pieces = tables.pieces;
        int cells = puzzle.size().cells();
        start = new short[cells];
        ownCosts = new int[pieces.count];
        gapPrices = new int[cells];
        int gapHome = puzzle.goal().gap();
        int[] homes = Geometry.homes(puzzle);
        for (int cell = 0; cell < cells; cell++) {
            start[cell] = (short) (homes[cell] == gapHome ? pieces.count : pieces.of(cell, homes[cell]));
            gapPrices[cell] = tables.costs.ofGap(cell, gapHome);
        }
        for (int home = 0; home < cells; home++) {
            double weight = 1 + noise.getAsDouble();
            for (int cell = 0; cell < cells; cell++) {
                ownCosts[pieces.of(cell, home)] = (int) (weight * tables.costs.ofTile(cell, home, gapHome));
            }
        }
    }

    @Override
    public short[] start() {
        return start;
    }

    @Override
    public int tileAt(short[] boards, int board, int cell) {
        return pieces.home(boards[board + cell]);
    }

    @Override
    public int score(short[] boards, int board) {
        return 0;
    }

    @Override
    public int scoreAfter(int score, short[] boards, int board, int gap, int move) {
        int source = geometry.gapAfter(gap, move);
        int before = boards[board + source];
        int after = pieces.moved(before, source, gap);
        return score + tables.change(boards, board, before, after) + ownCosts[after] - ownCosts[before];
    }

    @Override
    public void play(short[] boards, int board, int gap, int move) {
        int source = geometry.gapAfter(gap, move);
        boards[board + gap] = (short) pieces.moved(boards[board + source], source, gap);
        boards[board + source] = (short) pieces.count;
    }

    @Override
    public int gapPrice(int cell) {
        return gapPrices[cell];
    }
}
