package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.BeamPacer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * One beam search with a slide to each layer, on a board of any size.
 *
 * <p>A layer keeps its boards side by side in one array. A child is first only a score and a <i>link</i>, which names
 * its parent and the spot where its gap stops; it is scored by sliding the parent's tiles in place and back. A
 * histogram of the scores picks the best children, and only those become boards. The links of all layers are kept, and
 * give the route. Repeats are dropped by a table of hashes that may forget a board or mistake one for another, which
 * can cost a slide but never makes a route wrong.
 */
final class SlideBeam {

    private static final int SPOT_BITS = 9;
    private static final int SPOT_MASK = (1 << SPOT_BITS) - 1;
    private static final int BUCKETS = 2048;
    private static final int BOARDS_BETWEEN_CHECKS = 1024;

    /** A beam whose best score has not fallen for this many layers, plus one for each line, is going in circles. */
    private static final int PATIENCE = 30;

    /** The boards of one layer. */
    private static final class BoardLayer {
        final short[] boards;
        final int[] scores;
        final long[] hashes;

        /** Whether each board's next slide runs along a row. */
        final boolean[] sideways;

        int count;

        BoardLayer(int width, int spots) {
            boards = new short[width * spots];
            scores = new int[width];
            hashes = new long[width];
            sideways = new boolean[width];
        }
    }

    private final SlideRanking ranking;
    private final int spots;
    private final short[] goal;
    private final int goalScore;
    private final int goalGap;
    private final List<int[]> links = new ArrayList<>();
    private final int[] childScores;
    private final int[] childLinks;
    private final int[] seen;
    private BoardLayer current;
    private BoardLayer next;
    private boolean stuck;
    private int children;
    private int solvingLink = -1;

    SlideBeam(Puzzle puzzle, SlideRanking ranking, int width) {
        this.ranking = ranking;
        spots = ranking.spots;
        goal = ranking.spots(puzzle.withBoard(puzzle.goal()));
        goalScore = ranking.score(goal);
        goalGap = ranking.spot(puzzle.goal().gap());
        childScores = new int[width * mostChildren(puzzle.size())];
        childLinks = new int[childScores.length];
        seen = new int[Integer.highestOneBit(Math.max(1 << 14, 8 * width))];
        current = new BoardLayer(width, spots);
        next = new BoardLayer(width, spots);
        short[] start = ranking.spots(puzzle);
        // The start is there twice, once for each axis of the first slide.
        for (; current.count < 2; current.count++) {
            System.arraycopy(start, 0, current.boards, current.count * spots, spots);
            current.scores[current.count] = ranking.score(start);
        }
        current.sideways[1] = true;
        int gap = ranking.spot(puzzle.board().gap());
        links.add(new int[] {gap, gap});
    }

    private static int mostChildren(Size size) {
        return Math.max(size.rows(), size.columns()) - 1;
    }

    /** The memory for each unit of width. */
    static long bytesPerBoard(Size size, int layers) {
        return 2 * (2L * SlideRanking.spots(size) + 13) + 8L * mostChildren(size) + 32 + 4L * layers;
    }

    /**
     * A route of fewer than {@code limit} slides to the goal, or failing that to the best board that was seen.
     *
     * @param goesOn is given the count of nodes from time to time, and says whether to go on
     */
    Route search(int limit, BeamPacer pacer, LongPredicate goesOn) {
        int bestScore = Integer.MAX_VALUE;
        int bestDepth = 0;
        int bestLink = links.get(0)[0];
        for (int depth = 1; depth < limit && !stuck; depth++) {
            if (!expand(links.get(depth - 1), goesOn) || children == 0) {
                break;
            }
            if (solvingLink >= 0) {
                return route(depth, solvingLink);
            }
            int best = select(Math.min(next.scores.length, pacer.layerWidth(current.count, limit - depth)));
            if (childScores[best] < bestScore) {
                bestScore = childScores[best];
                bestDepth = depth;
                bestLink = childLinks[best];
            }
            stuck = depth - bestDepth > PATIENCE + ranking.size.rows() + ranking.size.columns();
        }
        return route(bestDepth, bestLink);
    }

    /** Whether the search ended because it had stopped getting nearer. */
    boolean stuck() {
        return stuck;
    }

