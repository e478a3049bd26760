package app.slidewise.solver.large;

/** The nodes of a beam at one depth, as parallel arrays. */
final class BeamLayer {

    static final int BYTES_A_NODE = 5 * Integer.BYTES + 2 * Long.BYTES;

    /** Where the node's board starts in the beam's array of boards. */
    final int[] board;

    /** The gap's spot. */
    final int[] gap;

    final int[] score;

    /** The board's fingerprint, which is 0 for the goal. */
    final long[] fingerprint;

    /** The moves since the last {@link PathChain} was laid, two bits each, the latest lowest. */
    final long[] moves;

    /** Which of those chains the moves continue. */
    final int[] chain;

    /** The node in the layer before. */
    final int[] parent;

    int size;

    BeamLayer(int width) {
        board = new int[width];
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
