package app.slidewise.solver.tables;

/**
 * One move of a tile in one of the {@link Halves}, with the masks and the table that it needs in one small object.
 *
 * <p>It works on {@link PdbLookup}'s placements once they are {@link #ranked}. Sixteen cells leave room in the low half
 * for the permutation's rank, so a move along the half need not compute the rank again.
 */
public final class HalvesMove {

    private static final int CELLS = 16;
    private static final int HELD = (1 << CELLS) - 1;
    private static final int DOMINOES = CELLS / 2;

    /**
     * The {@link Cohorts} of seven and of eight tiles, by the gap's domino over the held cells. One read here, in place
     * of three from the compact numbering, speeds a long search by up to a tenth.
     */
    private static final char[] COHORTS = new char[DOMINOES << CELLS];

    static {
        for (int tiles = Permutations.MOST_TILES - 1; tiles <= Permutations.MOST_TILES; tiles++) {
            Cohorts cohorts = Cohorts.of(Halves.SIZE, tiles);
            for (int held = (1 << tiles) - 1; held <= HELD; held = Cohorts.nextSet(held)) {
                for (int gap = 0; gap < CELLS; gap++) {
                    COHORTS[cohortsFor(gap) | held] = (char) cohorts.number(held, gap);
                }
            }
        }
    }

    private final int heuristic;
    private final int lookup;
    private final int ownerFlips;
    private final int ends;
    private final int span;
    private final int beforeSpan;
    private final int backwards;
    private final int cohorts;
    private final int entriesPerOrder;
    private final long[] words;

    /** The slide between two cells of the table's own board. */
    HalvesMove(PatternTable table, int from, int to, int heuristic, int place, int ownerFlips) {
        this.heuristic = heuristic;
        lookup = 2 * heuristic + place;
        this.ownerFlips = ownerFlips;
        ends = (1 << from) | (1 << to);
        long signedSpan = PdbLookup.spanOf(from, to);
        span = (int) signedSpan;
        beforeSpan = Integer.lowestOneBit(span) - 1;
        backwards = signedSpan < 0 ? -1 : 0;
        cohorts = cohortsFor(from);
        entriesPerOrder = table.entriesPerOrder;
        words = table.words;
    }

    /** On four columns the dominoes are the first and the last two cells of each row. */
    private static int cohortsFor(int gap) {
        return (gap / 2) << CELLS;
    }

    /** A lookup's placement with its order's rank filled in. */
    public static long ranked(long placement) {
        return placement | ((long) Permutations.rank((int) (placement >>> PdbLookup.ORDER_SHIFT)) << CELLS);
    }

    public int heuristic() {
        return heuristic;
    }

    /** The number of the slide's lookup, among those of both heuristics. */
    public int lookup() {
        return lookup;
    }

    /** The bits of the owners that the slide changes in its heuristic. */
    public int ownerFlips() {
        return ownerFlips;
    }

    /** The placement after this slide, if it runs along its half. The distance is still the old one. */
    public long movedAlong(long placement) {
        return placement ^ ends;
    }

    /** The placement after this slide, if it runs across its half. The distance is still the old one. */
    public long movedAcross(long placement) {
        int held = (int) placement & HELD;
        int order = Permutations.rotated(
                (int) (placement >>> PdbLookup.ORDER_SHIFT),
                Integer.bitCount(held & beforeSpan),
                Integer.bitCount(held & span),
                backwards);
        return ranked(((long) order << PdbLookup.ORDER_SHIFT) | (held ^ ends));
    }

    /** The table's first entry for a placement's order. Adding the {@link #cohort} gives its own. */
    public int firstEntry(long placement) {
        return ((int) placement >>> CELLS) * entriesPerOrder;
    }

    /** What tells the cohort of the placement that this slide led to. */
    public int cohortKey(long placement) {
        return cohorts | ((int) placement & HELD);
    }

    public static int cohort(int key) {
        // The mask changes nothing, but spares a check of the index.
        return COHORTS[key & (COHORTS.length - 1)];
    }

    /** Bit 1 of an entry's distance. */
    public int read(int entry) {
        return PatternTable.read(words, entry);
    }
}
