package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The {@link BoardScore} with all tiles of one weight, for a beam that keeps its own nodes. It holds a batch of boards,
 * which the caller fills in, and tells what a move would add to each.
 */
public final class FittedScore {

    /** The score for each unit of a tile's squared distance from home. */
    public static final int UNIT = 2 * BoardScore.PARTS;

    private final PaddedLayout layout;
    private final BoardScore score;
    private final short[] boards;
    private final int[] spots;
    private final short[] codes;

    public FittedScore(Size size, int batchSize) {
        layout = new PaddedLayout(size);
        score = new BoardScore(layout, TileWeights.even(layout), ScoreTables.fitted());
        boards = new short[layout.start(batchSize)];
        Arrays.fill(boards, PaddedLayout.BLANK);
        spots = IntStream.range(0, size.cells()).map(layout::spot).toArray();
        codes = new short[size.cells()];
        for (int cell = 0; cell < codes.length; cell++) {
            codes[cell] = layout.code(cell);
        }
    }

    /**
     * Sets one board of the batch. All must have the same goal.
     *
     * @param words from {@code first} on, a byte for each cell with the home of its tile; the gap's is ignored
     */
    public void set(int board, long[] words, int first, int gap) {
        int start = layout.start(board);
        for (int cell = 0; cell < spots.length; cell++) {
            if (cell != gap) {
                int home = (int) (words[first + (cell >>> 3)] >>> (cell * Byte.SIZE)) & 0xFF;
                boards[start + spots[cell]] = codes[home];
                boards[start + layout.spots + spots[home]] = codes[cell];
            }
        }
        boards[start + spots[gap]] = PaddedLayout.BLANK;
    }

    /** What a legal move adds to the score of a board whose gap is on a cell. */
    public int change(int board, int gap, int move) {
        return score.change(boards, layout.start(board), spots[gap], move);
    }
}
