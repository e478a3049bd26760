package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Puzzle;
import java.util.Arrays;

/** The boards of a beam's nodes, in one array. A board is known by where it starts; the first is the puzzle's. */
final class BoardPool {

    final short[] boards;
    private final int spots;
    private final int[] free;
    private final byte[] childless;
    private int freeCount;

    BoardPool(PaddedLayout layout, int width, Puzzle puzzle) {
        boards = layout.boards(width, puzzle);
        spots = layout.spots;
        free = new int[width + 1];
        childless = new byte[width];
        for (int board = width - 1; board > 0; board--) {
            free[freeCount++] = layout.margin + board * spots;
        }
    }

    static int bytesANode(PaddedLayout layout) {
        return layout.spots * Short.BYTES + Integer.BYTES + 1;
    }

    int copy(int board) {
        int copy = free[--freeCount];
        System.arraycopy(boards, board, boards, copy, spots);
        return copy;
    }

    /** Frees the boards of the nodes that have no child in the next layer. */
    void releaseChildless(BeamLayer layer, BeamLayer next) {
        Arrays.fill(childless, 0, layer.size, (byte) 1);
        for (int node = 0; node < next.size; node++) {
            childless[next.parent[node]] = 0;
        }
        for (int node = 0; node < layer.size; node++) {
            free[freeCount] = layer.board[node];
            freeCount += childless[node];
        }
    }
}
