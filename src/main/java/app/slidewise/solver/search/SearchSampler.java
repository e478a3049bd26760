package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.PathSink;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects a few of the paths that one search tries, for someone who watches it. IdaIteration it to {@link Effort#sampledBy},
 * and {@link #drain} it when the search has ended, or from any thread while it runs.
 *
 * <p>The search offers a path after each batch of nodes. The sampler takes the first offers of each limit and then ever
 * rarer ones, so that it covers an iteration of ten batches as well as one of ten thousand. When it has its fill it
 * takes none until it is drained or the limit rises, so one that nobody drains costs the search nothing measurable.
 */
public final class SearchSampler {

    /** The gap between two samples grows by this factor. */
    private static final double SPACING = 1.6;

    /** A search that is never drained passes through some thirty limits, or more if it changes its tables. */
    private static final int MOST_LIMITS = 50;

    private final int perLimit;
    private final List<TriedPath> paths = new ArrayList<>();
    private int limit = -1;
    private int taken;
    private long offers;
    private double nextOffer;

    /** The limit for which no more paths are wanted, or -1. */
    private volatile int filled = -1;

    /** A sampler that keeps at most so many paths of each limit between two drains. */
    public SearchSampler(int perLimit) {
        this.perLimit = perLimit;
    }

    /** The paths taken since the last call, in the order in which they were tried. Their limits never fall. */
    public synchronized List<TriedPath> drain() {
        List<TriedPath> drained = List.copyOf(paths);
        paths.clear();
        begin(-1);
        return drained;
    }

    PathSink sink() {
        return new PathSink() {
            @Override
            public boolean wants(int bound) {
                return bound > filled && isDue(bound);
            }

            @Override
            public void accept(int bound, Route path, int toGo, boolean fromGoal) {
                add(new TriedPath(bound, path, toGo, fromGoal));
            }
        };
    }

    private synchronized boolean isDue(int bound) {
        if (bound > limit) {
            begin(bound);
        }
        return bound == limit && ++offers >= nextOffer;
    }

    private synchronized void add(TriedPath path) {
        if (path.limit() == limit && taken < perLimit && paths.size() < perLimit * MOST_LIMITS) {
            paths.add(path);
            nextOffer = offers * SPACING;
            filled = ++taken == perLimit ? limit : -1;
        }
    }

    private void begin(int bound) {
        limit = bound;
        taken = 0;
        offers = 0;
        nextOffer = 0;
        filled = -1;
    }
}