    private boolean expand(int[] arrivals, LongPredicate goesOn) {
        children = 0;
        int columns = ranking.size.columns();
        for (int from = 0; from < current.count; from += BOARDS_BETWEEN_CHECKS) {
            int before = children;
            for (int parent = from; parent < Math.min(current.count, from + BOARDS_BETWEEN_CHECKS); parent++) {
                int step = current.sideways[parent] ? 1 : columns + 1;
                scoreSlides(parent, arrivals[parent] & SPOT_MASK, step);
                scoreSlides(parent, arrivals[parent] & SPOT_MASK, -step);
            }
            if (!goesOn.test(children - before)) {
                return false;
            }
        }
        return true;
    }

    /** Scores each slide that takes a board's gap one way. */
    private void scoreSlides(int parent, int gap, int step) {
        short[] boards = current.boards;
        int base = parent * spots;
        int score = current.scores[parent];
        int spot = gap;
        for (short tile = boards[base + spot + step]; tile != ranking.blank; tile = boards[base + spot + step]) {
            boards[base + spot + step] = ranking.blank;
            score += ranking.costAt(boards, base, spot, tile) - ranking.costAt(boards, base, spot + step, tile);
            boards[base + spot] = tile;
            spot += step;
            childScores[children] = score;
            childLinks[children++] = parent << SPOT_BITS | spot;
            if (score == goalScore && spot == goalGap && Arrays.equals(boards, base, base + spots, goal, 0, spots)) {
                solvingLink = parent << SPOT_BITS | spot;
            }
        }
        for (; spot != gap; spot -= step) {
            boards[base + spot] = boards[base + spot - step];
        }
        boards[base + gap] = ranking.blank;
    }

    /** Makes the next layer from about so many of the best children, and gives the index of the very best. */
    private int select(int width) {
        int best = 0;
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int i = 0; i < children; i++) {
            if (childScores[i] < lowest) {
                lowest = childScores[i];
                best = i;
            }
            highest = Math.max(highest, childScores[i]);
        }
        int[] histogram = new int[Math.min(BUCKETS, 4 * width)];
        int shift = Integer.SIZE - Integer.numberOfLeadingZeros((highest - lowest) / histogram.length);
        for (int i = 0; i < children; i++) {
            histogram[(childScores[i] - lowest) >> shift]++;
        }
        int last = 0;
        int roomInLast = width;
        while (last < histogram.length - 1 && histogram[last] < roomInLast) {
            roomInLast -= histogram[last++];
        }
        int[] kept = new int[width];
        int[] arrivals = links.get(links.size() - 1);
        next.count = 0;
        for (int i = 0; i < children; i++) {
            int bucket = (childScores[i] - lowest) >> shift;
            if ((bucket < last || (bucket == last && roomInLast-- > 0)) && make(i, arrivals)) {
                kept[next.count++] = childLinks[i];
            }
        }
        links.add(kept);
        BoardLayer expanded = current;
        current = next;
        next = expanded;
        return best;
    }

    /** Writes a child after the last board of the next layer, and tells whether it is new. */
    private boolean make(int child, int[] arrivals) {
        int parent = childLinks[child] >>> SPOT_BITS;
        int stop = childLinks[child] & SPOT_MASK;
        int gap = arrivals[parent] & SPOT_MASK;
        boolean sideways = current.sideways[parent];
        int step = Integer.signum(stop - gap) * (sideways ? 1 : ranking.stride);
        short[] boards = next.boards;
        int base = next.count * spots;
        System.arraycopy(current.boards, parent * spots, boards, base, spots);
        long hash = current.hashes[parent];
        for (int spot = gap; spot != stop; spot += step) {
            short tile = boards[base + spot + step];
            boards[base + spot] = tile;
            hash ^= key(tile, spot) ^ key(tile, spot + step);
        }
        boards[base + stop] = ranking.blank;
        next.scores[next.count] = childScores[child];
        next.hashes[next.count] = hash;
        next.sideways[next.count] = !sideways;
        int slot = (int) (hash >>> 32) & (seen.length - 1);
        int mark = (int) hash << 2 | (sideways ? 1 : 2);
        boolean fresh = seen[slot] != mark;
        seen[slot] = mark;
        return fresh;
    }

    /** Zobrist's key for a tile on a spot, computed because a table for a 20x20 would not stay in the cache. */
    private static long key(int tile, int spot) {
        long mixed = (tile << SPOT_BITS | spot) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    }

    private Route route(int depth, int lastLink) {
        int[] stops = new int[depth + 1];
        int link = lastLink;
        for (int layer = depth; layer >= 0; layer--) {
            stops[layer] = ranking.cell(link & SPOT_MASK);
            link = layer == 0 ? 0 : links.get(layer - 1)[link >>> SPOT_BITS];
        }
        return GapPath.route(ranking.size, stops);
    }
}
