package app.slidewise.solver.large;

import static app.slidewise.solver.large.PaddedLayout.BLANK;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.BeamPacer;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * One beam search over a whole board: breadth-first, but each depth keeps only its most promising boards.
 *
 * <p>A node's last child takes its board over, so only the other children cost a copy. Every {@link PathChain#MOVES} moves
 * the beam takes stock: it sets the {@link GapPrices} afresh, urges the tiles on if they have stopped coming home, and
 * narrows if it would not finish in time.
 */
final class LargeBeam {

    /** A beam this narrow takes so little that it may run when there is no room or time for it. */
    static final int NARROWEST = 40;

    /** Clearing more memory than this would delay a stop, and a beam so wide gains little. */
    static final long MOST_BYTES = 32 << 20;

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
    private final BoardPool pool;
    private final short[] boards;
    private BeamLayer layer;
    private BeamLayer next;
    private PathChain[] chains = {new PathChain(null, 0)};
    private int leastDistance = Integer.MAX_VALUE;
    private int goalNode;
    private int uncounted;
    private boolean stopped;

    /** @param goOn takes the nodes generated since its last call, and tells whether to go on */
    LargeBeam(Puzzle puzzle, BeamPacer pacer, RandomGenerator chance, LongPredicate goOn) {
        this.puzzle = puzzle;
        this.pacer = pacer;
        this.goOn = goOn;
        int width = pacer.width();
        layout = new PaddedLayout(puzzle.size());
        weights = new TileWeights(layout, puzzle.goal().gap(), chance);
        score = new BoardScore(layout, weights);
        prices = new GapPrices(layout, weights, score);
        candidates = new Candidates(width);
        fingerprints = new Fingerprints(width);
        pool = new BoardPool(layout, width, puzzle);
        boards = pool.boards;
        layer = new BeamLayer(width);
        next = new BeamLayer(width);
    }

    static int bytesPerWidth(Size size) {
        return BoardPool.bytesANode(new PaddedLayout(size))
                + 2 * BeamLayer.BYTES_A_NODE
                + Candidates.BYTES_A_NODE
                + Fingerprints.BYTES_A_NODE
                + PathChain.BYTES_A_NODE;
    }

    /** A line of fewer moves than the limit: to the goal, or else to the best board reached. Replay it to tell which. */
    Route search(int limit) {
        start();
        int depth = 0;
        while (depth + 1 < limit && goalNode == NOT_FOUND) {
            if (depth % PathChain.MOVES == 0) {
                retune();
            }
            if (!advance(depth, pacer.layerWidth(depth == 0 ? 0 : layer.size, limit - depth))) {
                break;
            }
            depth++;
        }
        boolean unused = goOn.test(uncounted);
        int node = goalNode == NOT_FOUND || stopped ? layer.best() : goalNode;
        return chainOf(node).route(depth);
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
        layer.board[0] = layout.margin;
        layer.gap[0] = layout.spot(puzzle.board().gap());
        layer.score[0] = score.of(boards, layout.margin);
        layer.size = 1;
        goalNode = puzzle.solved() ? 0 : NOT_FOUND;
    }

    private void retune() {
        int leader = layer.board[layer.best()];
        int distance = 0;
        for (int cell = 0; cell < layout.cells(); cell++) {
            int tile = boards[leader + layout.spot(cell)];
            distance += tile == BLANK ? 0 : layout.distance(tile, cell);
        }
        if (distance >= leastDistance) {
            weights.urgeStragglers(boards, leader);
            for (int node = 0; node < layer.size && (node % BATCH != 0 || goesOn(layer.size)); node++) {
                layer.score[node] = score.of(boards, layer.board[node]);
            }
        }
        leastDistance = Math.min(leastDistance, distance);
        prices.update(boards, leader);
    }

    /** Goes one move deeper, or returns false if it is stopped or has nowhere new to go. */
    private boolean advance(int depth, int width) {
        candidates.clear();
        next.size = 0;
        if (depth == 0) {
            for (int move = 0; move < Geometry.MOVES; move++) {
                consider(0, move);
            }
        } else if (!inBatches(layer.size, this::expand)) {
            return false;
        }
        uncounted += candidates.size();
        candidates.keepBest(width);
        if (!inBatches(candidates.size(), this::admit) || next.size == 0) {
            return false;
        }
        pool.releaseChildless(layer, next);
        if (!inBatches(next.size, this::play)) {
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
        PathChain[] laid = new PathChain[next.size];
        for (int node = 0; node < next.size; node++) {
            laid[node] = chainOf(next.parent[node]);
            next.chain[node] = node;
        }
        chains = laid;
    }

    private void expand(int from, int to) {
        for (int node = from; node < to; node++) {
            int back = Geometry.opposite(layer.lastMove(node));
            for (int other = 1; other < Geometry.MOVES; other++) {
                consider(node, (back + other) & 3);
            }
        }
    }

    private void consider(int node, int move) {
        int board = layer.board[node];
        int gap = layer.gap[node];
        int source = gap + layout.step[move];
        int after = layer.score[node] + score.change(boards, board, gap, move);
        int legal = (boards[board + source] - BLANK) >>> 31;
        candidates.add(node, move, after, prices.at(source), legal);
    }

    /** Makes nodes of the candidates that are new. They have no boards of their own yet. */
    private void admit(int from, int to) {
        int node = next.size;
        for (int candidate = from; candidate < to; candidate++) {
            int parent = candidates.parent(candidate);
            int move = candidates.move(candidate);
            int gap = layer.gap[parent];
            int source = gap + layout.step[move];
            long fingerprint =
                    layer.fingerprint[parent] + Fingerprints.change(boards[layer.board[parent] + source], source, gap);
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

    private void play(int from, int to) {
        for (int node = from; node < to; node++) {
            int parent = next.parent[node];
            boolean lastChild = node + 1 == next.size || next.parent[node + 1] != parent;
            int board = lastChild ? layer.board[parent] : pool.copy(layer.board[parent]);
            boards[board + layer.gap[parent]] = boards[board + next.gap[node]];
            boards[board + next.gap[node]] = BLANK;
            next.board[node] = board;
        }
    }

    private boolean inBatches(int count, Range work) {
        for (int from = 0; from < count; from += BATCH) {
            if (!goesOn(count)) {
                return false;
            }
            work.over(from, Math.min(count, from + BATCH));
        }
        return true;
    }

    /** Checks in before each full batch, and in a narrow beam only once its layers have added up to one. */
    private boolean goesOn(int layerSize) {
        if (!stopped && Math.max(layerSize, uncounted) >= BATCH) {
            stopped = !goOn.test(uncounted);
            uncounted = 0;
        }
        return !stopped;
    }

    private interface Range {
        void over(int from, int to);
    }
}
