package app.slidewise.solver.ida;

import app.slidewise.solver.runtime.Spares;
import app.slidewise.solver.tables.GapMove;
import app.slidewise.solver.tables.Halves;
import app.slidewise.solver.tables.HalvesMove;
import app.slidewise.solver.tables.PdbLookup;

/**
 * The expander for the {@link Halves} of a 4x4 board, a third faster than {@link BoardExpander}. It evaluates each move
 * first in the heuristic that the move runs along, where that is cheap, and only the survivors in the other.
 *
 * <p>Until it becomes a node, a child is an int. From the top: its parent's offset in the batch, four flags, and the number
 * of its {@link HalvesMove}. The flags tell for each heuristic whether the parent's total is at the bound, and whether the
 * move raises that total. A child is dropped if both hold for one heuristic.
 */
final class HalvesExpander extends Expander {

    private static final int SLIDE = (1 << Halves.SLIDE_BITS) - 1;
    private static final int AT_BOUND_ALONG = Halves.SLIDE_BITS;
    private static final int AT_BOUND_ACROSS = AT_BOUND_ALONG + 1;
    private static final int RISE_ALONG = AT_BOUND_ALONG + 2;
    private static final int RISE_ACROSS = AT_BOUND_ALONG + 3;
    private static final int PARENT_SHIFT = AT_BOUND_ALONG + 4;

    private static final int SIDE = 4;
    private static final int NODE_WORDS = NodeLayout.HALVES_NODE_WORDS;

    /** A random board takes only half a millisecond, so the page faults of new arrays would slow it noticeably. */
    private static final Spares<Scratch> SPARES = new Spares<>();

    private final HalvesMove[] along;
    private final HalvesMove[] across;
    private final int[] children;
    private final int[] cohortKeys;
    private final long[] placementsAcross;

    /**
     * Reused for three steps: it holds where each child's order begins in the table, then the child's own index, and
     * then the bit that was read there.
     */
    private final int[] entries;

    private final Scratch scratch;

    HalvesExpander(NodeLayout layout, Halves halves) {
        super(layout);
        along = halves.along();
        across = halves.across();
        scratch = SPARES.take(any -> true).orElseGet(Scratch::new);
        children = scratch.children;
        cohortKeys = scratch.cohortKeys;
        placementsAcross = scratch.placementsAcross;
        entries = scratch.entries;
    }

    private static final class Scratch {
        final int[] children = new int[MOST_CHILDREN];
        final int[] cohortKeys = new int[MOST_CHILDREN];
        final long[] placementsAcross = new long[MOST_CHILDREN];
        final int[] entries = new int[MOST_CHILDREN];
    }

    @Override
    void release() {
        SPARES.keep(scratch);
    }

    @Override
    int expand(NodeList batch, int bound, NodeList list) {
        int count = listMoves(batch.words, batch.end, bound);
        generated += count;
        findEntriesAlong(batch.words, count);
        read(along, count);
        count = filterAlong(count);
        findEntriesAcross(batch.words, count);
        read(across, count);
        count = filterAcross(count);
        list.makeRoom(count);
        writeBodies(batch.words, count, list.words, list.end);
        int goal = writeHeads(batch.words, count, list.words, list.end);
        list.end += count * NODE_WORDS;
        return goal;
    }

    private int listMoves(long[] parents, int end, int bound) {
        int listed = 0;
        for (int parent = 0; parent < end; parent += NODE_WORDS) {
            int state = (int) parents[parent + NodeLayout.HEAD];
            long totals = parents[parent + NodeLayout.TOTALS];
            int gap = MovePruningFsm.gap(state);
            int child = (parent << PARENT_SHIFT) | GapMove.of(gap, 0);
            int firstAtBound = NodeLayout.atBound(totals, 0, bound);
            int secondAtBound = NodeLayout.atBound(totals, 1, bound);
            int vertical = child | (firstAtBound << AT_BOUND_ALONG) | (secondAtBound << AT_BOUND_ACROSS);
            int sideways = child | (secondAtBound << AT_BOUND_ALONG) | (firstAtBound << AT_BOUND_ACROSS);
            int ownersFromAbove = (int) (totals >>> (Integer.SIZE + Halves.OWNER_BITS * (gap - SIDE)));
            listed = list(listed, state, 0, vertical | owner(ownersFromAbove, SIDE + SIDE));
            listed = list(listed, state, 1, vertical | owner(ownersFromAbove, 0));
            listed = list(listed, state, 2, sideways | owner(ownersFromAbove, SIDE + 1));
            listed = list(listed, state, 3, sideways | owner(ownersFromAbove, SIDE - 1));
        }
        return listed;
    }

