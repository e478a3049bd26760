package app.slidewise.solver.tables;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Size;

/** A move with the cell of the gap, packed in a small int: the cell, above the move's {@link Direction#ordinal()}. */
public final class GapMove {

    public static final int MOVE_BITS = 2;
    public static final int BITS = MOVE_BITS + 5;

    private static final Direction[] MOVES = Direction.values();

    private GapMove() {}

    public static int of(int gap, int move) {
        return (gap << MOVE_BITS) | move;
    }

    /** The cell that the tile slides to. */
    public static int gap(int step) {
        return step >>> MOVE_BITS;
    }

    public static int move(int step) {
        return step & ((1 << MOVE_BITS) - 1);
    }

    /** The cell that the tile slides from, or {@link Size#OUTSIDE}. */
    public static int source(Size size, int step) {
        return size.neighbour(gap(step), MOVES[move(step)].opposite());
    }
}
