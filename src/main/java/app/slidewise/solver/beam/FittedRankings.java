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
import org.jspecify.annotations.Nullable;

/** The rankings for puzzles with one goal. Their costs are in the files beside this class, which {@code Fitter} writes. */
final class FittedRankings implements Beams.Rankings {

    /** Pairs beat neighbours even in a small part of the time, so making their tables may take most of it. */
    private static final double SHARE_FOR_TABLES = 2.0 / 3;

    /** The costs that suit a board of more cells than this are not those that suit a smaller one. */
    private static final int MOST_CELLS_UNLESS_LARGE = 64;

    private record SizeAndMetric(Size size, Metric metric) {}

    private static final Map<Metric, NeighbourTables> NEIGHBOURS = new ConcurrentHashMap<>();

    private static final LoadingCache<SizeAndMetric, PairTables> PAIRS = Caffeine.newBuilder()
            .softValues()
            .maximumWeight(MemoryBudget.PAIR_TABLES.bytes())
            .weigher((SizeAndMetric key, PairTables tables) -> (int) PairTables.bytes(key.size()))
            .build(key -> new PairTables(key.size(), read(pairsFile(key.size(), key.metric()))));

    private final SizeAndMetric key;
    private final SearchBudget budget;
    private final long nanosKept;

    /** The cache may drop tables that this search will want again. */
    private volatile @Nullable PairTables held;

    FittedRankings(Size size, Metric metric, SearchBudget budget) {
        key = new SizeAndMetric(size, metric);
        this.budget = budget;
        nanosKept = (long) (budget.nanosLeft() * (1 - SHARE_FOR_TABLES));
    }

    @Override
    public Ranking of(Puzzle searched, boolean sharp, DoubleSupplier noise) {
        PairTables tables = sharp ? pairTables() : null;
        return tables != null && tables.complete(() -> budget.checkIn(0) && nanosForTables() > 0)
                ? new PairRanking(searched, tables, noise)
                : byNeighbours(searched, key.metric(), noise);
    }

    /** Tables that some search has begun, or new ones if there is room and time. They grow with the cells to the fourth. */
    private @Nullable PairTables pairTables() {
        if (held == null && PairTables.bytes(key.size()) <= MemoryBudget.PAIR_TABLES.bytes()) {
            boolean inTime = PairTables.nanosToMake(key.size()) / Math.max(1, budget.threads()) < nanosForTables();
            held = inTime ? PAIRS.get(key) : PAIRS.getIfPresent(key);
        }
        return held;
    }

    private long nanosForTables() {
        return budget.nanosLeft() - nanosKept;
    }

    static Ranking byNeighbours(Puzzle puzzle, Metric metric, DoubleSupplier noise) {
        NeighbourTables tables =
                NEIGHBOURS.computeIfAbsent(metric, key -> new NeighbourTables(read("neighbours-" + key.label())));
        return new NeighbourRanking(puzzle, metric, tables, noise);
    }

    /** On a board two or three cells wide, tiles can hardly pass each other, and the costs are quite different. */
    static String pairsFile(Size size, Metric metric) {
        String shape = Math.min(size.rows(), size.columns()) <= 3
                ? "-narrow"
                : size.cells() > MOST_CELLS_UNLESS_LARGE ? "-large" : "";
        return "pairs-" + metric.label() + shape;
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
