package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.runtime.BeamPacer;
import app.slidewise.solver.runtime.HelperThreads;
import app.slidewise.solver.runtime.MemoryPool;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * Shortens a solve's route with beams of growing width. Threads share only the best route: each runs beams of its own,
 * with its own weights, and every other thread searches from the goal back to the board.
 */
final class SlideBeams {

    private static final int NARROWEST = 16;
    private static final int WIDEST = 1 << 20;

    /** The last dozen layers need little width, since the ranking seldom errs near the goal. */
    private static final double FRONT_LOAD = 1.3;

    /** Beams aim to end with this share of the time still to go. */
    private static final double MARGIN = 0.02;

    /** How much the tiles' weights vary by chance from one beam to the next. */
    private static final double JITTER = 0.03;

    /** A narrow beam on a large board can get stuck. It then starts again from its best board, with other weights. */
    private static final double JITTER_WHEN_STUCK = 0.3;

    private static final int MOST_STARTS = 12;

    private final Puzzle puzzle;
    private final SearchBudget budget;
    private final SearchBounds bounds;

    SlideBeams(Puzzle puzzle, SearchBudget budget, SearchBounds bounds) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.bounds = bounds;
    }

    /** One beam of a set width, on the calling thread. */
    void runOne(int width) {
        BeamPacer pacer = new BeamPacer(width, FRONT_LOAD, budget::nanos);
        beam(false, width, pacer, new SplittableRandom(width), budget::checkIn);
    }

    /**
     * Runs beams on all the threads allowed, until the budget is spent, the route is proven, or {@code done} says so.
     *
     * @param between is run by the lead thread after each of its beams
     */
    void run(BooleanSupplier done, Runnable between) {
        bounds.upperBound();
        BooleanSupplier ended = () -> bounds.proven() || done.getAsBoolean();
        try (HelperThreads helpers = new HelperThreads(
                budget,
                (thread, all) -> widen(
                        thread,
                        nodes -> budget.checkIn(nodes) && !ended.getAsBoolean() && all.awaitTurn(thread),
                        () -> {}))) {
            widen(
                    0,
                    nodes -> {
                        boolean goesOn = budget.checkIn(nodes) && !ended.getAsBoolean();
                        helpers.startUpTo(goesOn ? budget.threads() : 0);
                        return goesOn;
                    },
                    between);
        }
    }

    private void widen(int thread, LongPredicate goesOn, Runnable between) {
        BeamPacer pacer = new BeamPacer(NARROWEST, FRONT_LOAD, budget::nanos);
        // A search that is resumed has spent some time, so it does not repeat its beams.
        RandomGenerator chance =
                new SplittableRandom(budget.nanos() / 100_000_000 * HelperThreads.MOST_THREADS + thread);
        while (goesOn.test(0)) {
            int width = Math.min(WIDEST, pacer.nextWidth(bounds.upperBound(), deadline()));
            beam(thread % 2 == 1, width, pacer, chance, goesOn);
            between.run();
        }
    }

    private long deadline() {
        return (long) (budget.limitNanos() * (1 - MARGIN));
    }

    private void beam(boolean backwards, int wanted, BeamPacer pacer, RandomGenerator chance, LongPredicate goesOn) {
        Puzzle searched = backwards ? puzzle.reversed() : puzzle;
        int limit = bounds.upperBound();
        long bytesEach = SlideBeam.bytesPerBoard(puzzle.size(), limit);
        try (MemoryPool.Loan loan = MemoryPool.BEAMS.borrow(wanted * bytesEach)) {
            int width = (int) Math.max(NARROWEST, loan.bytes() / bytesEach);
            pacer.begin(width, deadline());
            Route found = Route.EMPTY;
            Puzzle rest = searched;
            boolean stuck = true;
            for (int start = 0; start < MOST_STARTS && stuck; start++) {
                SlideRanking ranking =
                        new SlideRanking(searched.goal(), chance, start == 0 ? JITTER : JITTER_WHEN_STUCK);
                SlideBeam beam = new SlideBeam(rest, ranking, width);
                Route leg = beam.search(limit - Metric.SLIDES.cost(found), pacer, goesOn);
                found = GapPath.joined(found, leg);
                rest = rest.after(leg);
                stuck = beam.stuck();
            }
            // A beam that stopped short has still done the costliest part, and the rest is played row by row.
            Route route = GapPath.joined(found, RowByRow.route(rest));
            bounds.offer(backwards ? route.reversed() : route);
        }
    }
}
