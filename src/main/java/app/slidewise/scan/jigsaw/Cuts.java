package app.slidewise.scan.jigsaw;

import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.grid.Tiling;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.image.Photo;
import app.slidewise.scan.image.TimeLimit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds where to cut the pieces along one axis. A cut one pixel too far out takes in the gutter, and one too far in
 * loses the likeness of neighbours. So it keeps the cut at which each side's best match stands out most from the rest.
 */
final class Cuts {

    private static final int POINTS = 48;

    /** Cuts are tried in steps of half a pixel. */
    private static final double STEP = 0.5;

    private static final double DEEPEST = 0.17;

    /** How fast a cut loses favour with its depth beyond the seam, in cells. Deep cuts can look clear by chance. */
    private static final double DEPTH_PENALTY = 4;

    /** How far blur carries one tile's colours past the seam, in pixels. */
    private static final double BLUR = 1.5;

    /** A cut must span this share of the seam. A narrower one compares the seam with itself, which always fits. */
    private static final double LEAST_OF_SEAM = 0.75;

    /** A cut this many pixels deeper than the chosen one is clear of the seam, even if the grid is a little off. */
    private static final double CLEARANCE = 1.5;

    /** A wider cut seldom makes a mismatch this many times smaller, unless the narrower one was in the seam. */
    private static final double FAR_BETTER = 3;

    private static final double[] INNER_CUTS = {0.35, 0.5, 0.65};

    private final Photo photo;
    private final Grid grid;
    private final List<Perspective> tiles;
    private final Capture capture;
    private final boolean across;

    /** A pixel, as a share of a cell. */
    private final double pixel;

    /** How much of each end of a side belongs to the seams that cross it. */
    private final double corner;

    /** Half the width of the seams that are cut along, as a share of a cell. */
    private final double inset;

    private final Map<Integer, PieceEdge[]> nearSides = new HashMap<>();
    private final Map<Integer, PieceEdge[]> farSides = new HashMap<>();

    private Cuts(Photo photo, Tiling tiling, List<Perspective> tiles, Capture capture, boolean across) {
        this.photo = photo;
        this.grid = tiling.grid();
        this.tiles = tiles;
        this.capture = capture;
        this.across = across;
        inset = across ? tiling.insetX() : tiling.insetY();
        pixel = across
                ? grid.size().columns() / grid.outline().width()
                : grid.size().rows() / grid.outline().height();
        corner = (across ? tiling.insetY() : tiling.insetX()) + 3 * pixel;
    }

    static Mismatches mismatches(Photo photo, Tiling tiling, List<Perspective> tiles, Capture capture, boolean across) {
        return new Cuts(photo, tiling, tiles, capture, across).best();
    }

    private Mismatches best() {
        int near = 0;
        int far = 0;
        double most = Double.NEGATIVE_INFINITY;
        int narrowest = (int) Math.max(2, LEAST_OF_SEAM * 2 * Math.min(inset, DEEPEST / 2) / pixel / STEP);
        for (int depth = (narrowest + 1) / 2; depth * STEP * pixel < DEEPEST; depth += 2) {
            double clarity = clarity(depth, depth);
            if (clarity > most) {
                near = depth;
                far = depth;
                most = clarity;
            }
        }
        for (double before = Double.NEGATIVE_INFINITY; most > before; ) {
            before = most;
            int fromNear = near;
            int fromFar = far;
            for (int change : new int[] {-2, -1, 1, 2}) {
                for (int[] cut : new int[][] {{fromNear + change, fromFar}, {fromNear, fromFar + change}}) {
                    boolean apart = cut[0] + cut[1] >= narrowest && Math.max(cut[0], cut[1]) * STEP * pixel < DEEPEST;
                    double clarity = apart ? clarity(cut[0], cut[1]) : most;
                    if (clarity > most) {
                        near = cut[0];
                        far = cut[1];
                        most = clarity;
                    }
                }
            }
        }
        int clear = Math.max(near, far) + (int) Math.ceil(CLEARANCE / STEP);
        double[][] wide = mismatches(clear, clear);
        return new Mismatches(withoutSeams(mismatches(near, far), wide), wide, within(2 * clear * STEP * pixel));
    }

