package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Size;

/**
 * A way to turn a board so that few sets of tables serve every goal: transposed or not, and then upside down if that
 * brings the goal's gap nearer the last row.
 */
record Orientation(Size original, boolean transposed, boolean flipped) {

    static Orientation of(Board goal, boolean transposed) {
        Orientation upright = new Orientation(goal.size(), transposed, false);
        Size size = upright.size();
        return new Orientation(
                goal.size(), transposed, 2 * size.row(upright.turn(goal).gap()) < size.rows() - 1);
    }

    /** The orientation whose tables serve a goal: with its gap in the last row if possible, and else the wider one. */
    static Orientation best(Board goal) {
        Orientation plain = of(goal, false);
        Orientation transposed = of(goal, true);
        int lower = plain.rowsBelowGap(goal) - transposed.rowsBelowGap(goal);
        return lower > 0 || (lower == 0 && goal.size().rows() > goal.size().columns()) ? transposed : plain;
    }

    private int rowsBelowGap(Board goal) {
        return size().rows() - 1 - gapRow(goal);
    }

    /** The row of a board's gap once it is turned. */
    int gapRow(Board board) {
        return size().row(turn(board).gap());
    }

    Size size() {
        return transposed ? new Size(/* columns= */ original.rows(), /* rows= */ original.columns()) : original;
    }

    /** The cell of the original board that lies at a cell of the turned one. */
    int originalCell(int cell) {
        Size size = size();
        int down = flipped ? size.rows() - 1 - size.row(cell) : size.row(cell);
        int across = size.column(cell);
        return transposed ? original.cell(across, down) : original.cell(down, across);
    }

    Board turn(Board board) {
        int[] tiles = new int[original.cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = board.tileAt(originalCell(cell));
        }
        return Board.of(size(), tiles);
    }
}
