package app.slidewise.scan;

import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.FinishedPicture.Matched;
import app.slidewise.scan.ScannedBoard.Kind;
import app.slidewise.scan.grid.GridFinder;
import app.slidewise.scan.grid.GridFinder.Candidate;
import app.slidewise.scan.grid.Tiling;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.image.Photo;
import app.slidewise.scan.jigsaw.Jigsaw;
import app.slidewise.scan.numbers.NumberReader;
import app.slidewise.scan.numbers.NumberedBoard;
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
    private static final double LEAST_LIKENESS = 0.8;

    private static final double LEAST_SEAM_EVIDENCE = 0.5;

    /** No print confirms a jigsaw, so its seams must be plainer. Any image has a few lines that make a small grid. */
    private static final double LEAST_SEAM_EVIDENCE_OF_JIGSAW = 0.75;

    private static final double CHANCE_SEAM_EVIDENCE = 3;

    private static final int GRIDS_TRIED = 2;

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
    List<ScannedBoard> anywhere() {
        Supplier<List<ScannedBoard>> matched = () -> picture != null && hints.pictures() ? matched(picture) : List.of();
        Supplier<List<ScannedBoard>> numbered = () -> hints.numbers() ? numbered(NumberReader.find(photo)) : List.of();

        Supplier<List<ScannedBoard>> faint =
                () -> hints.numbers() ? numbered(NumberReader.findFaint(photo)) : List.of();
        return Stream.of(matched, numbered, this::bySeams, faint)
                .map(Supplier::get)
                .filter(boards -> !boards.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /**
     * The best reading of a grid that someone has marked, however poor, as they can mend it. But it must have a gap, and
     * its pieces must be those of the finished picture, if there is one.
     */
    Optional<ScannedBoard> on(Grid grid) {
        Tiling marked = new Tiling(grid, 0, 0);
        Tiling fitted = Tiling.fitted(photo, grid);
        if (picture != null && hints.pictures()) {
            return picture.match(photo, List.of(marked, fitted))
                    .filter(match -> match.likeness() > LEAST_LIKENESS)
                    .map(Matched::board);
        }
        Optional<NumberedBoard> numbers = hints.numbers() ? NumberReader.read(photo, grid) : Optional.empty();
        if (!hints.pictures()
                || numbers.filter(board -> board.legibleShare() >= LEAST_LEGIBLE)
                        .isPresent()) {
            return numbered(numbers.filter(NumberedBoard::gapSeen).stream().toList()).stream()
                    .findFirst();
        }
        return grid.size().cells() > Jigsaw.MOST_CELLS
                ? Optional.empty()
                : Optional.of(rebuilt(Jigsaw.rebuild(photo, fitted)));
    }

    private static ScannedBoard rebuilt(Jigsaw jigsaw) {
        return new ScannedBoard(Kind.JIGSAW, jigsaw.grid(), jigsaw.readings(), null);
    }

    private static List<ScannedBoard> numbered(List<NumberedBoard> boards) {
        return boards.stream()
                .map(board -> new ScannedBoard(Kind.NUMBERS, board.grid(), List.of(board.reading()), null))
                .toList();
    }

    /** A board that is nearly solved may show no seams, so the whole image is tried as a board too. */
    private List<ScannedBoard> matched(FinishedPicture finished) {
        List<Tiling> tilings = new ArrayList<>();
        GridFinder.find(photo).forEach(candidate -> tilings.add(Tiling.fitted(photo, candidate.grid())));
        List<ScannedBoard> boards = new ArrayList<>();
        Optional<Matched> best = finished.match(photo, tilings);
        if (best.filter(match -> match.likeness() > FinishedPicture.CONVINCING).isEmpty()) {
            best = Stream.concat(best.stream(), finished.match(photo, wholeImage()).stream())
                    .max(Comparator.comparingDouble(Matched::likeness));
        }
        while (best.isPresent() && isBelievable(best.get())) {
            ScannedBoard board = best.get().board();
            boards.add(board);
            tilings.removeIf(tiling -> tiling.grid().overlaps(board.grid()));
            // A finished picture beside the board matches too, but is no second board.
            best = finished.match(photo, tilings)
                    .filter(match -> !match.board().reading().puzzle().solved());
        }
        return boards;
    }

    /** Many doubts are believable only when the rest matches closely, as when a picture is mostly sky. */
    private static boolean isBelievable(Matched match) {
        double doubts = (double) match.board().reading().doubtful().size()
                / match.board().grid().size().cells();
        return match.likeness() > LEAST_LIKENESS + 1.5 * doubts;
    }

    private static boolean hasPlainSeams(Candidate candidate) {
        return candidate.score()
                > LEAST_SEAM_EVIDENCE_OF_JIGSAW * candidate.grid().size().cells() + CHANCE_SEAM_EVIDENCE;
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

    /** Seams also show where numbers are that were too faint to be found by themselves. */
    private List<ScannedBoard> bySeams() {
        List<ScannedBoard> boards = new ArrayList<>();
        int attempts = GRIDS_TRIED;
        for (Candidate candidate : GridFinder.find(photo)) {
            Grid grid = candidate.grid();
            boolean seamed =
                    candidate.score() > LEAST_SEAM_EVIDENCE * grid.size().cells();
            if (seamed && boards.stream().noneMatch(board -> board.grid().overlaps(grid)) && attempts-- > 0) {
                Tiling tiling = Tiling.fitted(photo, grid);
                Optional<NumberedBoard> numbers =
                        hints.numbers() ? NumberReader.read(photo, tiling.grid()) : Optional.empty();
                if (numbers.filter(board -> board.legibleShare() >= LEAST_LEGIBLE)
                        .isPresent()) {
                    boards.addAll(numbered(
                            numbers.filter(NumberedBoard::plausible).stream().toList()));
                } else if (picture == null && hints.pictures() && hasPlainSeams(candidate)) {
                    Jigsaw.find(photo, tiling).map(BoardSearch::rebuilt).ifPresent(boards::add);
                }
            }
        }
        return boards;
    }
}
