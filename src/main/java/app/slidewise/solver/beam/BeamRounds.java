package app.slidewise.solver.beam;

import app.slidewise.solver.ida.IdaSearch;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.runtime.BeamPacer;
import app.slidewise.solver.runtime.HelperThreads;
import app.slidewise.solver.runtime.MemoryPool;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Rounds of ever wider beams. A round runs one beam in each direction, since the two err differently. They run on two
 * threads where that is allowed, and whichever ends first tightens the other's bound.
 */
public final class BeamRounds {

    private static final int NARROWEST = 100;
    private static final long NARROWEST_NANOS = 10_000_000;
    private static final double LEAST_WIDENING = 1.5;

    /** Near the goal the tables err less and a narrower beam will do, so early layers get more than an even share. */
    private static final double FRONT_LOAD = 1.7;

    private final SearchBudget budget;
    private final SearchBounds bounds;

    /** One for each beam of a round. */
    private List<BeamPacer> pacers;

    private long nanosSpent;
    private boolean outOfMemory;

    public BeamRounds(SearchBudget budget, SearchBounds bounds) {
        this.budget = budget;
        this.bounds = bounds;
        pacers = newPacers();
    }

    /** Whether a round in so many directions, clearly wider than the last, could end within so long. */
    public boolean fitsIn(long nanos, int directions) {
        int last = pacers.get(0).width();
        return last == 0
                ? nanos > NARROWEST_NANOS
                : !outOfMemory && nextWidth(nanos, directions) > LEAST_WIDENING * last;
    }

    public long nanosSpent() {
        return nanosSpent;
    }

    /** Starts again from a narrow beam, which pays on new tables or in a new direction. */
    public void reset() {
        pacers = newPacers();
        outOfMemory = false;
    }

    /** Runs the next round, in the directions of one or two searches, so that it ends within so long. */
    public void round(List<IdaSearch> searches, long nanos) {
        List<NodeLayout> layouts = searches.stream()
                .map(search -> search.layoutForBeam(bounds.upperBound()))
                .toList();
        PairPenalty penalty = budget.uncharged(() -> PairPenalty.fitted(layouts.get(0).size));
        long bytesPerWidth = layouts.stream().mapToLong(PdbBeam::bytesPerWidth).sum();
        int wanted = nextWidth(nanos, searches.size());
        long began = budget.nanos();
        try (MemoryPool.Loan loan = MemoryPool.BEAMS.borrow(wanted * bytesPerWidth)) {
            int width = (int) (loan.bytes() / bytesPerWidth);
            outOfMemory = width < wanted;
            boolean inTurn = budget.threads() < searches.size();
            pacers.get(0).begin(width, began + (inTurn ? nanos / 2 : nanos));
            pacers.get(1).begin(width, began + nanos);
            try (HelperThreads helpers = new HelperThreads(
                    budget,
                    (thread, all) ->
                            run(searches.get(1), layouts.get(1), penalty, pacers.get(1), () -> all.allowed(thread)))) {
                helpers.startUpTo(inTurn ? 1 : searches.size());
                run(searches.get(0), layouts.get(0), penalty, pacers.get(0), () -> true);
                if (inTurn) {
                    run(searches.get(1), layouts.get(1), penalty, pacers.get(1), () -> true);
                }
                helpers.awaitAll();
            }
        }
        nanosSpent += budget.nanos() - began;
    }

    private int nextWidth(long nanos, int directions) {
        long each = budget.threads() < directions ? nanos / directions : nanos;
        return pacers.get(0).nextWidth(bounds.upperBound(), budget.nanos() + each);
    }

    private List<BeamPacer> newPacers() {
        return List.of(
                new BeamPacer(NARROWEST, FRONT_LOAD, budget::nanos),
                new BeamPacer(NARROWEST, FRONT_LOAD, budget::nanos));
    }

    private void run(
            IdaSearch search, NodeLayout layout, PairPenalty penalty, BeamPacer pacer, BooleanSupplier allowed) {
        new PdbBeam(layout, pacer, penalty)
                .run(
                        () -> bounds.upperBound() - 2,
                        nodes -> search.checkIn(nodes) && !bounds.proven() && allowed.getAsBoolean())
                .ifPresent(route -> bounds.offer(search.asPlayed(route)));
    }
}
