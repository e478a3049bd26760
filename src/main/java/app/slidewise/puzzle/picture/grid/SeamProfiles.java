package app.slidewise.puzzle.picture.grid;

import app.slidewise.puzzle.board.Size;
import app.slidewise.puzzle.picture.image.Grid;
import app.slidewise.puzzle.picture.image.Photo;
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

    /** Pixels to a cell. */
    private static final int PITCH = 60;

    private static final int REACH = 15;
    private static final int LARGEST_SHIFT = 8;
    private static final int STRETCHES_A_TILE = 2;

    private final int tiles;
    private final int stretches;
    private final float[][] profiles;
    private final float[] template = new float[2 * REACH];

    private SeamProfiles(EdgeMap edges) {
        tiles = edges.lines / PITCH;
        stretches = edges.length / PITCH * STRETCHES_A_TILE;
        profiles = new float[(tiles - 1) * stretches][2 * REACH];
        for (int at = 0; at < profiles.length; at++) {
            int first = (at / stretches + 1) * PITCH - REACH;
            double from = (at % stretches + 0.1) * PITCH / STRETCHES_A_TILE;
            for (int line = 0; line < 2 * REACH; line++) {
                profiles[at][line] = edges.mean(first + line, from, from + 0.8 * PITCH / STRETCHES_A_TILE);
            }
        }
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
    static List<SeamProfiles> of(Photo photo, Grid grid) {
        Size size = grid.size();
        Photo flat = photo.warped(grid.outline(), size.columns() * PITCH, size.rows() * PITCH);
        return List.of(new SeamProfiles(new EdgeMap(flat, true)), new SeamProfiles(new EdgeMap(flat, false)));
    }

    List<Offset> offsets() {
        List<Offset> offsets = new ArrayList<>();
        for (int at = 0; at < profiles.length; at++) {
            double[] scores = new double[2 * LARGEST_SHIFT + 1];
            int best = LARGEST_SHIFT;
            for (int shift = 0; shift < scores.length; shift++) {
                scores[shift] = correlation(profiles[at], shift - LARGEST_SHIFT);
            }
            for (int shift = 1; shift < scores.length - 1; shift++) {
                best = scores[shift] > scores[best] ? shift : best;
            }
            double curvature = 2 * scores[best] - scores[best - 1] - scores[best + 1];
            if (scores[best] >= Math.max(scores[best - 1], scores[best + 1]) && curvature > 0) {
                double shift = best - LARGEST_SHIFT + (scores[best + 1] - scores[best - 1]) / (2 * curvature);
                double weight = Math.min(
                        1, scores[best] - Arrays.stream(scores).average().orElse(0));
                double seam = (Math.floorDiv(at, stretches) + 1.0) / tiles;
                offsets.add(new Offset(seam, (at % stretches + 0.5) / stretches, shift / PITCH, weight * weight));
            }
        }
        return offsets;
    }

    /** How far the seams' middle is from the grid's lines, in cells. */
    double middle() {
        return (edge(true) - edge(false)) / 2 / PITCH;
    }

    /** In cells. Blur and the gradient itself widen a seam by more than a pixel on each side. */
    double halfWidth() {
        return Math.max(0, (edge(true) + edge(false)) / 2 - 1.3) / PITCH;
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
                return REACH - step - 0.5 + (strength - threshold) / (strength - outer);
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
