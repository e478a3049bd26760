package app.slidewise.scan.numbers;

import static java.util.Objects.requireNonNull;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.assignment.TileReading;
import app.slidewise.scan.image.Perspective;
import georegression.struct.point.Point2D_F64;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells a puzzle from other grids of numbers. A reading gives every number to some cell, so it can make a board of almost
 * any grid. Glare and wear leave a tile unreadable, but they do not print a wrong number on it.
 */
final class Refutation {

    /** Stands for a cell that bears no number plainly. */
    static final int UNCLEAR = -1;

    /** One plain number in so many cells may still have been misread. */
    private static final int CELLS_PER_MISREADING = 15;

    /** A timer or a move counter may happen to continue a board's rows. A small board is too likely by chance for that. */
    private static final int CELLS_PER_NUMBER_AROUND = 8;

    /**
     * How probable a number on the gap may be. Less is allowed if the gap is in doubt, or if it is the one number that no
     * tile bears, which would complete the grid.
     */
    private static final double ANY_ON_GAP = 0.55;

    private static final double SUSPECT_ON_GAP = 0.3;

    /** So many digits besides a board's own, within so many cells of it, are a crowd. */
    private static final int CROWD = 4;

    private static final double CROWD_REACH = 1.7;
    private static final int MOST_CELLS_BY_CHANCE = 12;

    /** As a share of the other cells' mean. Glare over one of a row's two tiles leaves a half. */
    private static final double LEAST_RIM_AGREEMENT = 0.4;

    private static final int WEEK = 7;
    private static final int[] CALCULATOR = {7, 8, 9, 4, 5, 6, 1, 2, 3};

    private Refutation() {}

    /**
     * Whether the cell that was read as the gap is a printed tile. Numbers in order with one unread are taken for a full
     * grid too, since a puzzle seldom leaves out any number but its last.
     *
     * @param probabilities of each number on that cell
     * @param numerals those on that cell. A sure one counts even far from its place, as when the lattice is askew
     */
    static boolean byItsGap(NumberedBoard board, double[] probabilities, List<Numeral> numerals, Print print) {
        Puzzle puzzle = board.reading().puzzle();
        int missing = puzzle.goal().gap() + 1;
        double allowed = board.reading().doubtful().contains(puzzle.board().gap()) ? SUSPECT_ON_GAP : ANY_ON_GAP;
        return Arrays.stream(probabilities, 1, Print.BLANK).anyMatch(probability -> probability > allowed)
                || (missing <= Numeral.LARGEST && probabilities[missing] > SUSPECT_ON_GAP)
                || numerals.stream().anyMatch(numeral -> print.suits(numeral.box()) && numeral.isUnmistakable())
                || (puzzle.solved() && missing < puzzle.size().cells());
    }

    /**
     * Whether the print inside a grid contradicts its reading.
     *
     * @param printed the number that each cell plainly bears, or {@link #UNCLEAR}
     */
    static boolean byItsCells(NumberedBoard board, int[] printed) {
        long wrong = board.illegible().stream()
                .filter(cell -> printed[cell] != UNCLEAR)
                .count();
        return wrong > printed.length / CELLS_PER_MISREADING
                || isCalculator(board.reading().puzzle())
                || countsUpAndStops(board)
                || runsInWeeks(board);
    }

    /**
     * Whether an outer row or column is far less legible than the rest. It is then a heading, a row of signs or the table
     * beneath, and the reading has filled it with the numbers that were left.
     *
     * @param agreement by cell, the probability of the number that it was given
     */
    static boolean byItsRim(NumberedBoard board, double[] agreement) {
        Size size = board.grid().size();
        int gap = board.reading().puzzle().board().gap();
        return Stream.of(Direction.values()).anyMatch(side -> {
            Map<Boolean, Double> means = IntStream.range(0, size.cells())
                    .filter(cell -> cell != gap)
                    .boxed()
                    .collect(Collectors.partitioningBy(
                            cell -> size.neighbour(cell, side) == Size.OUTSIDE,
                            Collectors.averagingDouble(cell -> agreement[cell])));
            return requireNonNull(means.get(true)) < LEAST_RIM_AGREEMENT * requireNonNull(means.get(false));
        });
    }

    /** Whether the grid is part of a larger one, given the numbers that stand plainly in the cells around it. */
    static boolean byItsSurroundings(NumberedBoard board, List<Integer> around) {
        int cells = board.grid().size().cells();
        return around.size() > cells / CELLS_PER_NUMBER_AROUND || around.contains(cells);
    }

    /**
     * Whether a small board stands in a crowd of like digits. Among a sudoku's many ways to pick nine cells, some make a
     * board. A flawless one may be one of several on a worksheet, or lie on a pattern of rings and strokes, so only
     * unmistakable digits between its own count against it.
     *
     * @param digits all upright ones in the image
     */
    static boolean byTheCrowd(NumberedBoard board, List<Blob> digits, Predicate<Blob> unmistakable) {
        Size size = board.grid().size();
        boolean flawless = board.reading().doubtful().isEmpty() && Math.min(size.columns(), size.rows()) > 2;
        if (size.cells() > MOST_CELLS_BY_CHANCE) {
            return false;
        }
        Perspective outline = board.grid().outline();
        double[] heights =
                within(outline, digits).mapToDouble(Blob::height).sorted().toArray();
        double reach = flawless ? 0 : CROWD_REACH;
        double across = reach / size.columns();
        double down = reach / size.rows();
        long alike = within(outline.part(-across, -down, 1 + 2 * across, 1 + 2 * down), digits)
                .filter(digit ->
                        heights.length > 0 && Math.abs(Math.log(digit.height() / heights[heights.length / 2])) < 0.2)
                .filter(digit -> !flawless || unmistakable.test(digit))
                .count();
        int own = size.cells() - 1 + Math.max(0, size.cells() - 10);
        return alike >= own + CROWD;
    }

    private static Stream<Blob> within(Perspective area, List<Blob> blobs) {
        return blobs.stream().filter(blob -> area.contains(new Point2D_F64(blob.x(), blob.y())));
    }

    /** Its keys pass for a scramble when glare hides one of them. */
    private static boolean isCalculator(Puzzle puzzle) {
        Board board = puzzle.board();
        return board.size().cells() == CALCULATOR.length
                && IntStream.range(0, CALCULATOR.length)
                        .filter(cell -> cell != board.gap())
                        .allMatch(cell -> puzzle.goal().cellOf(board.tileAt(cell)) + 1 == CALCULATOR[cell]);
    }

    /** In a calendar, most numbers are 7 more than the one above. Of puzzles, only a solved one with 7 columns is like that. */
    private static boolean runsInWeeks(NumberedBoard board) {
        Size size = board.grid().size();
        int columns = size.columns();
        TileReading reading = board.reading();
        long weeksApart = IntStream.range(columns, size.cells())
                .filter(cell -> reading.columnOf(cell) == reading.columnOf(cell - columns) + WEEK)
                .count();
        return size.rows() < WEEK && columns > 3 && 2 * weeksApart > size.cells() - columns;
    }

    /** A calendar's numbers end before its cells do, so all that the reading has to invent are the highest. */
    private static boolean countsUpAndStops(NumberedBoard board) {
        TileReading reading = board.reading();
        List<Integer> invented = board.illegible().stream()
                .map(reading.puzzle().board()::tileAt)
                .filter(tile -> tile != Board.GAP)
                .toList();
        return invented.size() > 1
                && Collections.min(invented) >= board.grid().size().cells() - invented.size() - 1;
    }
}
