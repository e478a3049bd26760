package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.beam.PairTableCache.SizeAndMetric;
import app.slidewise.solver.runtime.MemoryBudget;
import app.slidewise.solver.runtime.SearchBudget;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;

/** The rankings for puzzles with one goal. Their costs are in the files beside this class, which {@code Fitter} writes. */
final class FittedRankings implements Beams.Rankings {

    /** Pairs beat neighbours even in a small part of the time, so making their tables may take most of it. */
    private static final double SHARE_FOR_TABLES = 2.0 / 3;

    /** The costs that suit a board of more cells than this are not those that suit a smaller one. */
    private static final int MOST_CELLS_UNLESS_LARGE = 64;

    private static final Map<Metric, NeighbourTables> NEIGHBOURS = new ConcurrentHashMap<>();

    private static final PairTableCache PAIRS = new PairTableCache(MemoryBudget.PAIR_TABLES.bytes());

    private final SizeAndMetric key;
    private final SearchBudget budget;
    private final long nanosKept;

    FittedRankings(Size size, Metric metric, SearchBudget budget) {
        key = new SizeAndMetric(size, metric);
        this.budget = budget;
        nanosKept = (long) (budget.nanosLeft() * (1 - SHARE_FOR_TABLES));
    }

    @Override
    public Ranking of(Puzzle searched, boolean sharp, DoubleSupplier noise) {
        Optional<PairTables> pinned = sharp && worthTables() ? PAIRS.pin(key) : Optional.empty();
        Optional<Ranking> byPairs = Optional.empty();
        try {
            byPairs = pinned.filter(tables -> tables.complete(() -> budget.checkIn(0) && nanosForTables() > 0))
                    .map(tables -> new PairRanking(searched, tables, noise));
        } finally {
            if (pinned.isPresent() && byPairs.isEmpty()) {
                PAIRS.unpin(key);
            }
        }
        return byPairs.orElseGet(() -> byNeighbours(searched, key.metric(), noise));
    }

    @Override
    public void release(Ranking ranking) {
        if (ranking instanceof PairRanking) {
            PAIRS.unpin(key);
        }
    }

    /** A search adds to any tables that an earlier one began, so that a run of short searches completes them. */
    private boolean worthTables() {
        return PAIRS.holds(key)
                || PairTables.nanosToMake(key.size()) / Math.max(1, budget.threads()) < nanosForTables();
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
        String name = "pairs-" + metric.label();
        if (Math.min(size.rows(), size.columns()) <= 3) {
            return name + "-narrow";
        }
        return size.cells() > MOST_CELLS_UNLESS_LARGE ? name + "-large" : name;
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
