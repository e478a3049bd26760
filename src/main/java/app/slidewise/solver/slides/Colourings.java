package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The ways in which the tables of one shape colour its tiles. Each is a word of the {@link LineGraph}. */
final class Colourings {

    /** For a 4x4 whose target is an outer row. Three colourings that complement each other, and their transposes. */
    private static final List<String> FIFTEEN_PUZZLE = List.of(
            "000011112222333",
            "012301230123012",
            "000112213221333",
            "013302230221113",
            "001122112233233",
            "022202231133113");

    /** Each orders the cells by their row and column; the order is then cut into four bands. */
    private static final List<IntBinaryOperator> BANDS = List.of(
            (row, column) -> column,
            (row, column) -> row,
            (row, column) -> row + column,
            (row, column) -> column - row,
            (row, column) -> column % 4,
            (row, column) -> 2 * (column / 2 % 2) + row / 2 % 2);

    private Colourings() {}

    /** The colourings for a target with its gap in this row, the most useful first. */
    static List<Integer> of(Size size, int targetRow) {
        if (size.equals(Size.square(4)) && targetRow == 3) {
            return FIFTEEN_PUZZLE.stream().map(Colourings::parse).toList();
        }
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, size.cells()).boxed().toList());
        cells.remove(Integer.valueOf(size.cell(targetRow, size.columns() - 1)));
        return BANDS.stream().map(order -> bands(size, cells, order)).distinct().toList();
    }

    static int parse(String digits) {
        return Integer.parseInt(new StringBuilder(digits).reverse().toString(), ColourRanks.COLOURS);
    }

    private static int bands(Size size, List<Integer> cells, IntBinaryOperator order) {
        List<Integer> sorted = cells.stream()
                .sorted(Comparator.comparingInt(cell -> order.applyAsInt(size.row(cell), size.column(cell))))
                .toList();
        int word = 0;
        for (int i = 0; i < sorted.size(); i++) {
            word |= (i * ColourRanks.COLOURS / sorted.size()) << (2 * cells.indexOf(sorted.get(i)));
        }
        return word;
    }
}
