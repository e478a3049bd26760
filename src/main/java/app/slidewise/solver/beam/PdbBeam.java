package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.ida.BoardExpander;
import app.slidewise.solver.ida.Expander;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.ida.NodeList;
import app.slidewise.solver.runtime.BeamPacer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.LongPredicate;

/**
 * Beam search: breadth-first, but each depth keeps only the nodes with the lowest {@link NodeLayout#score}.
 *
 * <p><b>Layout.</b> Nodes are those of IDA*, and its expander generates them in batches. A layer has room for twice the
 * width. Children are admitted while they are within a {@link ScoreCutoff}, and a full layer is compacted.
 *
 * <p><b>Invariant.</b> A node whose f exceeds the bound is dropped, so any route found is shorter than the best so far.
 *
 * <p><b>Trade-off.</b> A beam proves nothing. But on boards too hard for IDA* it finds a shortest route, or nearly, in a
 * tiny share of the time.
 */
final class PdbBeam {

    /** A layer holds the nodes within the final cut, and those that were let in before the cut came down. */
    private static final int ROOM_PER_WIDTH = 2;

    private static final int FINGERPRINTS_PER_WIDTH = 4;

    /** A full layer's cut seldom rises by more, and starting low saves writing children that would be dropped. */
    private static final int RISE_IF_FULL = 24;

    /** More than a move is likely to add to a score. */
    private static final int RISE_IF_NOT = 64 * NodeLayout.SCORE_PER_MOVE;

    private final NodeLayout layout;
    private final PairPenalty penalty;
    private final BoardExpander expander;
    private final BeamPacer pacer;
    private final ScoreCutoff cut = new ScoreCutoff();
    private final NodeList children;

    /** Boards met, by hash. A newer one replaces an older, which costs only a place in the beam. */
    private final int[] fingerprints;

    private NodeList layer;
    private NodeList next;

    PdbBeam(NodeLayout layout, BeamPacer pacer, PairPenalty penalty) {
        int width = pacer.width();
        this.pacer = pacer;
        this.layout = layout;
        this.penalty = penalty;
        expander = new BoardExpander(layout);
        children = new NodeList(layout.nodeWords, Expander.MOST_PARENTS);
        fingerprints = new int[Integer.highestOneBit(FINGERPRINTS_PER_WIDTH * width)];
        layer = new NodeList(layout.nodeWords, ROOM_PER_WIDTH * width);
        next = new NodeList(layout.nodeWords, ROOM_PER_WIDTH * width);
    }

    /** The memory that a beam takes for each node of its width. */
    static long bytesPerWidth(NodeLayout layout) {
        return 2L * ROOM_PER_WIDTH * layout.nodeWords * Long.BYTES + FINGERPRINTS_PER_WIDTH * Integer.BYTES;
    }

    /**
     * Looks for a route within a bound, which may come down meanwhile.
     *
     * @param goOn takes the nodes made, and tells whether to go on
     */
    Optional<Route> run(IntSupplier bound, LongPredicate goOn) {
        return run(bound, goOn, nodes -> {});
    }

    /** @param observer is shown each layer, for fitting the {@link PairPenalty} */
    Optional<Route> run(IntSupplier bound, LongPredicate goOn, Consumer<NodeList> observer) {
        layer.takeLast(layout.root(), 1);
        int worst = score(layer, 0);
        cut.begin(worst, 1);
        int batchWords = Expander.MOST_PARENTS * layout.nodeWords;
        for (int depth = 0; !layer.isEmpty(); depth++) {
            int width = pacer.layerWidth(depth == 0 ? 0 : layer.size(), bound.getAsInt() - depth);
            // Not from the last cut: that may lie far above a layer that was not full, and out of the histogram's
            // range.
            cut.begin(worst + (cut.full() ? RISE_IF_FULL : RISE_IF_NOT), width);
            next.clear();
            for (int first = 0; first < layer.end; first += batchWords) {
                int goal = expand(first, Math.min(layer.end, first + batchWords), bound.getAsInt());
                boolean stopped = !goOn.test(expander.takeGenerated());
                if (stopped || goal != Expander.NO_GOAL) {
                    return goal == Expander.NO_GOAL ? Optional.empty() : Optional.of(layout.route(children, goal));
                }
            }
            worst = dropOutsideCut();
            observer.accept(next);
            NodeList used = layer;
            layer = next;
            next = used;
        }
        return Optional.empty();
    }

    private int expand(int first, int end, int bound) {
        children.clear();
        expander.rate(layer.words, first, end, bound);
        expander.dropOverScore(penalty, cut.full() ? cut.score() - 1 : cut.score());
        int goal = expander.write(children);
        for (int child = 0; child < children.end; child += layout.nodeWords) {
            int score = score(children, child);
            if (score <= cut.score() && isNew(child)) {
                if (next.end == next.words.length) {
                    dropOutsideCut();
                }
                next.add(children, child, 1);
                cut.admit(score);
            }
        }
        return goal;
    }

    /** Gives the highest score that is left. */
    private int dropOutsideCut() {
        int worst = Integer.MIN_VALUE;
        int end = next.end;
        int placesAtCut = cut.placesAtCut();
        next.clear();
        for (int node = 0; node < end; node += layout.nodeWords) {
            int score = score(next, node);
            if (score < cut.score() || (score == cut.score() && placesAtCut-- > 0)) {
                next.add(next, node, 1);
                worst = Math.max(worst, score);
            }
        }
        return worst;
    }

    private static int score(NodeList nodes, int node) {
        return NodeLayout.score(nodes.words[node + NodeLayout.TOTALS]);
    }

    private boolean isNew(int child) {
        long hash = layout.hash(children, child);
        int slot = (int) (hash >>> 40) & (fingerprints.length - 1);
        int fingerprint = (int) (hash >>> Byte.SIZE);
        boolean isNew = fingerprints[slot] != fingerprint;
        fingerprints[slot] = fingerprint;
        return isNew;
    }
}
