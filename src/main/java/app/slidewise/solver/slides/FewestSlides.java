package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.MemoryBudget;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.slides.SlideTableCache.TableSet;
import app.slidewise.solver.tables.Tables;
import java.util.OptionalDouble;

/** The engine for the slide metric. Its puzzles are solvable, unsolved and have one goal. Threads may share it. */
public final class FewestSlides {

    /** A word of the {@link LineGraph} holds the tiles of a board up to this size. */
    private static final int MOST_CELLS_FOR_TABLES = 16;

    /** A few hundredths of a second. An easy board is proven within them, and then no table is read or built. */
    private static final long NODES_WITHOUT_TABLES = 1_000_000;

    /** A proof that outlasts this many nodes first gets a good route from a beam, in case it is stopped. */
    private static final long NODES_BEFORE_BEAM = 500_000;

    private static final int QUICK_BEAM_WIDTH = 500;

    /** Beyond the tables, proofs are tried between beams only while the bounds are this close. */
    private static final int PROVABLE_GAP = 12;

    private final SlideTableCache cache;

    public FewestSlides(Tables tables) {
        cache = new SlideTableCache(tables.files(), MemoryBudget.SLIDE_TABLES.bytes());
    }

    /** Improves the bounds until they meet or the budget is spent. */
    public void solve(Puzzle puzzle, SearchBudget budget, SearchBounds bounds) {
        SlideBeams beams = new SlideBeams(puzzle, budget, bounds);
        if (puzzle.size().cells() > MOST_CELLS_FOR_TABLES) {
            approximate(puzzle, budget, bounds, beams);
            return;
        }
        if (!cache.holds(puzzle.goal())) {
            proveWithoutTables(puzzle, budget, bounds, NODES_WITHOUT_TABLES);
            if (bounds.proven() || budget.spent()) {
                return;
            }
        }
        TableSet set = cache.get(puzzle.goal());
        if (!set.ready()) {
            beams.runOne(QUICK_BEAM_WIDTH);
            if (budget.waitsForTables()) {
                budget.awaitTables(set::ready, set::shareBuilt);
            } else {
                beams.run(() -> whetherReady(set, budget), () -> {});
                budget.setTablesBuilt(OptionalDouble.empty());
            }
        }
        if (set.ready()) {
            LineSearch search = new LineSearch(puzzle, set.tables().join(), budget);
            long beamAt = budget.nodes() + NODES_BEFORE_BEAM;
            search.deepen(budget, bounds, () -> budget.nodes() < beamAt);
            if (!bounds.proven() && !budget.spent()) {
                beams.runOne(QUICK_BEAM_WIDTH);
                search.deepen(budget, bounds, () -> true);
            }
        }
    }

    private static boolean whetherReady(TableSet set, SearchBudget budget) {
        if (budget.onLeadThread()) {
            budget.setTablesBuilt(set.shareBuilt());
        }
        return set.ready();
    }

    /** IDA* for a puzzle. Up to 16 cells it waits for tables, unless the budget is cancelled first. */
    public DeepeningSearch prover(Puzzle puzzle, SearchBudget budget) {
        if (puzzle.size().cells() <= MOST_CELLS_FOR_TABLES) {
            TableSet set = cache.get(puzzle.goal());
            budget.awaitTables(set::ready, set::shareBuilt);
            if (set.ready()) {
                return new LineSearch(puzzle, set.tables().join(), budget);
            }
        }
        return new CrossingSearch(puzzle, budget, Long.MAX_VALUE);
    }

    private static void approximate(Puzzle puzzle, SearchBudget budget, SearchBounds bounds, SlideBeams beams) {
        proveWithoutTables(puzzle, budget, bounds, NODES_WITHOUT_TABLES / 20);
        beams.run(() -> false, () -> {
            if (bounds.upperBound() - bounds.lowerBound() <= PROVABLE_GAP) {
                proveWithoutTables(puzzle, budget, bounds, NODES_WITHOUT_TABLES + budget.nodes() / 4);
            }
        });
    }

    private static void proveWithoutTables(Puzzle puzzle, SearchBudget budget, SearchBounds bounds, long mostNodes) {
        CrossingSearch search = new CrossingSearch(puzzle, budget, mostNodes);
        search.deepen(budget, bounds, () -> !search.stopped());
    }
}
