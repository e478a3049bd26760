package app.slidewise.solver.large;

import static app.slidewise.solver.large.PaddedLayout.BLANK;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.BeamPacer;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * Beam search over a whole board of any size: breadth-first, but each depth keeps only the boards that rank best.
 *
 * <p><b>Layout.</b> A {@link BeamLayer} is parallel arrays. Children are scored from their parent's board without being
 * made, as {@link Candidates}, and only those that are kept get a board.
 *
 * <p><b>Invariant.</b> A layer's nodes are in their parents' order, so each step reads and writes memory from front to
 * back. A board's children are scored as soon as it is made, while it is in the CPU's cache.
 *
 * <p><b>Trade-off.</b> Every node copies a whole board, which costs less than the cache misses of reusing boards in
 * place. The rank is the {@link BoardScore} plus the {@link GapPrices}. Prices and weights are set by the best board
 * alone, once in {@link PathChain#MOVES} moves, since a beam's boards are much alike.
 */
final class LargeBeam {

    /** A beam this narrow takes so little that it may run when there is no room or time for it. */
    static final int NARROWEST = 40;

    /** Clearing more memory than this would delay a stop, and a beam so wide gains little. */
    static final long MOST_BYTES = 64 << 20;

    /** The nodes handled between check-ins. */
    private static final int BATCH = 1024;

    private static final int NOT_FOUND = -1;

    private final Puzzle puzzle;
    private final BeamPacer pacer;
    private final LongPredicate goOn;
    private final PaddedLayout layout;
    private final TileWeights weights;
    private final BoardScore score;
    private final GapPrices prices;
    private final Candidates candidates;
    private final Fingerprints fingerprints;
    private BeamLayer layer;
    private BeamLayer next;
    private PathChain[] chains = {new PathChain(null, 0)};
    private int leastDistance = Integer.MAX_VALUE;
    private int goalNode;
    private int uncounted;
    private boolean stopped;

    /** Is shown each layer, for fitting the {@link ScoreTables}. */
    interface Observer {
        void layerDone(BeamLayer layer, BoardScore score, GapPrices prices);
    }

    /** @param goOn takes the nodes generated since its last call, and tells whether to go on */
    LargeBeam(Puzzle puzzle, BeamPacer pacer, ScoreTables tables, RandomGenerator random, LongPredicate goOn) {
        this.puzzle = puzzle;
        this.pacer = pacer;
        this.goOn = goOn;
        int width = pacer.width();
        layout = new PaddedLayout(puzzle.size());
        weights = new TileWeights(layout, puzzle.goal().gap(), random);
        score = new BoardScore(layout, weights, tables);
        prices = new GapPrices(layout, weights, score);
        candidates = new Candidates(width);
        fingerprints = new Fingerprints(width);
        layer = new BeamLayer(width, layout.boards(width, puzzle));
        next = new BeamLayer(width, layout.boards(width, puzzle));
    }

    static int bytesPerWidth(Size size) {
        return 2 * (2 * new PaddedLayout(size).spots * Short.BYTES + BeamLayer.BYTES_A_NODE)
                + Candidates.BYTES_A_NODE
                + Fingerprints.BYTES_A_NODE
                + PathChain.BYTES_A_NODE;
    }

    /** A line of fewer moves than the limit: to the goal, or else to the best board reached. Replay it to tell which. */
    Route search(int limit) {
        return search(limit, (nodes, scorer, gapPrices) -> {});
    }

    Route search(int limit, Observer observer) {
        start();
        int depth = 0;
        while (depth + 1 < limit && goalNode == NOT_FOUND) {
            if (depth % PathChain.MOVES == 0) {
                retune(depth);
            }
            if (!advance(depth, pacer.layerWidth(depth == 0 ? 0 : layer.size, limit - depth))) {
                break;
            }
            depth++;
            observer.layerDone(layer, score, prices);
        }
        boolean unused = goOn.test(uncounted);
        return chainOf(goalNode == NOT_FOUND || stopped ? layer.best() : goalNode)
                .route(depth);
    }

    private PathChain chainOf(int node) {
        return new PathChain(chains[layer.chain[node]], layer.moves[node]);
    }

    private void start() {
        int[] homes = Geometry.homes(puzzle);
        for (int cell = 0; cell < homes.length; cell++) {
            if (cell != puzzle.board().gap()) {
                layer.fingerprint[0] +=
                        Fingerprints.change(layout.code(homes[cell]), layout.spot(homes[cell]), layout.spot(cell));
            }
        }
        layer.gap[0] = layout.spot(puzzle.board().gap());
        layer.score[0] = score.of(layer.boards, layout.start(0));
        layer.size = 1;
        goalNode = puzzle.solved() ? 0 : NOT_FOUND;
    }

    /** Boosts the stragglers if the best board has stopped nearing the goal, and sets the gap's prices by that board. */
    private void retune(int depth) {
        int leader = layout.start(layer.best());
        int distance = 0;
        for (int cell = 0; cell < layout.cells(); cell++) {
            int tile = layer.boards[leader + layout.spot(cell)];
            distance += tile == BLANK ? 0 : layout.distance(tile, cell);
        }
        if (distance >= leastDistance) {
            weights.boostStragglers(layer.boards, leader);
            for (int node = 0; node < layer.size && (node % BATCH != 0 || goesOn(layer.size)); node++) {
                layer.score[node] = score.of(layer.boards, layout.start(node));
            }
        }
        leastDistance = Math.min(leastDistance, distance);
        prices.update(layer.boards, leader);
        candidates.clear();
        for (int node = 0; node < layer.size && (node % BATCH != 0 || goesOn(layer.size)); node++) {
            expand(layer, node, depth == 0 ? NOT_FOUND : Geometry.opposite(layer.lastMove(node)));
        }
    }

    /** Goes one move deeper, or returns false if it is stopped or has nowhere new to go. */
    private boolean advance(int depth, int width) {
        uncounted += candidates.size();
        candidates.keepBest(width);
        admit();
        candidates.clear();
        // Before a retuning the children would be scored in vain.
        boolean expands = (depth + 1) % PathChain.MOVES != 0;
        for (int node = 0; node < next.size && (node % BATCH != 0 || goesOn(next.size)); node++) {
            int parent = next.parent[node];
            System.arraycopy(layer.boards, layout.start(parent), next.boards, layout.start(node), 2 * layout.spots);
            score.play(next.boards, layout.start(node), next.gap[node], layer.gap[parent]);
            if (expands) {
                expand(next, node, Geometry.opposite(next.lastMove(node)));
            }
        }
        if (stopped || next.size == 0) {
            return false;
        }
        if (depth > 0 && depth % PathChain.MOVES == 0) {
            extendChains();
        }
        BeamLayer spent = layer;
        layer = next;
        next = spent;
        return true;
    }

    /** The layer's words of moves are full, so each of its children starts a new word. */
    private void extendChains() {
        PathChain[] longer = new PathChain[next.size];
        for (int node = 0; node < next.size; node++) {
            longer[node] = chainOf(next.parent[node]);
            next.chain[node] = node;
        }
        chains = longer;
    }

    private void expand(BeamLayer nodes, int node, int moveBack) {
        short[] boards = nodes.boards;
        int board = layout.start(node);
        int gap = nodes.gap[node];
        int moves = 0;
        for (int move = 0; move < Geometry.MOVES; move++) {
            moves |= (boards[board + gap + layout.step[move]] - BLANK) >>> 31 << move;
        }
        for (moves &= ~(1 << moveBack); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int source = gap + layout.step[move];
            int after = nodes.score[node] + score.change(boards, board, gap, move);
            candidates.add(node, boards[board + source], move, after, prices.at(source));
        }
    }

    /** Makes nodes of the candidates that are new. They have no boards of their own yet. */
    private void admit() {
        int node = 0;
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            int parent = candidates.parent(candidate);
            int move = candidates.move(candidate);
            int gap = layer.gap[parent];
            int source = gap + layout.step[move];
            long fingerprint = layer.fingerprint[parent] + Fingerprints.change(candidates.tile(candidate), source, gap);
            next.parent[node] = parent;
            next.gap[node] = source;
            next.score[node] = candidates.score(candidate);
            next.fingerprint[node] = fingerprint;
            next.moves[node] = layer.moves[parent] << 2 | move;
            next.chain[node] = layer.chain[parent];
            if (fingerprint == 0) {
                goalNode = node++;
            } else {
                node += fingerprints.meet(fingerprint);
            }
        }
        next.size = node;
    }

    /** Checks in before each full batch, and in a narrow beam only once its layers have added up to one. */
    private boolean goesOn(int layerSize) {
        if (!stopped && Math.max(layerSize, uncounted) >= BATCH) {
            stopped = !goOn.test(uncounted);
            uncounted = 0;
        }
        return !stopped;
    }
}
