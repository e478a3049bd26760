package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;

/**
 * Numbers the <em>pieces</em> of one size: each tile on each cell. Mirroring the board is then one exclusive or.
 *
 * <p>A cell is written as its mirror image in the board's first quarter, and two bits that tell whether it takes a mirror
 * across the rows or the columns to get there. A piece's lowest four bits are those of its home and of its cell. A middle
 * row or column is its own image, so a piece there has several numbers, and a table must hold the same entry for each.
 */
final class Pieces {

    private static final int MIRRORS = 4;
    private static final int BOTH_MIRRORS = MIRRORS * MIRRORS;

    /** Every piece has a lower number. This number stands for the gap, and so do its mirror images. */
    final int count;

    private final int[] cellParts;
    private final int[] homeParts;
    private final short[] cells;
    private final short[] homes;

    Pieces(Size size) {
        int columns = (size.columns() + 1) / 2;
        int quarter = quarter(size);
        count = count(size);
        cellParts = new int[size.cells()];
        homeParts = new int[size.cells()];
        int[] cellOfImage = new int[quarter * MIRRORS];
        // A middle cell is met more than once. Counting down leaves it written with no mirror across its own line.
        for (int image = cellOfImage.length - 1; image >= 0; image--) {
            int place = image / MIRRORS;
            int mirror = image % MIRRORS;
            int cell = size.cell(
                    (mirror & 1) == 0 ? place / columns : size.rows() - 1 - place / columns,
                    (mirror & 2) == 0 ? place % columns : size.columns() - 1 - place % columns);
            cellOfImage[image] = cell;
            cellParts[cell] = place * quarter * BOTH_MIRRORS + mirror * MIRRORS;
            homeParts[cell] = place * BOTH_MIRRORS + mirror;
        }
        cells = new short[count];
        homes = new short[count];
        for (int piece = 0; piece < count; piece++) {
            int places = piece / BOTH_MIRRORS;
            cells[piece] = (short) cellOfImage[places / quarter * MIRRORS + piece / MIRRORS % MIRRORS];
            homes[piece] = (short) cellOfImage[places % quarter * MIRRORS + piece % MIRRORS];
        }
    }

    /** The cells in the first quarter of a board, with its middle row and column. */
    static int quarter(Size size) {
        return (size.rows() + 1) / 2 * ((size.columns() + 1) / 2);
    }

    static boolean inFirstQuarter(Size size, int cell) {
        return 2 * size.row(cell) < size.rows() && 2 * size.column(cell) < size.columns();
    }

    static int count(Size size) {
        return quarter(size) * quarter(size) * BOTH_MIRRORS;
    }

    /** The length of an array that can be read for every piece, and for the gap under every mirror. */
    int countWithGap() {
        return count + BOTH_MIRRORS;
    }

    /** The mirror that takes this piece's home into the first quarter. An exclusive or with it mirrors any piece. */
    static int mirror(int piece) {
        return (piece & (MIRRORS - 1)) * (MIRRORS + 1);
    }

    int of(int cell, int home) {
        return cellParts[cell] + homeParts[home];
    }

    /** The same tile on another cell. */
    int moved(int piece, int from, int to) {
        return piece - cellParts[from] + cellParts[to];
    }

    int cell(int piece) {
        return cells[piece];
    }

    int home(int piece) {
        return homes[piece];
    }
}
