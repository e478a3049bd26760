package app.slidewise.scan.jigsaw;

import java.util.stream.IntStream;

/**
 * How badly the pieces fit along one axis. Pieces are named by the cell that they lie on.
 *
 * @param between by two pieces, when the second lies to the right of the first, or else below it
 * @param acrossWideCuts the same, further from the seams. The best cut may have been chosen for a likeness that is false
 * @param within by piece, across cuts of that width inside it. A true join is about as good
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Mismatches(double[][] between, double[][] acrossWideCuts, double[] within) {

    /** How much better a join is than those of its two sides with any piece. */
    double gain(int first, int second) {
        return ofStrangers(first, second) - acrossWideCuts[first][second];
    }

    /** The {@link #gain} of a join if the picture runs on across it as it does inside the two pieces. */
    double fullGain(int first, int second) {
        return ofStrangers(first, second) - (within[first] + within[second]) / 2;
    }

    private double ofStrangers(int first, int second) {
        return IntStream.range(0, within.length)
                .filter(other -> other != first && other != second)
                .mapToDouble(other -> (acrossWideCuts[first][other] + acrossWideCuts[other][second]) / 2)
                .average()
                .orElse(0);
    }
}