    private static int owner(int owners, int cell) {
        return ((owners >>> (Halves.OWNER_BITS * cell)) & ((1 << Halves.OWNER_BITS) - 1)) << Halves.STEP_BITS;
    }

    /** Lists a child without a branch: one that move pruning forbids is overwritten by the next. */
    private int list(int listed, int state, int move, int child) {
        children[listed] = child | move;
        return listed + ((state >>> move) & 1);
    }

    /**
     * Finds where each child's entry lies, for the heuristic that its move runs along. It also sets the child's rise
     * flag on the assumption that the table holds 0. A 1 then only has to flip the flag, so the placement need not be
     * kept.
     */
    private void findEntriesAlong(long[] parents, int count) {
        for (int i = 0; i < count; i++) {
            int child = children[i];
            HalvesMove slide = along[child & SLIDE];
            long placement = slide.movedAlong(parents[parent(child) + placementWord(slide)]);
            entries[i] = slide.firstEntry(placement);
            cohortKeys[i] = slide.cohortKey(placement);
            children[i] = child | (PdbLookup.rise(placement, 0) << RISE_ALONG);
        }
    }

    private void findEntriesAcross(long[] parents, int count) {
        for (int i = 0; i < count; i++) {
            int child = children[i];
            HalvesMove slide = across[child & SLIDE];
            long placement = slide.movedAcross(parents[parent(child) + placementWord(slide)]);
            placementsAcross[i] = placement;
            entries[i] = slide.firstEntry(placement);
            cohortKeys[i] = slide.cohortKey(placement);
        }
    }

    /** The loops are as short as can be, so that many reads are in flight. */
    private void read(HalvesMove[] slides, int count) {
        for (int i = 0; i < count; i++) {
            entries[i] += HalvesMove.cohort(cohortKeys[i]);
        }
        for (int i = 0; i < count; i++) {
            entries[i] = slides[children[i] & SLIDE].read(entries[i]);
        }
    }

    private int filterAlong(int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int child = children[i] ^ (entries[i] << RISE_ALONG);
            children[kept] = child;
            kept += survives(child, RISE_ALONG, AT_BOUND_ALONG);
        }
        return kept;
    }

    private int filterAcross(int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long placement = placementsAcross[i];
            int child = children[i] | (PdbLookup.rise(placement, entries[i]) << RISE_ACROSS);
            children[kept] = child;
            placementsAcross[kept] = placement;
            kept += survives(child, RISE_ACROSS, AT_BOUND_ACROSS);
        }
        return kept;
    }

    private void writeBodies(long[] parents, int count, long[] words, int firstNode) {
        for (int i = 0, node = firstNode; i < count; i++, node += NODE_WORDS) {
            int child = children[i];
            int parent = parent(child);
            copyPlacementsAndRoute(parents, parent, words, node);
            HalvesMove first = along[child & SLIDE];
            HalvesMove second = across[child & SLIDE];
            int firstRise = (child >>> RISE_ALONG) & 1;
            int secondRise = (child >>> RISE_ACROSS) & 1;
            long ownerFlips = (long) (first.ownerFlips() | second.ownerFlips()) << Integer.SIZE;
            words[node + NodeLayout.TOTALS] = (parents[parent + NodeLayout.TOTALS] ^ ownerFlips)
                    + NodeLayout.rise(first.heuristic(), firstRise)
                    + NodeLayout.rise(second.heuristic(), secondRise);
            int firstWord = node + placementWord(first);
            words[firstWord] = PdbLookup.settled(first.movedAlong(words[firstWord]), firstRise);
            words[node + placementWord(second)] = PdbLookup.settled(placementsAcross[i], secondRise);
        }
    }

    /** Written out, since a loop or a call of arraycopy slows the whole search by some 4%. */
    private static void copyPlacementsAndRoute(long[] parents, int parent, long[] words, int node) {
        words[node + 8] = parents[parent + 8];
        words[node + 7] = parents[parent + 7];
        words[node + 6] = parents[parent + 6];
        words[node + 5] = parents[parent + 5];
        words[node + 4] = parents[parent + 4];
        words[node + 3] = parents[parent + 3];
        words[node + 2] = parents[parent + 2];
    }

    private int writeHeads(long[] parents, int count, long[] words, int firstNode) {
        int goal = NO_GOAL;
        for (int i = 0, node = firstNode; i < count; i++, node += NODE_WORDS) {
            if (descend(parents, parent(children[i]), GapMove.move(children[i]), words, node)) {
                goal = node;
            }
        }
        return goal;
    }

    private static int survives(int child, int rise, int atBound) {
        return ~((child >>> rise) & (child >>> atBound)) & 1;
    }

    private static int parent(int child) {
        return child >>> PARENT_SHIFT;
    }

    private static int placementWord(HalvesMove slide) {
        return NodeLayout.BOARD + slide.lookup();
    }
}
