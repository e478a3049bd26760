package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The {@link PairRanking}, for fitting. */
final class PairModel implements Model {

    static final int[] TERM_OF_ENTRY =
            PairTerms.byEntry(IntStream.range(0, PairTerms.COUNT).toArray());

    /** What a tile's last step costs at first. Costs are whole numbers, so it sets their precision. */
    private static final int UNIT = 256;

    /** A tile at home gives way to one with far to go. */
    @Override
    public double[] prior() {
        double[] costs = new double[PairTerms.COUNT];
        for (int down = 0; down < Size.LONGEST_SIDE; down++) {
            for (int right = 0; right <= down; right++) {
                costs[TERM_OF_ENTRY[PairTerms.ofTrip(down, right)]] =
                        UNIT * (down * down + right * right + down + right) / 2.0;
            }
        }
        return costs;
    }

    @Override
    public Batch batch(Size size, Metric metric, int[] costs) {
        return new PairBatch(size, costs);
    }

    /** Boards have the same pairs again and again, so slopes are added up by pair, and only then by term. */
    private static final class PairBatch implements Batch {

        private final PairTables tables;
        private final PairTerms terms;
        private final Pieces pieces;
        private final int cells;

        /** By both pieces, mirrored so that the first one's home is in the first quarter. */
        private final float[][] byPair;

        private final double[] byTerm = new double[PairTerms.COUNT];
        private int gapHome;

        PairBatch(Size size, int[] costs) {
            tables = new PairTables(size, PairTerms.byEntry(costs));
            tables.complete(() -> true);
            terms = new PairTerms(size);
            pieces = tables.pieces;
            cells = size.cells();
            byPair = new float[pieces.count][];
            Arrays.setAll(byPair, piece -> new float[Pieces.mirror(piece) == 0 ? pieces.count : 0]);
        }

        @Override
        public Ranking ranking(Puzzle puzzle, DoubleSupplier noise) {
            gapHome = puzzle.goal().gap();
            return new PairRanking(puzzle, tables, noise);
        }

        @Override
        public void add(short[] boards, int board, double slope) {
            int gap = 0;
            while (boards[board + gap] != pieces.count) {
                gap++;
            }
            IntConsumer note = entry -> byTerm[TERM_OF_ENTRY[entry]] += slope;
            terms.ofGap(gap, gapHome, note);
            for (int cell = 0; cell < cells; cell++) {
                if (cell != gap) {
                    int piece = boards[board + cell];
                    terms.ofTile(cell, pieces.home(piece), gapHome, note);
                    terms.ofTileAndGap(cell, pieces.home(piece), gap, note);
                    int mirror = Pieces.mirror(piece);
                    float[] row = byPair[piece ^ mirror];
                    for (int other = 0; other < cells; other++) {
                        if (other != cell && other != gap) {
                            row[boards[board + other] ^ mirror] += (float) slope;
                        }
                    }
                }
            }
        }

        @Override
        public double[] gradient() {
            for (int piece = 0; piece < pieces.count; piece++) {
                float[] row = byPair[piece];
                for (int other = 0; other < row.length; other++) {
                    float slope = row[other];
                    if (slope != 0) {
                        terms.ofPair(
                                pieces.cell(piece),
                                pieces.home(piece),
                                pieces.cell(other),
                                pieces.home(other),
                                entry -> byTerm[TERM_OF_ENTRY[entry]] += slope);
                    }
                }
            }
            return byTerm;
        }
    }
}
