package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.IdaSearch;
import app.slidewise.solver.ida.MovePruning;
import app.slidewise.solver.ida.Openings;
import app.slidewise.solver.large.LargeBoardSearch;
import app.slidewise.solver.large.LowerBound;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.pairing.ManyGoalsSearch;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.slides.FewestSlides;
import app.slidewise.solver.tables.PdbLease;
import app.slidewise.solver.tables.Tables;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds short routes, and proves them shortest where it can. Safe to share between threads. */
public final class Solver {

    /** Boards of up to this many cells are solved optimally in practice. */
    public static final int MOST_CELLS_EXACT = 16;

    private final Tables tables;
    private final FewestSlides slides;

    public Solver(Tables tables) {
        this.tables = tables;
        slides = new FewestSlides(tables);
    }

    /** Has the tables for a size and its usual goal made ready in the background, and kept in memory from then on. */
    public void prepare(Size size) {
        // Never closed, so that no run of odd shapes can push these tables out.
        PdbLease kept = tables.lease(NamedGoal.GAP_LAST.board(size));
        kept.requestStronger(Runtime.getRuntime().availableProcessors());
        var unused = MovePruning.requestStrong(size);
    }

    /** Solves a solvable puzzle. However soon it is stopped, there is a route. */
    public Solution solve(Puzzle puzzle, Effort effort) {
        return solve(puzzle, effort, progress -> {});
    }

    /** As {@link #solve(Puzzle, Effort)}, telling a quick, non-blocking listener of progress some 20 times a second. */
    public Solution solve(Puzzle puzzle, Effort effort, Consumer<Progress> listener) {
        return run(puzzle, null, effort, listener, AnytimeSearch::solve);
    }

    /** Goes on from earlier progress on the same puzzle, whose search time counts against the limit. */
    public Solution resume(Puzzle puzzle, Progress earlier, Effort effort, Consumer<Progress> listener) {
        return run(puzzle, earlier, effort, listener, AnytimeSearch::solve);
    }

    /**
     * As {@link #resume}, but it only looks for a shorter route, for a caller that has the proof searched elsewhere. It
     * ends early when no wider beam fits in the time or the memory.
     */
    public Solution shorten(Puzzle puzzle, Progress earlier, Effort effort, Consumer<Progress> listener) {
        return run(puzzle, earlier, effort, listener, AnytimeSearch::shorten);
    }

    /** Whether {@link #probe} and {@link #branches} serve this puzzle: its size, and its single goal. */
    public boolean canProve(Puzzle puzzle) {
        return Tables.serve(puzzle.size()) && !puzzle.manyGoals();
    }

    /**
     * Splits the search for a route of at most {@code bound} moves into about {@code wanted} openings, the largest
     * first. If such a route exists, a probe of one of them finds one. The list is the same on every machine.
     */
    public List<Route> branches(Puzzle puzzle, int bound, int wanted) {
        return Openings.of(puzzle, bound, wanted);
    }

    /** Looks for a route of at most {@code bound} moves in all that begins with one of {@link #branches}, or none. */
    public Probe probe(Puzzle puzzle, Route opening, int bound, Effort effort) {
        requireSolvable(puzzle);
        if (puzzle.manyGoals()) {
            Solution rest = solve(puzzle.after(opening), effort);
            Route route = opening.then(rest.route());
            boolean within = effort.metric().cost(route) <= bound;
            // Where the opening ends in a slide that the rest goes on with, the two cost one less together.
            int overlap = effort.metric() == Metric.SLIDES && opening.length() > 0 ? 1 : 0;
            int atLeast = effort.metric().cost(opening) + rest.lowerBound() - overlap;
            return new Probe(Optional.of(route).filter(found -> within), atLeast > bound, rest.nodes());
        }
        if (puzzle.after(opening).solved()) {
            boolean within = opening.length() <= bound;
            return new Probe(Optional.of(opening).filter(route -> within), !within, 0);
        }
        SearchBudget budget = effort.start();
        if (effort.metric() == Metric.SLIDES) {
            if (opening.length() > 0) {
                throw new IllegalArgumentException("a search for slides is not split into openings");
            }
            return probe(slides.prover(puzzle, budget), bound, budget);
        }
        try (IdaSearch search = IdaSearch.forwards(puzzle, opening, tables, budget)) {
            return probe(search, bound, budget);
        }
    }

    private static Probe probe(DeepeningSearch search, int bound, SearchBudget budget) {
        Optional<Route> route = search.within(bound, budget);
        return new Probe(route, route.isEmpty() && search.bound() > bound, budget.nodes());
    }

    /**
     * Whether probes of {@link Puzzle#reversed()} would need fewer nodes than those of the puzzle itself. It searches in
     * both directions for as long as the effort allows; a second or two is enough to tell.
     */
    public boolean easierFromGoal(Puzzle puzzle, Effort effort) {
        requireSolvable(puzzle);
        SearchBudget budget = effort.start();
        try (IdaSearch forwards = IdaSearch.forwards(puzzle, Route.EMPTY, tables, budget);
                IdaSearch backwards = IdaSearch.backwards(puzzle, tables, budget)) {
            boolean solved = puzzle.solved();
            while (!solved && !budget.spent()) {
                IdaSearch behind = backwards.nextBound(0) < forwards.nextBound(0) ? backwards : forwards;
                solved = behind.iterate(0).isPresent();
            }
            return backwards.easierThan(forwards);
        }
    }

    private Solution run(
            Puzzle puzzle,
            @Nullable Progress earlier,
            Effort effort,
            Consumer<Progress> listener,
            Consumer<AnytimeSearch> onTables) {
        requireSolvable(puzzle);
        SearchBudget budget = effort.start();
        SearchBounds bounds = new SearchBounds(
                effort.metric(),
                budget::nanos,
                empty -> empty.offer(
                        RowByRow.route(puzzle.plain()),
                        effort.metric() == Metric.MOVES && !puzzle.manyGoals() ? LowerBound.of(puzzle) : 0));
        if (earlier != null) {
            budget.charge(earlier.best().searchTime(), earlier.best().nodes());
            earlier.restore(bounds);
        }
        ProgressReporter reporter = new ProgressReporter(budget, bounds, listener);
        budget.onCheckIn(reporter::reportIfDue);
        if (puzzle.solved()) {
            bounds.offer(Route.EMPTY);
        } else if (puzzle.manyGoals()) {
            new ManyGoalsSearch(puzzle, budget, bounds, new TunedPairings(this, puzzle, effort, budget, bounds)).run();
        } else if (effort.metric() == Metric.SLIDES) {
            slides.solve(puzzle, budget, bounds);
        } else if (canProve(puzzle)) {
            try (AnytimeSearch search = new AnytimeSearch(puzzle, tables, budget, bounds)) {
                onTables.accept(search);
            }
        } else {
            reporter.report(OptionalDouble.empty());
            new LargeBoardSearch(puzzle, budget, bounds).run();
        }
        return reporter.report(OptionalDouble.empty());
    }

    private static void requireSolvable(Puzzle puzzle) {
        if (!puzzle.solvable()) {
            throw new IllegalArgumentException("no route leads from " + puzzle.board() + " to " + puzzle.goal());
        }
    }
}
