package app.slidewise.scan.jigsaw;

import static app.slidewise.scan.image.Photo.CHANNELS;

import org.ejml.data.DMatrix3x3;
import org.ejml.dense.fixed.CommonOps_DDF3;

/**
 * One side of a piece, compared by Mahalanobis gradient compatibility (Gallagher, 2012): the step across to a true
 * neighbour should look like the steps just inside the piece. Each point's distance goes through a logarithm, so that
 * an outline that happens to run along the cut cannot outweigh the rest.
 *
 * <p>Two sides are compared twice: as they are, and with their mean colours made equal, since light and bevels change those.
 */
final class PieceEdge {

    /** How much of the step inside a piece is expected to go on across the cut. */
    private static final float CARRIED = 0.4f;

    /** The weight of each point's two neighbours when a line is smoothed. */
    private static final float SMOOTHING = 0.28f;

    private static final float[] NO_SHIFT = new float[CHANNELS];

    private final Capture capture;
    private final float[] colours;
    private final float[] expected;
    private final float[] meanColour;
    private final float[] meanExpected;
    private final DMatrix3x3 precision = new DMatrix3x3();

    /**
     * Takes two lines of points.
     *
     * @param outermost the colours of the outermost line
     * @param next those of the next line in
     */
    PieceEdge(float[] outermost, float[] next, Capture capture) {
        this.capture = capture;
        colours = smoothed(outermost);
        float[] inner = smoothed(next);
        expected = new float[colours.length];
        DMatrix3x3 covariance = new DMatrix3x3(capture.noise, 0, 0, 0, capture.noise, 0, 0, 0, capture.noise);
        int points = colours.length / CHANNELS;
        for (int at = 0; at < colours.length; at++) {
            float step = colours[at] - inner[at];
            expected[at] = colours[at] + CARRIED * step;
            int row = at % CHANNELS;
            for (int column = 0; column < CHANNELS; column++) {
                float other = colours[at - row + column] - inner[at - row + column];
                covariance.set(row, column, covariance.get(row, column) + capture.texture * step * other / points);
            }
        }
        CommonOps_DDF3.invert(covariance, precision);
        meanColour = mean(colours);
        meanExpected = mean(expected);
    }

    /** The mean over both sides' points. It is 0 for a perfect fit. */
    double mismatch(PieceEdge other) {
        return (surprise(other) + other.surprise(this)) * CHANNELS / colours.length / 2;
    }

    private static float[] smoothed(float[] line) {
        float[] smoothed = new float[line.length];
        for (int at = 0; at < line.length; at++) {
            float before = line[at < CHANNELS ? at : at - CHANNELS];
            float after = line[at + CHANNELS < line.length ? at + CHANNELS : at];
            smoothed[at] = line[at] + SMOOTHING * (before + after - 2 * line[at]);
        }
        return smoothed;
    }

    private static float[] mean(float[] line) {
        float[] means = new float[CHANNELS];
        for (int at = 0; at < line.length; at++) {
            means[at % CHANNELS] += line[at] * CHANNELS / line.length;
        }
        return means;
    }

    private double surprise(PieceEdge other) {
        float[] shift = new float[CHANNELS];
        for (int channel = 0; channel < CHANNELS; channel++) {
            shift[channel] = meanExpected[channel] - other.meanColour[channel];
        }
        return capture.trustInColour * surprise(other, NO_SHIFT) + (1 - capture.trustInColour) * surprise(other, shift);
    }

    /** @param shift is added to each of the other side's colours */
    private double surprise(PieceEdge other, float[] shift) {
        double total = 0;
        double product = 1;
        for (int at = 0; at < colours.length; at += CHANNELS) {
            double red = other.colours[at] + shift[0] - expected[at];
            double green = other.colours[at + 1] + shift[1] - expected[at + 1];
            double blue = other.colours[at + 2] + shift[2] - expected[at + 2];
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
