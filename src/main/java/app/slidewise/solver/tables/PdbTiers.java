package app.slidewise.solver.tables;

import app.slidewise.puzzle.board.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The tiers of tables that a memory budget allows for one size and one home of the gap.
 *
 * @param strongestFirst the last is the starter tier, whose tables take milliseconds to build
 * @param nodesSearched counts the nodes of all searches on these tiers, until the strongest is wanted
 */
record PdbTiers(List<PdbTier> strongestFirst, AtomicLong nodesSearched) {

    /** The most placements of a group's tiles in one table. It admits 8 tiles on 4x4, and 6 on 5x5. */
    private static final long MOST_PLACEMENTS = 520_000_000;

    /** Beyond this many sets of cells, their numbering is too large for the processor's cache. */
    private static final long MOST_SETS = 200_000;

    private static final long MOST_STARTER_PLACEMENTS = 700_000;

    /** One tier may take this much, which leaves room for other sizes and goals. */
    private static final double SHARE_OF_BUDGET = 0.6;

    static PdbTiers of(Size size, int gap, long budgetBytes) {
        long allowed = (long) (budgetBytes * SHARE_OF_BUDGET);
        int starterTiles = mostTiles(size, MOST_STARTER_PLACEMENTS);
        List<PdbTier> tiers = new ArrayList<>();
        // A table needs at least a bit for each placement, so larger groups are not even partitioned.
        for (int tiles = mostTiles(size, Math.min(MOST_PLACEMENTS, allowed * Byte.SIZE));
                tiles > starterTiles;
                tiles--) {
            PdbTier tier = PdbTier.of(size, gap, tiles);
            // While a table is built it takes twice its size.
            if (tier.bytes() <= allowed
                    && tier.bytes() + Collections.max(tier.bytesByPattern().values()) <= budgetBytes) {
                tiers.add(tier);
            }
        }
        tiers.add(PdbTier.of(size, gap, starterTiles));
        return new PdbTiers(List.copyOf(tiers), new AtomicLong());
    }

    private static int mostTiles(Size size, long mostPlacements) {
        int tiles = Math.min(Permutations.MOST_TILES, size.cells() - 1);
        while (tiles > 1
                && Cohorts.sets(size.cells(), tiles)
                        > Math.min(MOST_SETS, mostPlacements / Permutations.count(tiles))) {
            tiles--;
        }
        return tiles;
    }
}
