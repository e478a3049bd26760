package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Route;
import org.jspecify.annotations.Nullable;

/**
 * The moves that led to a beam's node, as a linked list of words that nodes share. Nearly all lines die out soon and the
 * garbage collector takes their words, so a beam's memory does not grow with its depth.
 *
 * @param moves two bits each, the latest lowest
 */
record PathChain(@Nullable PathChain before, long moves) {

    static final int MOVES = Long.SIZE / 2;

    /** Two generations of chains and the references to them, with some to spare. */
    static final int BYTES_A_NODE = 96;

    /** The route that ends here. Only this last word may be partly filled. */
    Route route(int length) {
        byte[] route = new byte[length];
        int end = length;
        for (PathChain chain = this; chain != null && end > 0; chain = chain.before) {
            int start = (end - 1) / MOVES * MOVES;
            for (long word = chain.moves; end > start; word >>>= 2) {
                route[--end] = (byte) (word & 3);
            }
        }
        return Geometry.route(route, length);
    }
}
