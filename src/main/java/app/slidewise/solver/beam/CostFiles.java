package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The fitted costs of the rankings. They are in the files beside this class, which {@code Fitter} writes. */
final class CostFiles {

    /** The costs that suit a board of more cells than this are not those that suit a smaller one. */
    private static final int MOST_CELLS_UNLESS_LARGE = 64;

    private static final Map<Metric, NeighbourTables> NEIGHBOURS = new ConcurrentHashMap<>();
    private static final Map<String, int[]> PAIRS = new ConcurrentHashMap<>();

    private CostFiles() {}

    static NeighbourTables neighbours(Metric metric) {
        return NEIGHBOURS.computeIfAbsent(metric, key -> new NeighbourTables(read("neighbours-" + key.label())));
    }

    /** By {@link PairTerms} entry. Callers share the array. */
    static int[] pairs(Size size, Metric metric) {
        return PAIRS.computeIfAbsent(pairsFile(size, metric), name -> PairTerms.byEntry(read(name)));
    }

    /** On a board two or three cells wide, tiles can hardly pass each other, and the costs are quite different. */
    static String pairsFile(Size size, Metric metric) {
        String name = "pairs-" + metric.label();
        if (Math.min(size.rows(), size.columns()) <= 3) {
            return name + "-narrow";
        }
        return size.cells() > MOST_CELLS_UNLESS_LARGE ? name + "-large" : name;
    }

    static int[] read(String name) {
        try (InputStream file = Objects.requireNonNull(CostFiles.class.getResourceAsStream(name + ".txt"))) {
            return parse(new String(file.readAllBytes(), StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The costs by term, from the text of their file. */
    static int[] parse(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
