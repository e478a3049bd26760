package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.Geometry;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * Beam search: breadth-first, by moves or by slides, but each depth keeps only the boards that a {@link Ranking} likes best.
 * It proves nothing. An instance runs once, in a {@link BeamMemory} that later ones may use again.
 *
 * <p><b>Layout.</b> Children are scored from their parent's board without being made, as {@link Candidates}, and only those
 * that are kept get a board.
 *
 * <p><b>Invariant.</b> A layer's nodes are in their parents' order, so each step reads and writes memory from front to
 * back. A board's children are scored as soon as it is made, while it is in the CPU's cache.
 *
 * <p><b>Trade-off.</b> Every node copies a whole board, which costs less than the cache misses of reusing boards in
 * place. The ranking is retuned by the best board alone, and seldom, since a beam's boards are much alike.
 */
public final class Beam {

    /** How much the tiles' weights vary by chance from one beam to the next. */
    static final double JITTER = 0.02;

    /** The nodes made between check-ins. */
    private static final int BATCH = 2048;

    private static final int LAYERS_BETWEEN_RETUNINGS = 32;

    /** A beam whose best score has not fallen for this many layers is going in circles. */
    private static final int PATIENCE = 2 * LAYERS_BETWEEN_RETUNINGS;

    private static final int NONE = -1;

    private final Geometry geometry;
    private final Metric metric;
    private final Ranking ranking;
    private final LongPredicate goOn;
    private final int boardLength;
    private final int stepBits;
    private final Candidates candidates;
    private final Fingerprints fingerprints;
    private BeamLayer layer;
    private BeamLayer next;
    private PathChain[] chains = {new PathChain(null, 0)};
    private int depth;
    private int goalNode;
    private int bestScore = Integer.MAX_VALUE;
    private int bestDepth;
    private PathChain bestChain = chains[0];
    private int uncounted;
    private boolean stopped;

    /** @param goOn takes the nodes generated since its last call, and tells whether to go on */
    Beam(Puzzle puzzle, Metric metric, Ranking ranking, BeamMemory memory, LongPredicate goOn) {
        this.metric = metric;
        this.ranking = ranking;
        this.goOn = goOn;
        geometry = new Geometry(puzzle.size());
        boardLength = memory.boardLength;
        stepBits = BeamStep.bits(metric);
        candidates = memory.candidates;
        fingerprints = memory.fingerprints;
        layer = memory.layer;
        next = memory.nextLayer;
        start(puzzle.board().gap());
    }

    /** The {@link #search line} of one narrow beam by moves, which needs no tables made for its size. */
    public static Route narrow(Puzzle puzzle, int width, int limit, RandomGenerator random, LongPredicate goOn) {
        Ranking ranking = FittedRankings.byNeighbours(puzzle, Metric.MOVES, () -> JITTER * random.nextGaussian());
        BeamMemory memory = new BeamMemory(width, ranking.start().length, puzzle.size(), Metric.MOVES);
        return new Beam(puzzle, Metric.MOVES, ranking, memory, goOn).search(limit, BeamPacer.fixed(width), nodes -> {});
    }

    /**
     * A line that costs less than the limit: to the goal, or else to the best board reached. Replay it to tell which.
     *
     * @param observer is shown each layer after the start, for fitting
     */
    Route search(int limit, BeamPacer pacer, Consumer<BeamLayer> observer) {
        while (goalNode == NONE
                && depth + 1 < limit
                && !stuck()
                && advance(pacer.layerWidth(depth == 0 ? 0 : layer.size, limit - depth))) {
            observer.accept(layer);
        }
        boolean unused = goOn.test(uncounted);
        return stuck()
                ? bestChain.route(bestDepth, stepBits)
                : chainOf(goalNode == NONE ? layer.best() : goalNode).route(depth, stepBits);
    }

    /** Whether the search ended because it had stopped getting nearer. */
    boolean stuck() {
        return goalNode == NONE && depth - bestDepth > PATIENCE;
    }

    private void start(int gap) {
        System.arraycopy(ranking.start(), 0, layer.boards, 0, boardLength);
        long fingerprint = 0;
        for (int cell = 0; cell < geometry.size.cells(); cell++) {
            int tile = cell == gap ? cell : ranking.tileAt(layer.boards, 0, cell);
            fingerprint += Fingerprints.change(tile, tile, cell);
        }
        ranking.retune(layer.boards, 0);
        layer.size = 1;
        layer.gap[0] = gap;
        layer.score[0] = ranking.score(layer.boards, 0);
        layer.fingerprint[0] = fingerprint;
        layer.chain[0] = 0;
        goalNode = ranking.isGoal(layer.score[0], fingerprint) ? 0 : NONE;
        fingerprints.clear();
        candidates.clear();
        expand(layer, 0, geometry.movesAt(gap));
    }

