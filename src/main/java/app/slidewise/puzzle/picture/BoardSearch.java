package app.slidewise.puzzle.picture;

import app.slidewise.puzzle.board.Size;
import app.slidewise.puzzle.picture.FinishedPicture.Matched;
import app.slidewise.puzzle.picture.FoundBoard.Kind;
import app.slidewise.puzzle.picture.grid.GridFinder;
import app.slidewise.puzzle.picture.grid.GridFinder.Candidate;
import app.slidewise.puzzle.picture.grid.Tiling;
import app.slidewise.puzzle.picture.image.Grid;
import app.slidewise.puzzle.picture.image.Perspective;
import app.slidewise.puzzle.picture.image.Photo;
import app.slidewise.puzzle.picture.jigsaw.Jigsaw;
import app.slidewise.puzzle.picture.numbers.NumberReader;
import app.slidewise.puzzle.picture.numbers.NumberedBoard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries each way of reading a photo in turn, the surest first, and decides when a reading is a board at all. */
final class BoardSearch {

    /** Below this likeness, the pieces are not those of the finished picture. */
    private static final double LEAST_LIKENESS = 0.9;

    /** Below this fit, a grid is something else: a gallery, a calendar, a tiled wall. */
    private static final double LEAST_FIT = 0.12;

    private static final double LEAST_SEAM_EVIDENCE = 0.5;
    private static final double MOST_UNEVEN_GAP = 16;
    private static final int JIGSAWS_TRIED = 3;

    /** The share of a given grid's numbers that must be legible for its tiles to count as numbered. */
    private static final double LEAST_LEGIBLE = 0.4;

    private final Photo photo;
    private final @Nullable FinishedPicture picture;
    private final ScanHints hints;

    BoardSearch(Photo photo, @Nullable FinishedPicture picture, ScanHints hints) {
        this.photo = photo;
        this.picture = picture;
        this.hints = hints;
    }

    /** The boards anywhere in the photo, the likeliest first. */
    List<FoundBoard> anywhere() {
        Supplier<List<FoundBoard>> matched = () -> picture != null && hints.pictures() ? matched(picture) : List.of();
        Supplier<List<FoundBoard>> numbered = () -> hints.numbers() ? numbered(NumberReader.find(photo)) : List.of();
        Supplier<List<FoundBoard>> rebuilt = () -> picture == null && hints.pictures() ? rebuilt() : List.of();
        Supplier<List<FoundBoard>> faint = () -> hints.numbers() ? numbered(NumberReader.findFaint(photo)) : List.of();
        return Stream.of(matched, numbered, rebuilt, faint)
                .map(Supplier::get)
                .filter(boards -> !boards.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The best reading of a grid that someone has marked, however poor: they can mend it. */
    Optional<FoundBoard> on(Grid grid) {
        Tiling marked = new Tiling(grid, 0, 0);
        Tiling fitted = Tiling.fitted(photo, grid);
        if (picture != null && hints.pictures()) {
            return picture.match(photo, List.of(marked, fitted)).map(Matched::board);
        }
        Optional<NumberedBoard> numbers = hints.numbers() ? NumberReader.read(photo, grid) : Optional.empty();
        if (!hints.pictures()
                || numbers.filter(board -> board.legibleShare() >= LEAST_LEGIBLE)
                        .isPresent()) {
            return numbered(numbers.stream().toList()).stream().findFirst();
        }
        return grid.size().cells() > Jigsaw.MOST_CELLS
                ? Optional.empty()
                : Optional.of(new FoundBoard(
                        Kind.JIGSAW,
                        fitted.grid(),
                        Jigsaw.rebuild(photo, fitted).reading(),
                        null));
    }

    private static List<FoundBoard> numbered(List<NumberedBoard> boards) {
        return boards.stream()
                .map(board -> new FoundBoard(Kind.NUMBERS, board.grid(), board.reading(), null))
                .toList();
    }

    /** A board that is nearly solved may show no seams, so the whole image is tried as a board too. */
    private List<FoundBoard> matched(FinishedPicture finished) {
        List<Tiling> tilings = new ArrayList<>();
        GridFinder.find(photo).forEach(candidate -> tilings.add(Tiling.fitted(photo, candidate.grid())));
        List<FoundBoard> boards = new ArrayList<>();
        Optional<Matched> best = finished.match(photo, tilings);
        if (best.filter(match -> match.likeness() > FinishedPicture.CONVINCING).isEmpty()) {
            best = Stream.concat(best.stream(), finished.match(photo, wholeImage()).stream())
                    .max(Comparator.comparingDouble(Matched::likeness));
        }
        while (best.isPresent() && best.get().likeness() > LEAST_LIKENESS) {
            FoundBoard board = best.get().board();
            boards.add(board);
            tilings.removeIf(tiling -> tiling.grid().overlaps(board.grid()));
            // A finished picture beside the board matches too, but is no second board.
            best = finished.match(photo, tilings)
                    .filter(match -> !match.board().reading().puzzle().solved());
        }
        return boards;
    }

    private List<Tiling> wholeImage() {
        Size given = hints.size();
        List<Size> sizes = given != null
                ? List.of(given)
                : IntStream.rangeClosed(3, 6).mapToObj(Size::square).toList();
        Perspective trimmed = FinishedPicture.withoutMargins(photo);
        return Stream.of(photo.whole(), trimmed)
                .flatMap(outline -> sizes.stream().map(size -> new Tiling(new Grid(size, outline), 0, 0)))
                .toList();
    }

    private List<FoundBoard> rebuilt() {
        List<FoundBoard> boards = new ArrayList<>();
        int attempts = JIGSAWS_TRIED;
        for (Candidate candidate : GridFinder.find(photo)) {
            if (boards.stream().noneMatch(board -> board.grid().overlaps(candidate.grid())) && attempts-- > 0) {
                Tiling tiling = Tiling.fitted(photo, candidate.grid());
                Jigsaw jigsaw = Jigsaw.rebuild(photo, tiling);
                if (candidate.score()
                                > LEAST_SEAM_EVIDENCE * tiling.grid().size().cells()
                        && jigsaw.fit() > LEAST_FIT
                        && jigsaw.gapUnevenness() < MOST_UNEVEN_GAP) {
                    boards.add(new FoundBoard(Kind.JIGSAW, tiling.grid(), jigsaw.reading(), null));
                }
            }
        }
        return boards;
    }
}
