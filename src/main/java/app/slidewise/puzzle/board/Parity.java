package app.slidewise.puzzle.board;

/**
 * The parity invariant: a sum that stays even, or stays odd, under every move. A board reaches a goal exactly when their sums are both
 * even or both odd.
 *
 * @param inversions pairs of tiles out of order when read row by row, skipping the gap
 * @param gapRowFromBottom the gap's row, counted from the bottom starting at 1
 * @param gapRowCounts whether the width is even, so that a vertical move flips the inversions' evenness
 */
public record Parity(int inversions, int gapRowFromBottom, boolean gapRowCounts) {

    public static Parity of(Board board) {
        Size size = board.size();
        int inversions = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            for (int later = cell + 1; later < size.cells(); later++) {
                if (later != board.gap() && board.tileAt(later) < board.tileAt(cell)) {
                    inversions++;
                }
            }
        }
        return new Parity(inversions, size.rows() - size.row(board.gap()), size.columns() % 2 == 0);
    }

    public int sum() {
        return gapRowCounts ? inversions + gapRowFromBottom : inversions;
    }

    public boolean even() {
        return sum() % 2 == 0;
    }
}
