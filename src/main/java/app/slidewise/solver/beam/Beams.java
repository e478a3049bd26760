package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.HelperThreads;
import app.slidewise.solver.runtime.MemoryPool;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Shortens the route of one search with rounds of ever wider {@link Beam beams}, in the metric of its bounds.
 *
 * <p>A round runs one beam on each thread allowed. Beams of one width differ by more than a doubling of the width gains, so
 * the threads share nothing but the best route. Each beam's ranking varies a little by chance, and every other beam runs from
 * the goal back to the board.
 */
public final class Beams {

    /** Makes the ranking for one beam. */
    public interface Rankings {
        /**
         * A ranking for a beam on this puzzle.
         *
         * @param sharp whether to give the ranking with the shortest routes, rather than one that is ready at once and
         *     seldom gets stuck
         * @param noise gives small numbers around 0, by which to vary the weights of tiles
         */
        Ranking of(Puzzle searched, boolean sharp, DoubleSupplier noise);

        /** Takes back the first ranking of a beam that has ended, and with it any memory that the ranking held. */
        default void release(Ranking ranking) {}
    }

    /** A beam this narrow takes so little that it may run when there is no room or time for it. */
    public static final int NARROWEST = 40;

    private static final long NARROWEST_NANOS = 10_000_000;

    /** Clearing more memory than this would delay a stop, and a beam so wide gains little. */
    private static final long MOST_BYTES = 64 << 20;

    /** Beams aim to end with this share of their time still to go. */
    private static final double MARGIN = 0.02;

    private static final double LEAST_WIDENING = 1.5;

    /** A narrow beam can get stuck. It then starts again from its best board, with quite different weights. */
    private static final double JITTER_WHEN_STUCK = 0.3;

    private static final int MOST_STARTS = 12;

    private final Puzzle puzzle;
    private final Rankings rankings;
    private final Function<Puzzle, Route> anyRoute;
    private final SearchBudget budget;
    private final SearchBounds bounds;
    private final RandomGenerator seeds;
    private final List<Lane> lanes;
    private int rounds;
    private long nanosSpent;
    private boolean outOfMemory;

    /** @param anyRoute finishes the line of a beam that stopped short, which has still done the costliest part */
    public Beams(
            Puzzle puzzle,
            Rankings rankings,
            Function<Puzzle, Route> anyRoute,
            SearchBudget budget,
            SearchBounds bounds) {
        this.puzzle = puzzle;
        this.rankings = rankings;
        this.anyRoute = anyRoute;
        this.budget = budget;
        this.bounds = bounds;
        // A resumed search has spent nodes, so it does not repeat its beams.
        seeds = new SplittableRandom(budget.nodes());
        lanes = Stream.generate(Lane::new).limit(HelperThreads.MOST_THREADS).toList();
    }

    /** Beams on the fitted rankings, for a puzzle with one goal. */
    public Beams(Puzzle puzzle, Function<Puzzle, Route> anyRoute, SearchBudget budget, SearchBounds bounds) {
        this(puzzle, new FittedRankings(puzzle.size(), bounds.metric(), budget), anyRoute, budget, bounds);
    }

    /** The width of the last round, or 0 before the first. */
    private int width() {
        return lanes.get(0).pacer.width();
    }

    public long nanosSpent() {
        return nanosSpent;
    }

    /** Whether a round that is clearly wider than the last could end within so long, and the search is still open. */
    public boolean canWiden(long nanos) {
        boolean fits = width() == 0
                ? nanos > NARROWEST_NANOS
                : !outOfMemory && nextWidth(deadlineIn(nanos)) > LEAST_WIDENING * width();
        return fits && open();
    }

    /** Whether there is time left, and the route is not proven. */
    public boolean open() {
        return !bounds.proven() && !budget.spent();
    }

    /** Runs rounds until one has had this width, or none wider fits in the time or the memory. */
    public void widenTo(int enough) {
        while (width() < enough && canWiden(budget.nanosLeft())) {
            round(budget.nanosLeft());
        }
    }

    /** Runs the next round, so that it ends within so long. */
    public void round(long nanos) {
        round(nanos, () -> false);
    }