    /**
     * A grid that is a little off puts the cut in the seam in some rows only. That even looks clear, because it tells plain
     * sides apart by the rows that they lie in. Such a side fits far better at the wider cut.
     */
    private static double[][] withoutSeams(double[][] chosen, double[][] wide) {
        for (int first = 0; first < chosen.length; first++) {
            for (int second = 0; second < chosen.length; second++) {
                chosen[first][second] = Math.min(chosen[first][second], FAR_BETTER * wide[first][second]);
            }
        }
        return chosen;
    }

    /** By piece, the mean mismatch across a few cuts of this width inside it. */
    private double[] within(double width) {
        double[] within = new double[tiles.size()];
        for (double middle : INNER_CUTS) {
            PieceEdge[] before = sides(middle - width / 2, -pixel);
            PieceEdge[] after = sides(middle + width / 2, pixel);
            for (int piece = 0; piece < within.length; piece++) {
                within[piece] += before[piece].mismatch(after[piece]) / INNER_CUTS.length;
            }
        }
        return within;
    }

    private double[][] mismatches(int nearDepth, int farDepth) {
        TimeLimit.check();
        PieceEdge[] near = nearSides.computeIfAbsent(nearDepth, depth -> sides(depth * STEP * pixel, pixel));
        PieceEdge[] far = farSides.computeIfAbsent(farDepth, depth -> sides(1 - depth * STEP * pixel, -pixel));
        double[][] mismatches = new double[near.length][near.length];
        for (int first = 0; first < near.length; first++) {
            for (int second = 0; second < near.length; second++) {
                mismatches[first][second] = far[first].mismatch(near[second]);
            }
        }
        return mismatches;
    }

    /** Near the seam, pieces that lie side by side now are left out, since blur alone makes them match. */
    private double clarity(int near, int far) {
        double[][] mismatches = centred(mismatches(near, far));
        double beyondSeam = (near + far) * STEP * pixel / 2 - inset;
        boolean blurred = beyondSeam < BLUR * pixel;
        Size size = grid.size();
        int next = across ? 1 : size.columns();
        double total = 0;
        for (int side = 0; side < 2 * size.cells(); side++) {
            int piece = side / 2;
            double[] others = new double[size.cells()];
            for (int other = 0; other < others.length; other++) {
                int first = side % 2 == 0 ? piece : other;
                int second = side % 2 == 0 ? other : piece;
                others[other] = first == second || (blurred && second == first + next)
                        ? Double.MAX_VALUE
                        : mismatches[first][second];
            }
            Arrays.sort(others);
            total += (others[1] + others[(others.length - 1) / 3]) / 2 - others[0];
        }
        return total * Math.exp(-DEPTH_PENALTY * Math.max(0, beyondSeam));
    }

    /** Takes each side's mean off. A side that is the gutter's colour fits all cuts in the gutter, and proves nothing. */
    private static double[][] centred(double[][] mismatches) {
        int count = mismatches.length;
        double[] ofFirst = new double[count];
        double[] ofSecond = new double[count];
        for (int pair = 0; pair < count * count; pair++) {
            ofFirst[pair / count] += mismatches[pair / count][pair % count] / count;
            ofSecond[pair % count] += mismatches[pair / count][pair % count] / count;
        }
        double[][] centred = new double[count][count];
        for (int pair = 0; pair < count * count; pair++) {
            centred[pair / count][pair % count] =
                    mismatches[pair / count][pair % count] - ofFirst[pair / count] - ofSecond[pair % count];
        }
        return centred;
    }

    private PieceEdge[] sides(double position, double inward) {
        return tiles.stream()
                .map(cell -> new PieceEdge(line(cell, position), line(cell, position + inward), capture))
                .toArray(PieceEdge[]::new);
    }

    private float[] line(Perspective cell, double position) {
        float[] colours = new float[POINTS * Photo.CHANNELS];
        for (int point = 0; point < POINTS; point++) {
            double along = corner + (1 - 2 * corner) * point / (POINTS - 1);
            double u = across ? position : along;
            double v = across ? along : position;
            photo.sample(cell.x(u, v), cell.y(u, v), colours, point * Photo.CHANNELS);
        }
        return colours;
    }
}
