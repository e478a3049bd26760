package app.slidewise.scan.grid;

import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Photo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The edge strength across each stretch of a grid's inner seams, for one direction. All seams of a board look alike, be
 * they a line, a gutter or a bevel. So their median is a template, and matching a stretch to it tells how far it is off.
 */
final class SeamProfiles {

    /** A stretch at {@code seam, along} in the unit square lies so many cells past where the others do. */
    record Offset(double seam, double along, double cells, double weight) {}

    private static final int STRETCHES_A_TILE = 2;

    /** Pixels to a cell. */
    private final int pitch;

    private final int reach;
    private final int largestShift;
    private final int tiles;
    private final int stretches;
    private final float[][] profiles;
    private final float[] template;
    private final double sharpnessAsLaid;

    /**
     * By how many pixels the seams drift from the grid's lines, from the first seam to the last and from one end of a
     * seam to the other. Both are taken out first, or the two edges of a gutter would blur into one in the template.
     */
    private double stretch;

    private double skew;

    private SeamProfiles(EdgeMap edges, int pitch) {
        this.pitch = pitch;
        reach = pitch / 4;
        largestShift = pitch / 7;
        template = new float[2 * reach];
        tiles = edges.lines / pitch;
        stretches = edges.length / pitch * STRETCHES_A_TILE;
        profiles = new float[(tiles - 1) * stretches][];
        sharpnessAsLaid = sharpness(edges, 0, 0);
        double sharpest = 0;
        for (int sweep = 0; sweep < 3; sweep++) {
            double fromStretch = stretch;
            double fromSkew = skew;
            for (int step = -largestShift; step <= largestShift; step++) {
                double newStretch = sweep == 1 ? fromStretch : 2.0 * step;
                double newSkew = sweep == 1 ? 2.0 * step : fromSkew;
                double sharpness = sharpness(edges, newStretch, newSkew) * (1 - 1e-3 * Math.abs(step));
                if (sharpness > sharpest) {
                    sharpest = sharpness;
                    stretch = newStretch;
                    skew = newSkew;
                }
            }
        }
        Arrays.setAll(profiles, at -> profile(edges, at, shift(at, stretch, skew)));
        for (int line = 0; line < template.length; line++) {
            float[] strengths = new float[profiles.length];
            for (int at = 0; at < profiles.length; at++) {
                strengths[at] = profiles[at][line];
            }
            Arrays.sort(strengths);
            template[line] = strengths[strengths.length / 2];
        }
        float[] sorted = template.clone();
        Arrays.sort(sorted);
        float background = Math.max(sorted[sorted.length / 3], Math.min(template[0], template[template.length - 1]));
        for (int line = 0; line < template.length; line++) {
            template[line] = Math.max(0, template[line] - background);
        }
    }

    /** Those of the upright seams, and those of the level ones. */
    static List<SeamProfiles> of(Photo photo, Grid grid, int pitch) {
        Size size = grid.size();
        Photo flat = photo.warped(grid.outline(), size.columns() * pitch, size.rows() * pitch);
        return List.of(
                new SeamProfiles(new EdgeMap(flat, true), pitch), new SeamProfiles(new EdgeMap(flat, false), pitch));
    }

    private int shift(int at, double byStretch, double bySkew) {
        double seam = (Math.floorDiv(at, stretches) - (tiles - 2) / 2.0) / Math.max(1, tiles - 2);
        return (int) Math.round(byStretch * seam + bySkew * ((at % stretches + 0.5) / stretches - 0.5));
    }

    private float[] profile(EdgeMap edges, int at, int shift) {
        int first = (at / stretches + 1) * pitch - reach + shift;
        double from = (at % stretches + 0.1) * pitch / STRETCHES_A_TILE;
        float[] profile = new float[2 * reach];
        for (int line = 0; line < profile.length; line++) {
            profile[line] = edges.mean(first + line, from, from + 0.8 * pitch / STRETCHES_A_TILE);
        }
        return profile;
    }

    /** The energy of the summed profiles, which is greatest when their edges coincide. */
    private double sharpness(EdgeMap edges, double byStretch, double bySkew) {
        double[] sums = new double[2 * reach];
        for (int at = 0; at < profiles.length; at++) {
            float[] profile = profile(edges, at, shift(at, byStretch, bySkew));
            for (int line = 0; line < sums.length; line++) {
                sums[line] += profile[line];
            }
        }
        double mean = Arrays.stream(sums).average().orElse(0);
        return Arrays.stream(sums).map(sum -> (sum - mean) * (sum - mean)).sum();
    }

    /** How closely the seams lie on the grid's lines. It compares two grids of one size on one board. */
    double sharpness() {
        return sharpnessAsLaid;
    }

    List<Offset> offsets() {
        List<Offset> offsets = new ArrayList<>();
        for (int at = 0; at < profiles.length; at++) {
            double[] scores = new double[2 * largestShift + 1];
            int best = largestShift;
            for (int shift = 0; shift < scores.length; shift++) {
                scores[shift] = correlation(profiles[at], shift - largestShift);
            }
            for (int shift = 1; shift < scores.length - 1; shift++) {
                best = scores[shift] > scores[best] ? shift : best;
            }
            double curvature = 2 * scores[best] - scores[best - 1] - scores[best + 1];
            if (scores[best] >= Math.max(scores[best - 1], scores[best + 1]) && curvature > 0) {
                double shift = shift(at, stretch, skew)
                        + best
                        - largestShift
                        + (scores[best + 1] - scores[best - 1]) / (2 * curvature);
                double weight = Math.min(
                        1, scores[best] - Arrays.stream(scores).average().orElse(0));
                double seam = (Math.floorDiv(at, stretches) + 1.0) / tiles;
                offsets.add(new Offset(seam, (at % stretches + 0.5) / stretches, shift / pitch, weight * weight));
            }
        }
        return offsets;
    }

    /** How far the seams' middle is from the grid's lines, in cells. */
    double middle() {
        return (edge(true) - edge(false)) / 2 / pitch;
    }

    /** In cells. Blur and the gradient itself widen a seam by more than a pixel on each side. */
    double halfWidth() {
        return Math.max(0, (edge(true) + edge(false)) / 2 - 1.3) / pitch;
    }

    /** How many pixels the template reaches after the grid's line, or before it. */
    private double edge(boolean after) {
        float peak = 0;
        for (float strength : template) {
            peak = Math.max(peak, strength);
        }
        float threshold = Math.max(0.15f, 0.4f * peak);
        float outer = 0;
        for (int step = 0; step < template.length; step++) {
            float strength = template[after ? template.length - 1 - step : step];
            if (strength > threshold) {
                return reach - step - 0.5 + (strength - threshold) / (strength - outer);
            }
            outer = strength;
        }
        return 0;
    }

    private double correlation(float[] profile, int shift) {
        double sum = 0;
        double total = 0.1;
        for (int line = 0; line < template.length; line++) {
            sum += template[line] * profile[Math.max(0, Math.min(profile.length - 1, line + shift))];
            total += template[line];
        }
        return sum / total;
    }
}
