package app.slidewise.scan.grid;

import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.image.Photo;
import georegression.struct.point.Point2D_F64;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.mult.VectorVectorMult_DDRM;

/**
 * A grid that lies on the middle of its seams.
 *
 * @param insetX half the width of an upright seam, as a share of a cell
 * @param insetY the same for a level seam
 */
public record Tiling(Grid grid, double insetX, double insetY) {

    /** The pixels to a cell in each round. The last is lowered to the photo's own. */
    private static final int[] PITCHES = {40, 48, 96};

    /** A grid whose corners are this near a rectangle's, in cells, is on a screenshot, and exactly level. */
    private static final double LEVEL = 0.02;

    /** One that is this near may be too. Beside the gap a seam has one edge only, which pulls a small grid askew. */
    private static final double NEARLY_LEVEL = 0.08;

    /** A free grid follows the seams a little better even on a screenshot, so a level one needs only this share of its fit. */
    private static final double LEVEL_ALLOWANCE = 0.85;

    /** A small change of perspective has eight unknowns. */
    private static final int TERMS = 8;

    /** Those of them that turn, shear or tilt a grid, and so must be 0 for a level one. */
    private static final int[] SLANTING_TERMS = {2, 4, 6, 7};

    /** Moves a grid that is up to a fifth of a cell off onto the seams. Where none show, it stays. */
    public static Tiling fitted(Photo photo, Grid rough) {
        Tiling free = fitted(photo, rough, false);
        if (free.isLevel() || slant(free.grid()) > NEARLY_LEVEL) {
            return free;
        }
        Tiling level = fitted(photo, levelled(free.grid()), true);
        return level.sharpness(photo) > LEVEL_ALLOWANCE * free.sharpness(photo) ? level : free;
    }

    private static Tiling fitted(Photo photo, Grid rough, boolean keepLevel) {
        Size size = rough.size();
        double own = Math.max(PITCHES[1], rough.cell(0).width());
        Tiling tiling = new Tiling(rough, 0, 0);
        for (int pitch : PITCHES) {
            List<SeamProfiles> seams = SeamProfiles.of(photo, tiling.grid(), (int) Math.min(pitch, own));
            Grid centred = new Grid(
                    size,
                    corrected(tiling.grid(), seams, keepLevel)
                            .part(
                                    seams.get(0).middle() / size.columns(),
                                    seams.get(1).middle() / size.rows(),
                                    1,
                                    1));
            tiling = new Tiling(
                    slant(centred) < LEVEL ? levelled(centred) : centred,
                    seams.get(0).halfWidth(),
                    seams.get(1).halfWidth());
        }
        return tiling;
    }

    private double sharpness(Photo photo) {
        return SeamProfiles.of(photo, grid, PITCHES[2]).stream()
                .mapToDouble(SeamProfiles::sharpness)
                .sum();
    }

    private static Grid levelled(Grid grid) {
        List<Point2D_F64> corners = grid.outline().corners();
        double left = (corners.get(0).x + corners.get(3).x) / 2;
        double top = (corners.get(0).y + corners.get(1).y) / 2;
        double right = (corners.get(1).x + corners.get(2).x) / 2;
        double bottom = (corners.get(2).y + corners.get(3).y) / 2;
        return new Grid(grid.size(), Perspective.rectangle(left, top, right - left, bottom - top));
    }

    /** The furthest that a corner is from an upright rectangle's, in cells. */
    private static double slant(Grid grid) {
        List<Point2D_F64> corners = grid.outline().corners();
        List<Point2D_F64> level = levelled(grid).outline().corners();
        return IntStream.range(0, 4)
                        .mapToDouble(at -> level.get(at).distance(corners.get(at)))
                        .max()
                        .orElseThrow()
                / grid.cell(0).width();
    }

    /** Whether the grid is an upright rectangle, as a screenshot's is and a photo's almost never. */
    public boolean isLevel() {
        List<Point2D_F64> corners = grid.outline().corners();
        return IntStream.range(0, 4).allMatch(at -> {
            Point2D_F64 from = corners.get(at);
            Point2D_F64 to = corners.get((at + 1) % 4);
            return Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) < 0.01;
        });
    }

    /** The part of a cell that its tile covers. */
    public Perspective face(int cell) {
        return grid.cell(cell).part(insetX, insetY, 1 - 2 * insetX, 1 - 2 * insetY);
    }

    public Tiling turned(int quarters) {
        return quarters % 2 == 0
                ? new Tiling(grid.turned(quarters), insetX, insetY)
                : new Tiling(grid.turned(quarters), /* insetX= */ insetY, /* insetY= */ insetX);
    }

    /** Fits a change of perspective to how far each stretch of seam is off, by reweighted least squares. */
    private static Perspective corrected(Grid grid, List<SeamProfiles> seams, boolean keepLevel) {
        DMatrixRMaj change = new DMatrixRMaj(TERMS, 1);
        for (double scale : new double[] {0.2, 0.06, 0.03, 0.015, 0.01}) {
            DMatrixRMaj normal = CommonOps_DDRM.identity(TERMS);
            CommonOps_DDRM.scale(0.01, normal);
            if (keepLevel) {
                IntStream.of(SLANTING_TERMS).forEach(term -> normal.set(term, term, 1e9));
            }
            DMatrixRMaj sums = new DMatrixRMaj(TERMS, 1);
            for (int axis = 0; axis < 2; axis++) {
                int tiles = axis == 0 ? grid.size().columns() : grid.size().rows();
                for (SeamProfiles.Offset offset : seams.get(axis).offsets()) {
                    DMatrixRMaj terms = axis == 0
                            ? terms(0, offset.seam(), offset.along())
                            : terms(1, offset.along(), offset.seam());
                    double miss = (offset.cells() - tiles * CommonOps_DDRM.dot(terms, change)) / scale;
                    double weight = offset.weight() / (1 + miss * miss);
                    VectorVectorMult_DDRM.rank1Update(weight, normal, terms, terms);
                    CommonOps_DDRM.addEquals(sums, weight * offset.cells() / tiles, terms);
                }
            }
            CommonOps_DDRM.solve(normal, sums, change);
        }
        List<Point2D_F64> moved = Perspective.rectangle(0, 0, 1, 1).corners().stream()
                .map(corner -> grid.outline()
                        .at(
                                corner.x + CommonOps_DDRM.dot(terms(0, corner.x, corner.y), change),
                                corner.y + CommonOps_DDRM.dot(terms(1, corner.x, corner.y), change)))
                .toList();
        return Perspective.onto(moved);
    }

    /** How a point of the unit square moves along one axis with each unknown. */
    private static DMatrixRMaj terms(int axis, double u, double v) {
        double x = u - 0.5;
        double y = v - 0.5;
        return new DMatrixRMaj(
                axis == 0
                        ? new double[] {1, x, y, 0, 0, 0, x * x, x * y}
                        : new double[] {0, 0, 0, 1, x, y, x * y, y * y});
    }
}
