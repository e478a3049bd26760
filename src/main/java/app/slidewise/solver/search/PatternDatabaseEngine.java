package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.beam.Beams;
import app.slidewise.solver.ida.IdaSearch;
import app.slidewise.solver.large.LowerBound;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.Engine;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.tables.Tables;

/** The fewest moves to a single goal, on a board that has tables. */
record PatternDatabaseEngine(Tables tables) implements Engine.Prover {

    @Override
    public void solve(Puzzle puzzle, SearchBudget budget, SearchBounds bounds) {
        try (AnytimeSearch search = new AnytimeSearch(puzzle, tables, budget, bounds)) {
            search.solve();
        }
    }

    /** As {@link #solve}, with beams alone, until no wider one fits in the time or the memory. */
    void shorten(Puzzle puzzle, SearchBudget budget, SearchBounds bounds) {
        new Beams(puzzle, RowByRow::route, budget, bounds).widenTo(Integer.MAX_VALUE);
    }

    @Override
    public int firstBound(Puzzle puzzle) {
        return LowerBound.of(puzzle);
    }

    @Override
    public DeepeningSearch prover(Puzzle puzzle, Route opening, SearchBudget budget) {
        return IdaSearch.forwards(puzzle, opening, tables, budget);
    }

    /**
     * Iterates in both directions, level with each other, for as long as the budget lasts. A search starts again from
     * its smallest iteration when stronger tables arrive, so the answer is the one at the highest bound that both have
     * reached, and not the latest.
     */
    boolean easierFromGoal(Puzzle puzzle, SearchBudget budget) {
        try (IdaSearch forwards = IdaSearch.forwards(puzzle, Route.EMPTY, tables, budget);
                IdaSearch backwards = IdaSearch.backwards(puzzle, tables, budget)) {
            boolean easier = backwards.easierThan(forwards);
            int comparedAt = Math.max(forwards.nextBound(0), backwards.nextBound(0));
            boolean solved = puzzle.solved();
            while (!solved && !budget.spent()) {
                IdaSearch behind = backwards.nextBound(0) < forwards.nextBound(0) ? backwards : forwards;
                solved = behind.iterate(0).isPresent();
                int reached = Math.min(forwards.nextBound(0), backwards.nextBound(0));
                if (reached > comparedAt) {
                    comparedAt = reached;
                    easier = backwards.easierThan(forwards);
                }
            }
            return easier;
        }
    }
}
