package app.slidewise.solver.ida;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.BranchTally;
import app.slidewise.solver.runtime.HelperThreads;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.runtime.Spares;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One iteration of IDA*: a search from a frontier for a route within a bound.
 *
 * <p>It is depth-first, a batch at a time. A thread takes a batch from the top of its stack, fills it up from the
 * frontier, and pushes the children. When the frontier has run out, busy threads give the older half of their stacks to
 * idle ones. The iteration counts as exhausted only if every node was expanded: a thread that is stopped or fails
 * closes the {@link WorkPool}, and one that merely gives way hands its nodes in.
 */
final class IdaIteration {

    private static final int NODES_PER_CHECK_IN = 8192;

    /**
     * Following a route to the goal takes a batch for each move, and the last iteration often finds its route almost at
     * once. So batches begin small, though that overlaps fewer cache misses, and grow as the iteration goes on.
     */
    private static final int FIRST_BATCH = 8;

    private static final int BATCHES_PER_GROWTH = 8;

    private static final int BATCHES_BEFORE_SAMPLING = 256;
    private static final int NODES_PER_SAMPLE = 96;

    private static final Spares<long[]> BATCHES = new Spares<>();
    private static final Spares<long[]> STACKS = new Spares<>();

    private final NodeLayout layout;
    private final Frontier frontier;
    private final FrontierCollector collector;
    private final int bound;
    private final HeuristicProvider provider;
    private final @Nullable BranchTally tally;
    private final WorkPool pool = new WorkPool();
    private final AtomicLong nodes = new AtomicLong();
    private final AtomicReference<@Nullable Route> found = new AtomicReference<>();

    IdaIteration(
            NodeLayout layout,
            Frontier frontier,
            FrontierCollector collector,
            int bound,
            HeuristicProvider provider,
            @Nullable BranchTally tally) {
        this.layout = layout;
        this.frontier = frontier;
        this.collector = collector;
        this.bound = bound;
        this.provider = provider;
        this.tally = tally;
        frontier.rewind();
    }

    /** Searches on as many threads as are allowed. Helpers start at the first check-in, so small iterations have none. */
    Optional<Route> run(Expander expander, SearchBudget budget) {
        try (HelperThreads helpers = new HelperThreads(budget, (thread, all) -> help(thread, all, budget))) {
            new Worker(0, expander, helpers, budget).run();
        }
        return Optional.ofNullable(found.get());
    }

    private void help(int thread, HelperThreads helpers, SearchBudget budget) {
        Expander own = Expander.of(layout);
        new Worker(thread, own, helpers, budget).run();
        own.release();
    }

    /** Whether it ran to its end without a route, which proves that none is within the bound. */
    boolean exhausted() {
        return !pool.closed();
    }

    long nodes() {
        return nodes.get();
    }

    private final class Worker {
        private final int thread;
        private final Expander expander;
        private final HelperThreads helpers;
        private final SearchBudget budget;
        private final NodeList stack = new NodeList(layout.nodeWords, STACKS);
        private final NodeList batch = new NodeList(layout.nodeWords, BATCHES);
        private int batches;

        Worker(int thread, Expander expander, HelperThreads helpers, SearchBudget budget) {
            this.thread = thread;
            this.expander = expander;
            this.helpers = helpers;
            this.budget = budget;
        }

        void run() {
            pool.join();
            boolean orderly = false;
            try {
                while (!pool.closed() && (expandBatch() || takeFromOthers()) && mayGoOn()) {
                    if (pool.wanted() && stack.size() > 1) {
                        pool.give(stack.removeFirst(stack.size() / 2));
                    }
                }
                checkIn();
                orderly = true;
                STACKS.keep(stack.words);
                BATCHES.keep(batch.words);
            } finally {
                // The nodes of a thread that failed are lost, so the iteration must not count as exhausted.
                if (!orderly) {
                    pool.close();
                }
            }
        }

        private boolean expandBatch() {
            int batchSize = Math.min(Expander.MOST_PARENTS, FIRST_BATCH + batches / BATCHES_PER_GROWTH);
            batches = Math.min(batches + 1, Expander.MOST_PARENTS * BATCHES_PER_GROWTH);
            batch.clear();
            frontier.handOut(batchSize - batch.takeLast(stack, batchSize), batch);
            if (batch.isEmpty()) {
                return false;
            }
            if (tally != null) {
                tallyChildren(tally);
            }
            int goal = expander.expand(batch, bound, stack);
            if (goal != Expander.NO_GOAL) {
                found.set(layout.route(stack, goal));
                pool.close();
            }
            collector.add(batch);
            return true;
        }

        /** Counts the children that the batch is about to have: those of every node at first, and later of a sample. */
        private void tallyChildren(BranchTally branches) {
            int stride = batches < BATCHES_BEFORE_SAMPLING ? 1 : NODES_PER_SAMPLE;
            for (int node = 0; node < batch.end; node += stride * batch.nodeWords) {
                long head = batch.words[node + NodeLayout.HEAD];
                int children = Integer.bitCount((int) head & MovePruningFsm.MOVES);
                int key = BranchTally.key(batch.words[node + layout.routeWord], NodeLayout.depth(head));
                branches.add(key, (long) children * Math.min(stride, (batch.end - node) / batch.nodeWords));
            }
        }

        private boolean takeFromOthers() {
            NodeList given = pool.take();
            if (given != null) {
                stack.takeLast(given, given.size());
            }
            return given != null;
        }

        private boolean mayGoOn() {
            if (expander.generated < NODES_PER_CHECK_IN) {
                return true;
            }
            if (!checkIn()) {
                pool.close();
            } else if (thread == 0) {
                helpers.startUpTo(budget.threads());
            } else if (!helpers.allowed(thread)) {
                pool.leave(stack.removeFirst(stack.size()));
                return false;
            }
            return true;
        }

        private boolean checkIn() {
            long generated = expander.takeGenerated();
            nodes.addAndGet(generated);
            return provider.checkIn(generated);
        }
    }
}
