package app.slidewise.scan.jigsaw;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.jigsaw.LayoutSearch.Layout;
import java.util.List;

/**
 * What tells a scrambled picture from a gallery, a keypad or a tiled wall. Any grid has some best layout.
 *
 * @param fit the share of the layout's joins that are clearly better than their rivals
 * @param support the mean log odds of its joins
 * @param continuity about 1 if the picture runs on across the joins as it does inside the pieces, and 0 if the joins are no
 *     better than any others. Fit and support only compare joins with each other, and strangers have a best match too
 * @param unmoved the share of its joins whose pieces lie side by side already
 * @param gap the cell that was taken for the gap
 */
record Evidence(double fit, double support, double continuity, double unmoved, int gap) {

    private static final double LEAST_FIT = 0.2;

    /** Keys that are cut in halves make oblong pieces, and each half fits its other half. Tiles are seldom oblong. */
    private static final double LEAST_FIT_OF_OBLONGS = 0.35;

    private static final double NEARLY_SQUARE = 1.2;
    private static final double LEAST_SUPPORT = 0.6;
    private static final double LEAST_CONTINUITY = 0.6;

    /** Among few pieces many fit by chance, so these over the number of cells are asked for too. */
    private static final double CHANCE_FIT = 3;

    private static final double CHANCE_SUPPORT = 5;

    private static final double MOST_UNEVEN_GAP = 16;

    /** A gap that has the colour of more cells than this may be an empty cell of a table. */
    private static final double MOST_LIKE_GAP = 0.3;

    /** When more cells than this have one colour, they may be paper or plain tiles. */
    private static final double MOSTLY_PAPER = 0.75;

    /** Joins that are this good make up for either doubt. */
    private static final double STRONG_SUPPORT = 1.75;

    /** Any scene behind a grid of lines fits together as it lies, so such joins prove nothing. Only a gap can. */
    private static final double MOSTLY_UNMOVED = 0.45;

    /** This is a lead, as in {@link Joins}. */
    private static final double CLEAR_JOIN = 0.15;

    static Evidence of(Size size, LayoutSearch search, Layout layout, int gap, Mismatches right, Mismatches below) {
        int[] pieces = layout.pieces();
        double fit = search.joins(pieces).stream()
                .flatMap(List::stream)
                .mapToInt(lead -> lead > CLEAR_JOIN ? 1 : 0)
                .average()
                .orElse(0);
        int joins = 0;
        int unmoved = 0;
        double gain = 0;
        double fullGain = 0;
        for (int home = 0; home < size.cells(); home++) {
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                int next = size.neighbour(home, way);
                if (next == Size.OUTSIDE) {
                    continue;
                }
                joins++;
                unmoved += size.neighbour(pieces[home], way) == pieces[next] ? 1 : 0;
                if (pieces[home] != gap && pieces[next] != gap) {
                    Mismatches axis = way == Direction.RIGHT ? right : below;
                    gain += axis.gain(pieces[home], pieces[next]);
                    fullGain += axis.fullGain(pieces[home], pieces[next]);
                }
            }
        }
        return new Evidence(fit, -layout.cost() / joins, gain / fullGain, (double) unmoved / joins, gap);
    }

    boolean showsAPuzzle(Grid grid, Faces faces) {
        int cells = grid.size().cells();
        Perspective cell = grid.cell(cells / 2);
        boolean oblong = Math.max(cell.width(), cell.height()) > NEARLY_SQUARE * Math.min(cell.width(), cell.height());
        boolean joined = fit > (oblong ? LEAST_FIT_OF_OBLONGS : LEAST_FIT) + CHANCE_FIT / cells
                && support > LEAST_SUPPORT + CHANCE_SUPPORT / cells
                && continuity > LEAST_CONTINUITY;
        boolean looksLikePieces = faces.shareLike(gap) <= MOST_LIKE_GAP && faces.sameness() < MOSTLY_PAPER;
        return joined
                && faces.unevenness(gap) < MOST_UNEVEN_GAP
                && (unmoved > MOSTLY_UNMOVED
                        ? looksLikePieces && !faces.isLikeANeighbour(gap)
                        : looksLikePieces || support > STRONG_SUPPORT);
    }
}
