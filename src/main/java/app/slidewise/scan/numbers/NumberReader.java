package app.slidewise.scan.numbers;

import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Photo;
import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds boards of numbered tiles by their numbers, since the tiles' own edges may not show: blobs of print, then
 * lattices of like blobs, then the numbers on each lattice.
 */
public final class NumberReader {

    private static final int PIXELS_SEARCHED = 800_000;
    private static final int MOST_BLOBS = 1200;
    private static final int SAMPLED = 5;
    private static final int SAMPLED_ON_KNOWN_GRID = 16;
    private static final int MOST_LATTICES_READ = 16;

    /** Bounds the work on a page of text or a table, whose lattices are large and look like numbers. */
    private static final int MOST_CELLS_READ = 500;

    /** Once a board is found, a second one has its size and shape, or is among the next few lattices. */
    private static final int MOST_FAILURES_AFTER_A_BOARD = 6;

    /** Small numbers stand in the middle of a tile or in a corner. */
    private static final List<NumberPlace> SMALL_NUMBERS = List.of(
            new NumberPlace(0, 0, 0.2),
            new NumberPlace(0, 0, 0.09),
            new NumberPlace(-0.25, -0.25, 0.18),
            new NumberPlace(0.25, -0.25, 0.18),
            new NumberPlace(-0.25, 0.25, 0.18),
            new NumberPlace(0.25, 0.25, 0.18));

    private NumberReader() {}

    /** The boards that show at a moderate resolution, in brightness or else in colour. The largest comes first. */
    public static List<NumberedBoard> find(Photo photo) {
        List<NumberedBoard> boards = find(photo, photo.within(PIXELS_SEARCHED), Channel.BRIGHTNESS);
        for (Channel channel : List.of(Channel.BLUENESS, Channel.REDNESS)) {
            boards = boards.isEmpty() ? find(photo, photo.within(PIXELS_SEARCHED / 3), channel) : boards;
        }
        return boards;
    }

    /** The boards that {@link #find} misses: very small ones, and those whose print is broken up. */
    public static List<NumberedBoard> findFaint(Photo photo) {
        List<NumberedBoard> boards = photo.width() * photo.height() > 1.5 * PIXELS_SEARCHED
                ? find(photo, photo.within(3 * PIXELS_SEARCHED), Channel.BRIGHTNESS)
                : List.of();
        return boards.isEmpty() ? find(photo, photo.within(PIXELS_SEARCHED / 3), Channel.BLURRED) : boards;
    }

    /** The best reading of a known grid, however poor. Empty when its cells show no numbers. */
    public static Optional<NumberedBoard> read(Photo photo, Grid grid) {
        if (grid.size().cells() > Numeral.LARGEST + 1) {
            return Optional.empty();
        }
        LatticeReader whole = new LatticeReader(photo, Lattice.of(grid, NumberPlace.ANYWHERE));
        Optional<NumberedBoard> plain = whole.read(Channel.BRIGHTNESS, SAMPLED_ON_KNOWN_GRID);
        if (plain.filter(NumberedBoard::certain).isPresent()) {
            return plain;
        }
        // These also find stray shapes in a picture, so only a plausible board counts.
        List<Optional<NumberedBoard>> others = new ArrayList<>();
        others.add(whole.read(Channel.REDNESS, SAMPLED));
        others.add(whole.read(Channel.BLUENESS, SAMPLED));
        others.add(whole.readMiddles(SAMPLED));
        for (NumberPlace place : SMALL_NUMBERS) {
            others.add(new LatticeReader(photo, Lattice.of(grid, place)).read(Channel.BRIGHTNESS, SAMPLED));
        }
        return Stream.concat(
                        plain.stream(),
                        others.stream().flatMap(Optional::stream).filter(NumberedBoard::plausible))
                .max(Comparator.comparingDouble(NumberedBoard::evidence));
    }

    /**
     * Upright digits are searched first. That leaves out most of a pattern, a picture or a page of text, whose lattices
     * would use up the search. A board that is turned is found among all the blobs.
     */
    private static List<NumberedBoard> find(Photo photo, Photo searched, Channel channel) {
        float scale = (float) photo.width() / searched.width();
        GrayU8 gray = channel.of(searched);
        List<Blob> blobs = StableRegions.in(gray, MOST_BLOBS);
        List<Blob> digits =
                blobs.stream().filter(blob -> Numeral.isUpright(gray, blob)).toList();
        List<NumberedBoard> boards = new ArrayList<>();
        for (List<Blob> marks : List.of(digits, blobs)) {
            List<NumberSpot> spots =
                    NumberSpot.of(marks.stream().map(blob -> blob.scaled(scale)).toList());
            addBoards(photo, LatticeFinder.among(spots), channel, boards);
        }
        List<Blob> crowd = digits.stream().map(blob -> blob.scaled(scale)).toList();
        boards.removeIf(board -> Refutation.byTheCrowd(
                board, crowd, blob -> Numeral.of(gray, blob.scaled(1 / scale)).isUnmistakable()));
        return distinct(boards);
    }

    private static void addBoards(Photo photo, List<Lattice> lattices, Channel channel, List<NumberedBoard> boards) {
        List<Grid> tried = new ArrayList<>();
        int attempts = boards.isEmpty() ? MOST_LATTICES_READ : MOST_FAILURES_AFTER_A_BOARD;
        int cellsRead = 0;
        for (Lattice lattice : lattices) {
            Grid grid = lattice.grid(lattice.windows().get(0));
            if (boards.stream()
                            .anyMatch(board -> board.certain() && board.grid().overlaps(grid))
                    || tried.stream().filter(grid::coincides).count() >= 2) {
                continue;
            }
            boolean twin = boards.stream().anyMatch(board -> board.grid().resembles(grid));
            if (cellsRead > MOST_CELLS_READ || (!twin && attempts-- <= 0)) {
                continue;
            }
            tried.add(grid);
            LatticeReader reader = new LatticeReader(photo, lattice);
            Optional<NumberedBoard> board = reader.read(channel, SAMPLED).filter(NumberedBoard::plausible);
            cellsRead += reader.cellsRead();
            if (board.isPresent()) {
                boards.add(board.get());
                attempts = MOST_FAILURES_AFTER_A_BOARD;
            }
        }
    }

    /**
     * The best reading of each place. Of two boards of about one size, the upper or left one comes first, unless it is in
     * order and so likelier the goal.
     */
    private static List<NumberedBoard> distinct(List<NumberedBoard> boards) {
        List<NumberedBoard> kept = new ArrayList<>();
        boards.sort(Comparator.comparingDouble(NumberedBoard::evidence).reversed());
        for (NumberedBoard board : boards) {
            if (kept.stream().noneMatch(other -> other.grid().overlaps(board.grid()))) {
                kept.add(board);
            }
        }
        Optional<Grid> widest = kept.stream()
                .map(NumberedBoard::grid)
                .max(Comparator.comparingDouble(grid -> grid.outline().width()));
        kept.sort(Comparator.comparing((NumberedBoard board) -> isLesser(board.grid(), widest.orElseThrow()))
                .thenComparingDouble(board -> board.grid().outline().x(0.5, 0.5)
                        + board.grid().outline().y(0.5, 0.5)));
        if (kept.size() > 1 && kept.get(0).isGoalOf(kept.get(1))) {
            Collections.swap(kept, 0, 1);
        }
        return kept;
    }

    private static boolean isLesser(Grid grid, Grid widest) {
        return grid.outline().width() < 0.85 * widest.outline().width() && !grid.resembles(widest);
    }
}