    /** Runs one round. Every thread asks {@code done}, which ends it early. */
    public void round(long nanos, BooleanSupplier done) {
        long began = budget.nanos();
        long deadline = deadlineIn(nanos);
        int width = nextWidth(deadline);
        LongPredicate goOn = nodes -> budget.checkIn(nodes) && !bounds.proven() && !done.getAsBoolean();
        try (HelperThreads helpers = new HelperThreads(
                budget,
                (thread, all) -> beam(thread, width, deadline, nodes -> goOn.test(nodes) && all.allowed(thread)))) {
            helpers.startUpTo(budget.threads());
            outOfMemory = beam(0, width, deadline, goOn) < width;
            helpers.awaitAll();
        }
        rounds++;
        nanosSpent += budget.nanos() - began;
    }

    /**
     * Near the goal a ranking errs less and a narrower beam will do, so early layers get more than an even share of the time.
     * The smaller the board, the more of its route is near the goal.
     */
    private double frontLoad() {
        return Math.max(1.25, 0.9 + 35.0 / puzzle.size().cells());
    }

    private long deadlineIn(long nanos) {
        return budget.nanos() + (long) (nanos * (1 - MARGIN));
    }

    private int nextWidth(long deadline) {
        return lanes.get(0).pacer.nextWidth(bounds.upperBound(), deadline);
    }

    /** Runs one beam, and gives the width that there was room for. The narrowest ends most searches near the goal. */
    private int beam(int thread, int wanted, long deadline, LongPredicate goOn) {
        Lane lane = lanes.get(thread);
        Metric metric = bounds.metric();
        boolean backwards = (rounds + thread) % 2 == 1 && !puzzle.manyGoals();
        Puzzle rest = backwards ? puzzle.reversed() : puzzle;
        Ranking first = rankings.of(rest, wanted > NARROWEST, lane.noise(Beam.JITTER));
        Ranking ranking = first;
        try (MemoryPool.Loan loan = MemoryPool.BEAMS.borrow(Math.min(MOST_BYTES, wanted * bytesPerWidth(ranking)))) {
            lane.pacer.begin((int) (loan.bytes() / bytesPerWidth(ranking)), deadline);
            Route line = Route.EMPTY;
            for (int start = 0; start < MOST_STARTS; start++) {
                int width = (int) Math.max(NARROWEST, loan.bytes() / bytesPerWidth(ranking));
                BeamMemory memory = BeamMemory.spareOrNew(width, ranking.start().length, puzzle.size(), metric);
                Beam beam = new Beam(rest, metric, ranking, memory, goOn);
                Route leg = beam.search(bounds.upperBound() - metric.cost(line), lane.pacer, layer -> {});
                memory.release();
                line = joined(line, leg);
                rest = rest.after(leg);
                if (!beam.stuck()) {
                    break;
                }
                ranking = rankings.of(rest, false, lane.noise(JITTER_WHEN_STUCK));
            }
            Route route = rest.solved() ? line : joined(line, anyRoute.apply(rest));
            bounds.offer(backwards ? route.reversed() : route);
        } finally {
            rankings.release(first);
        }
        return lane.pacer.width();
    }

    private long bytesPerWidth(Ranking ranking) {
        return BeamMemory.bytesPerWidth(ranking.start().length, puzzle.size(), bounds.metric());
    }

    /** One route after another, without the moves at the join that undo each other. */
    public static Route joined(Route first, Route second) {
        int undone = 0;
        while (undone < Math.min(first.length(), second.length())
                && second.moves().get(undone).opposite() == first.moves().get(first.length() - 1 - undone)) {
            undone++;
        }
        return first.part(0, first.length() - undone).then(second.part(undone, second.length()));
    }

    /** What one thread keeps from round to round. */
    private final class Lane {

        final BeamPacer pacer = new BeamPacer(NARROWEST, frontLoad(), budget::nanos);
        private final RandomGenerator random = new SplittableRandom(seeds.nextLong());

        DoubleSupplier noise(double jitter) {
            return () -> jitter * random.nextGaussian();
        }
    }
}
