package app.slidewise.scan.jigsaw;

import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.assignment.TileReading;
import app.slidewise.scan.grid.Tiling;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.image.Photo;
import app.slidewise.scan.jigsaw.LayoutSearch.Layout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scrambled picture, rebuilt without the finished one.
 *
 * @param readings one for each home of the gap that the edges leave open, the likeliest first
 * @param support the mean log odds of the joins
 * @param believable whether the grid seems to be a puzzle at all
 */
public record Jigsaw(Grid grid, List<TileReading> readings, double support, boolean believable) {

    public static final int MOST_CELLS = 100;

    /** Larger pieces are reduced to this many pixels a side, which averages out a photo's grain and blur. */
    private static final double LARGEST_PITCH = 160;

    private static final int GAPS_TRIED = 3;

    /** Colours that differ by this many levels, over all channels, are not one colour in different light. */
    private static final double OTHER_COLOUR = 90;

    /** Costs are negative log odds. A layout that costs less than this much more than the best is nearly as good. */
    private static final double DOUBT = 2;

    /** More than a corner's prior, so that the gap's home is never settled by what is usual alone. */
    private static final double OPEN_QUESTION = 3;

    private static final int MOST_GAP_HOMES = 4;

    /** The cost of each unit by which a cell is unlike a gap. */
    private static final double UNLIKE_GAP = 4;

    /** This is a lead, as in {@link Joins}. */
    private static final double POOR_JOIN = -0.1;

    private static final double NEVER = 100;

    /** The layouts that result when one cell is taken for the gap, the cheapest first. */
    private record Attempt(LayoutSearch search, List<Layout> layouts, int gap) {

        Layout best() {
            return layouts.get(0);
        }
    }

    /** Empty when the grid seems to be something else. Print on paper is turned away before the costly search. */
    public static Optional<Jigsaw> find(Photo photo, Tiling tiling) {
        if (new Faces(photo, tiling).sameness() == 1) {
            return Optional.empty();
        }
        Jigsaw whole = rebuild(photo, tiling);
        return !whole.believable()
                ? Optional.empty()
                : Stream.concat(Stream.of(whole), squaresIn(tiling).map(square -> rebuild(photo, square)))
                        .filter(Jigsaw::believable)
                        .max(Comparator.comparingDouble(Jigsaw::support));
    }

    /** A grid that is one line longer than it is wide may be a square board and a strip of what lies beside it. */
    private static Stream<Tiling> squaresIn(Tiling tiling) {
        Size size = tiling.grid().size();
        int side = Math.min(size.columns(), size.rows());
        if (Math.abs(size.columns() - size.rows()) != 1) {
            return Stream.empty();
        }
        double width = (double) side / size.columns();
        double height = (double) side / size.rows();
        Perspective outline = tiling.grid().outline();
        return Stream.of(outline.part(0, 0, width, height), outline.part(1 - width, 1 - height, width, height))
                .map(square -> new Tiling(new Grid(Size.square(side), square), tiling.insetX(), tiling.insetY()));
    }

