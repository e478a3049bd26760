package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.beam.PairTableCache.SizeAndMetric;
import app.slidewise.solver.runtime.MemoryBudget;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/** The rankings for puzzles with one goal. It chooses pairs where their tables fit, and neighbours otherwise. */
final class FittedRankings implements Beams.Rankings {

    /** Pairs beat neighbours even in a small part of the time, so making their tables may take most of it. */
    private static final double SHARE_FOR_TABLES = 2.0 / 3;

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
        Optional<Ranking> byPairs = Optional.empty();
        if (sharp && worthTables() && PAIRS.pin(key)) {
            try {
                PairTables tables = PAIRS.pinned(key);
                if (tables.complete(() -> budget.checkIn(0) && nanosForTables() > 0)) {
                    byPairs = Optional.of(new PairRanking(searched, tables, noise));
                }
            } finally {
                if (byPairs.isEmpty()) {
                    PAIRS.unpin(key);
                }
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
        return new NeighbourRanking(puzzle, metric, CostFiles.neighbours(metric), noise);
    }
}
