package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Size;

/**
 * The graph on which slides are counted, for a board of at most 16 cells.
 *
 * <p>The boards that differ only in where the gap stands in its row are one <i>row node</i>, and likewise for columns.
 * A board is then the edge between its row node and its column node, and a route of k slides is a path through k
 * nodes. Rows and columns alternate, so the graph is bipartite and every step changes a distance by exactly one.
 *
 * <p>A node is a <i>line</i> (the rows are numbered first, then the columns) and a <i>word</i>: two bits for each tile,
 * in reading order with the gap left out. A column node is read with the gap at the foot of its column. Sliding the gap
 * down a column therefore moves some tiles of the word back by a row and those between them on by one place, which
 * takes two masks and two rotations on any shape.
 */
final class LineGraph {

    /** There are at most ten lines, on an 8x2. */
    private static final int LINE_BITS = 4;

    final Size size;
    final int lines;

    /** By step, the tiles of the gap's column that change row. */
    private final int[] pushed = new int[1 << (2 * LINE_BITS)];

    /** By step, the tiles that those pass in reading order. */
    private final int[] passed = new int[1 << (2 * LINE_BITS)];

    /** Each step itself, and the step that it becomes on a board reflected left to right. */
    private final int[][] images = new int[2][1 << (2 * LINE_BITS)];

    LineGraph(Size size) {
        this.size = size;
        lines = size.rows() + size.columns();
        for (int gap = 0; gap < size.cells(); gap++) {
            int column = size.column(gap);
            int down = step(size.row(gap), columnLine(column));
            for (int cell = gap + 1; cell <= size.cell(size.rows() - 1, column); cell++) {
                (size.column(cell) == column ? pushed : passed)[down] |= 3 << (2 * (cell - 1));
            }
            int up = step(columnLine(column), size.row(gap));
            pushed[up] = pushed[down] >>> (2 * (size.columns() - 1));
            passed[up] = passed[down] << 2;
            int opposite = columnLine(size.columns() - 1 - column);
            images[0][down] = down;
            images[0][up] = up;
            images[1][down] = step(size.row(gap), opposite);
            images[1][up] = step(opposite, size.row(gap));
        }
    }

    /** The number of a step from one line to a line that crosses it. */
    static int step(int from, int to) {
        return from << LINE_BITS | to;
    }

    static int from(int step) {
        return step >> LINE_BITS;
    }

    static int to(int step) {
        return step & ((1 << LINE_BITS) - 1);
    }

    int columnLine(int column) {
        return size.rows() + column;
    }

    boolean isRow(int line) {
        return line < size.rows();
    }

    /** The first of the rows, or of the columns. */
    int first(boolean rows) {
        return rows ? 0 : size.rows();
    }

    /** One past the last of the rows, or of the columns. */
    int end(boolean rows) {
        return rows ? size.rows() : lines;
    }

    /** The cell where the two lines of a step cross. */
    int crossing(int step) {
        return size.cell(Math.min(from(step), to(step)), Math.max(from(step), to(step)) - size.rows());
    }

    /** By step, the step that it makes on the board or on its mirror image. */
    int[] steps(boolean mirrored) {
        return images[mirrored ? 1 : 0];
    }

    /** The word after a step, which leaves a row or else a column. */
    int after(int word, int step, boolean fromRow) {
        int shift = fromRow ? 2 : -2;
        int pushedTiles = word & pushed[step];
        int passedTiles = word & passed[step];
        return (word ^ pushedTiles ^ passedTiles)
                | Integer.rotateRight(pushedTiles, shift * (size.columns() - 1))
                | Integer.rotateLeft(passedTiles, shift);
    }
}
