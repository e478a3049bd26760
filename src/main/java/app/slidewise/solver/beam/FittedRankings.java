package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.MemoryBudget;
import app.slidewise.solver.runtime.SearchBudget;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;

/** The rankings for puzzles with one goal. Their costs are in the files beside this class, which {@code Fitter} writes. */
final class FittedRankings implements Beams.Rankings {

    /** Making {@link PairTables} takes about a third of this for each byte. */
    private static final int NANOS_TO_REPAY_A_BYTE = 20;

    private record SizeAndMetric(Size size, Metric metric) {}

    private static final Map<Metric, NeighbourTables> NEIGHBOURS = new ConcurrentHashMap<>();

    private static final LoadingCache<SizeAndMetric, PairTables> PAIRS = Caffeine.newBuilder()
            .softValues()
            .build(key -> new PairTables(key.size(), read(pairsFile(key.size(), key.metric()))));

    private final Metric metric;
    private final SearchBudget budget;

    FittedRankings(Metric metric, SearchBudget budget) {
        this.metric = metric;
        this.budget = budget;
    }

    @Override
    public Ranking of(Puzzle searched, boolean sharp, DoubleSupplier noise) {
        SizeAndMetric key = new SizeAndMetric(searched.size(), metric);
        long bytes = PairTables.bytes(key.size());
        // Pairs give shorter routes on every size, but their tables grow with the fourth power of the cells.
        boolean byPairs = sharp
                && bytes <= MemoryBudget.BEAMS.bytes() / 2
                && (budget.nanosLeft() > bytes * NANOS_TO_REPAY_A_BYTE || PAIRS.getIfPresent(key) != null);
        return byPairs ? new PairRanking(searched, PAIRS.get(key), noise) : byNeighbours(searched, metric, noise);
    }

    static Ranking byNeighbours(Puzzle puzzle, Metric metric, DoubleSupplier noise) {
        NeighbourTables tables =
                NEIGHBOURS.computeIfAbsent(metric, key -> new NeighbourTables(read("neighbours-" + key.label())));
        return new NeighbourRanking(puzzle, metric, tables, noise);
    }

    /** On a board two or three cells wide, tiles can hardly pass each other, and the costs are quite different. */
    static String pairsFile(Size size, Metric metric) {
        return "pairs-" + metric.label() + (Math.min(size.rows(), size.columns()) <= 3 ? "-narrow" : "");
    }

    /** The costs by term, from the text of their file. */
    static int[] parse(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    static int[] read(String name) {
        try (InputStream file = Objects.requireNonNull(FittedRankings.class.getResourceAsStream(name + ".txt"))) {
            return parse(new String(file.readAllBytes(), StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