    public static Jigsaw rebuild(Photo photo, Tiling tiling) {
        Size size = tiling.grid().size();
        double reduction = Math.min(
                1, LARGEST_PITCH * size.columns() / tiling.grid().outline().width());
        Photo small = photo.within((int) Math.ceil(reduction * reduction * photo.width() * photo.height()));
        Grid grid = new Grid(size, tiling.grid().outline().scaled((double) small.width() / photo.width()));
        Tiling scaled = new Tiling(grid, tiling.insetX(), tiling.insetY());
        Capture capture = tiling.isLevel() ? Capture.SCREENSHOT : Capture.PHOTO;
        float[] seam = LooseTiles.seamColour(small, grid);
        List<Perspective> tiles = capture == Capture.PHOTO
                ? LooseTiles.cells(small, scaled, seam)
                : IntStream.range(0, size.cells()).mapToObj(grid::cell).toList();
        Mismatches right = Cuts.mismatches(small, scaled, tiles, capture, true);
        Mismatches below = Cuts.mismatches(small, scaled, tiles, capture, false);
        Faces faces = new Faces(photo, tiling);
        // The gap is plain, and unlike a plain piece of sky it fits nothing.
        double[] unlikeGap = IntStream.range(0, size.cells())
                .mapToDouble(cell -> 1.5 * Math.log(3 + faces.unevenness(cell))
                        - 0.6 * misfit(right.between(), below.between(), cell)
                        - (capture == Capture.PHOTO ? 2 * likeSeams(small, tiles.get(cell), seam) : 0))
                .toArray();
        List<Integer> gaps = IntStream.range(0, size.cells())
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> unlikeGap[cell]))
                .limit(GAPS_TRIED)
                .toList();
        Attempt best = gaps.stream()
                .filter(gap -> unlikeGap[gap] < unlikeGap[gaps.get(0)] + 1.2)
                .map(gap -> {
                    LayoutSearch search =
                            new LayoutSearch(size, Joins.of(right.between(), gap), Joins.of(below.between(), gap), gap);
                    return new Attempt(search, search.best(), gap);
                })
                .min(Comparator.comparingDouble(
                        attempt -> attempt.best().cost() + UNLIKE_GAP * unlikeGap[attempt.gap()]))
                .orElseThrow();
        List<TileReading> readings = best.layouts().stream()
                .filter(layout -> layout.cost() < best.best().cost() + OPEN_QUESTION)
                .limit(MOST_GAP_HOMES)
                .map(layout -> reading(size, best, layout.pieces()))
                .toList();
        Evidence evidence = Evidence.of(size, best.search(), best.best(), best.gap(), right, below);
        return new Jigsaw(tiling.grid(), readings, evidence.support(), evidence.showsAPuzzle(grid, faces));
    }

    /** The mean of a piece's best matches on its two best sides, since even a corner piece has two neighbours. */
    private static double misfit(double[][] right, double[][] below, int piece) {
        double[] best = new double[4];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        for (int other = 0; other < right.length; other++) {
            double[] sides = {right[piece][other], right[other][piece], below[piece][other], below[other][piece]};
            for (int side = 0; other != piece && side < sides.length; side++) {
                best[side] = Math.min(best[side], sides[side]);
            }
        }
        Arrays.sort(best);
        return (best[0] + best[1]) / 2;
    }

    /** A toy's gap shows the same base as its seams do. This is 0 for a cell of another colour, and 1 for the same. */
    private static double likeSeams(Photo photo, Perspective cell, float[] seam) {
        Photo middle = photo.warped(cell.part(0.3, 0.3, 0.4, 0.4), 1, 1);
        double difference = IntStream.range(0, Photo.CHANNELS)
                .mapToDouble(channel -> Math.abs(middle.level(0, 0, channel) - seam[channel]))
                .sum();
        return Math.max(0, 1 - difference / OTHER_COLOUR);
    }

    /** Putting a piece on another's home costs half of what swapping the two would. */
    private static TileReading reading(Size size, Attempt attempt, int[] layout) {
        int count = size.cells();
        double cost = attempt.search().cost(layout);
        double[][] costs = new double[count][count + 1];
        int missing = 0;
        for (int own = 0; own < count; own++) {
            boolean gap = layout[own] == attempt.gap();
            missing = gap ? own : missing;
            costs[layout[own]][count] = gap ? 0 : NEVER;
            for (int home = 0; home < count; home++) {
                int[] swapped = layout.clone();
                swapped[own] = layout[home];
                swapped[home] = layout[own];
                double rise = Math.max(own == home ? 0 : 1e-6, attempt.search().cost(swapped) - cost);
                costs[layout[own]][home] = gap || layout[home] == attempt.gap() ? NEVER : rise / 2;
            }
        }
        TileReading reading = TileReading.cheapest(size, costs, missing, NEVER, DOUBT);
        // A block that is right within itself can be in the wrong place, which no swap of two pieces would show.
        List<List<Double>> joins = attempt.search().joins(layout);
        List<Integer> doubtful = IntStream.range(0, count)
                .filter(cell -> reading.doubtful().contains(cell) || halfArePoor(joins.get(cell)))
                .boxed()
                .toList();
        return new TileReading(reading.puzzle(), doubtful);
    }

    private static boolean halfArePoor(List<Double> leads) {
        return 2 * leads.stream().filter(lead -> lead < POOR_JOIN).count() >= Math.max(1, leads.size());
    }
}
