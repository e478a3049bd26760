package app.slidewise.puzzle.picture.jigsaw;

import static app.slidewise.puzzle.picture.image.Photo.CHANNELS;

import org.ejml.data.DMatrix3x3;
import org.ejml.dense.fixed.CommonOps_DDF3;

/**
 * One side of a piece, compared by Mahalanobis gradient compatibility (Gallagher, 2012): the step across to a true
 * neighbour should look like the steps just inside the piece. Each point's distance goes through a logarithm, so that
 * an outline that happens to run along the cut cannot outweigh the rest.
 */
final class PieceEdge {

    /** The variance in levels that even a plain side is allowed. */
    private static final double NOISE = 3;

    /** How much of the step inside a piece is expected to go on across the cut. */
    private static final float CARRIED = 0.4f;

    private final float[] colours;
    private final float[] expected;
    private final DMatrix3x3 precision = new DMatrix3x3();

    /**
     * Takes two lines of points.
     *
     * @param colours those of the outermost line
     * @param inner those of the next line in
     */
    PieceEdge(float[] colours, float[] inner) {
        this.colours = colours;
        expected = new float[colours.length];
        DMatrix3x3 covariance = new DMatrix3x3(NOISE, 0, 0, 0, NOISE, 0, 0, 0, NOISE);
        int points = colours.length / CHANNELS;
        for (int at = 0; at < colours.length; at++) {
            float step = colours[at] - inner[at];
            expected[at] = colours[at] + CARRIED * step;
            int row = at % CHANNELS;
            for (int column = 0; column < CHANNELS; column++) {
                float other = colours[at - row + column] - inner[at - row + column];
                covariance.set(row, column, covariance.get(row, column) + step * other / points);
            }
        }
        CommonOps_DDF3.invert(covariance, precision);
    }

    /** The mean over both sides' points. It is 0 for a perfect fit. */
    double mismatch(PieceEdge other) {
        return (surprise(other) + other.surprise(this)) * CHANNELS / colours.length / 2;
    }

    private double surprise(PieceEdge other) {
        double total = 0;
        double product = 1;
        for (int at = 0; at < colours.length; at += CHANNELS) {
            double red = other.colours[at] - expected[at];
            double green = other.colours[at + 1] - expected[at + 1];
            double blue = other.colours[at + 2] - expected[at + 2];
            product *= 1
                    + red * (precision.a11 * red + 2 * precision.a12 * green + 2 * precision.a13 * blue)
                    + green * (precision.a22 * green + 2 * precision.a23 * blue)
                    + blue * precision.a33 * blue;
            // One logarithm serves many points.
            if (product > 1e200) {
                total += Math.log(product);
                product = 1;
            }
        }
        return total + Math.log(product);
    }
}