    /** Goes one step deeper, or returns false if it is stopped or has nowhere new to go. */
    private boolean advance(int width) {
        candidates.keepBest(Math.min(width, next.gap.length));
        admit();
        candidates.clear();
        boolean rescore = depth > 0
                && depth % LAYERS_BETWEEN_RETUNINGS == 0
                && ranking.retune(layer.boards, layer.best() * boardLength);
        for (int node = 0; node < next.size && goalNode == NONE && goesOn(); node++) {
            make(node, rescore);
        }
        if (stopped || next.size == 0) {
            return false;
        }
        if (depth > 0 && depth % (Long.SIZE / stepBits) == 0) {
            extendChains();
        }
        BeamLayer spent = layer;
        layer = next;
        next = spent;
        depth++;
        int best = layer.best();
        if (rescore || layer.score[best] < bestScore) {
            bestScore = layer.score[best];
            bestDepth = depth;
            bestChain = chainOf(best);
        }
        return true;
    }

    /** Makes nodes of the candidates that are new. They have no boards yet. */
    private void admit() {
        int node = 0;
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            int parent = candidates.parent(candidate);
            int step = candidates.step(candidate);
            int gap = geometry.gapAfter(layer.gap[parent], BeamStep.move(step));
            gap += (gap - layer.gap[parent]) * (BeamStep.tiles(step) - 1);
            int score = candidates.rank(candidate) - ranking.gapPrice(gap);
            long fingerprint = candidates.fingerprint(candidate);
            next.parent[node] = parent;
            next.gap[node] = gap;
            next.score[node] = score;
            next.fingerprint[node] = fingerprint;
            next.steps[node] = layer.steps[parent] << stepBits | step;
            next.chain[node] = layer.chain[parent];
            if (ranking.isGoal(score, fingerprint)) {
                goalNode = node++;
            } else {
                node += fingerprints.meet(fingerprint);
            }
        }
        next.size = node;
    }

    /** Gives a node of the next layer its board, and lists its children. */
    private void make(int node, boolean rescore) {
        int parent = next.parent[node];
        int board = node * boardLength;
        int move = BeamStep.move((int) next.steps[node]);
        System.arraycopy(layer.boards, parent * boardLength, next.boards, board, boardLength);
        slide(next.boards, board, layer.gap[parent], next.gap[node], move);
        if (rescore) {
            next.score[node] = ranking.score(next.boards, board);
        }
        // A move may not be taken back, and a slide is followed by one across it.
        int barred = 1 << Geometry.opposite(move) | (metric == Metric.SLIDES ? 1 << move : 0);
        expand(next, node, geometry.movesAt(next.gap[node]) & ~barred);
    }

    /** @param moves a bit for each direction to go in */
    private void expand(BeamLayer nodes, int node, int moves) {
        int before = candidates.size();
        for (int left = moves; left != 0; left &= left - 1) {
            addSteps(nodes, node, Integer.numberOfTrailingZeros(left));
        }
        uncounted += candidates.size() - before;
    }

    /** Lists a node's children in one direction. Longer slides are scored by playing the shorter in place, and back. */
    private void addSteps(BeamLayer nodes, int node, int move) {
        short[] boards = nodes.boards;
        int board = node * boardLength;
        int gap = nodes.gap[node];
        int score = nodes.score[node];
        long fingerprint = nodes.fingerprint[node];
        for (int tiles = 1; ; tiles++) {
            int source = geometry.gapAfter(gap, move);
            score = ranking.scoreAfter(score, boards, board, gap, move);
            fingerprint += Fingerprints.change(ranking.tileAt(boards, board, source), source, gap);
            candidates.add(node, BeamStep.of(move, tiles), score + ranking.gapPrice(source), fingerprint);
            if (metric == Metric.MOVES || geometry.gapAfter(source, move) == Size.OUTSIDE) {
                break;
            }
            ranking.play(boards, board, gap, move);
            gap = source;
        }
        slide(boards, board, gap, nodes.gap[node], Geometry.opposite(move));
    }

    /** Repeats a move until the gap has come from one cell to another. */
    private void slide(short[] boards, int board, int from, int to, int move) {
        for (int gap = from; gap != to; gap = geometry.gapAfter(gap, move)) {
            ranking.play(boards, board, gap, move);
        }
    }

    private PathChain chainOf(int node) {
        return new PathChain(chains[layer.chain[node]], layer.steps[node]);
    }

    /** The layer's words of steps are full, so each of its children starts a new word. */
    private void extendChains() {
        PathChain[] longer = new PathChain[next.size];
        for (int node = 0; node < next.size; node++) {
            longer[node] = chainOf(next.parent[node]);
            next.chain[node] = node;
        }
        chains = longer;
    }

    private boolean goesOn() {
        if (uncounted >= BATCH) {
            stopped = !goOn.test(uncounted);
            uncounted = 0;
        }
        return !stopped;
    }
}
