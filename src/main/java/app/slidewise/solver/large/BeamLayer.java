package app.slidewise.solver.large;

/** The nodes of a beam at one depth, as parallel arrays. */
final class BeamLayer {

    static final int BYTES_A_NODE = 4 * Integer.BYTES + 2 * Long.BYTES;

    /** The nodes' boards end to end, as the {@link PaddedLayout} has them. */
    final short[] boards;

    /** The gap's spot. */
    final int[] gap;

    final int[] score;

    /** The board's fingerprint, which is 0 for the goal. */
    final long[] fingerprint;

    /** The moves since the last {@link PathChain} was made, two bits each, the latest lowest. */
    final long[] moves;

    /** Which of those chains the moves continue. */
    final int[] chain;

    /** The node in the layer before. */
    final int[] parent;

    int size;

    BeamLayer(int width, short[] boards) {
        this.boards = boards;
        gap = new int[width];
        score = new int[width];
        fingerprint = new long[width];
        moves = new long[width];
        chain = new int[width];
        parent = new int[width];
    }

    int lastMove(int node) {
        return (int) moves[node] & 3;
    }

    int best() {
        int best = 0;
        for (int node = 1; node < size; node++) {
            best = score[node] < score[best] ? node : best;
        }
        return best;
    }
}
