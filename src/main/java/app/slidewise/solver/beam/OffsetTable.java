package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Has an <em>entry</em> for each combination of up to four offsets on a board. Each offset has a <em>reach</em>, and one that is
 * longer along an axis counts as that long. Rotations and reflections of a combination share a <em>term</em>: one fitted cost.
 * A table's entries and terms are numbered on from those of the table before it.
 *
 * <p>It is a record because the JIT takes the fields of a constant record for constants. Tables that are asked about the same
 * offset then share the work on it.
 *
 * @param reaches a byte for each offset, the first lowest
 * @param ownTerms by entry, with both counted from this table's first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record OffsetTable(@Nullable OffsetTable previous, int firstEntry, int ownTermCount, int reaches, int[] ownTerms) {

    /** A bit each for mirroring the rows, mirroring the columns, and then exchanging the two. */
    static final int SYMMETRIES = 8;

    private static final int ROW = 2 * Size.LONGEST_SIDE;

    /** Every {@link #offset} lies closer to 0 than this. */
    private static final int LIMIT = ROW * Size.LONGEST_SIDE;

    /** By reach and offset, the offset's place in the square of those that the reach tells apart. */
    private static final short[] PLACES = places();

    static OffsetTable after(@Nullable OffsetTable previous, int... reaches) {
        int packed = 0;
        int entries = 1;
        for (int i = 0; i < reaches.length; i++) {
            packed |= reaches[i] << (Byte.SIZE * i);
            entries *= area(reaches[i]);
        }
        int[] termsByEntry = new int[entries];
        Arrays.fill(termsByEntry, -1);
        int count = 0;
        for (int entry = 0; entry < entries; entry++) {
            if (termsByEntry[entry] < 0) {
                for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
                    termsByEntry[image(entry, symmetry, reaches)] = count;
                }
                count++;
            }
        }
        return new OffsetTable(previous, previous == null ? 0 : previous.end(), count, packed, termsByEntry);
    }

    private static int image(int entry, int symmetry, int[] reaches) {
        int image = 0;
        int unit = 1;
        for (int reach : reaches) {
            int place = entry / unit % area(reach);
            int down = (place / side(reach) - reach) * ((symmetry & 1) == 0 ? 1 : -1);
            int right = (place % side(reach) - reach) * ((symmetry & 2) == 0 ? 1 : -1);
            image += unit * place(reach, (symmetry & 4) == 0 ? offset(down, right) : offset(right, down));
            unit *= area(reach);
        }
        return image;
    }

    private static short[] places() {
        short[] places = new short[Size.LONGEST_SIDE * 2 * LIMIT];
        for (int reach = 0; reach < Size.LONGEST_SIDE; reach++) {
            for (int down = 1 - Size.LONGEST_SIDE; down < Size.LONGEST_SIDE; down++) {
                for (int right = 1 - Size.LONGEST_SIDE; right < Size.LONGEST_SIDE; right++) {
                    places[(2 * reach + 1) * LIMIT + offset(down, right)] =
                            (short) ((clamp(down, reach) + reach) * side(reach) + clamp(right, reach) + reach);
                }
            }
        }
        return places;
    }

    private static int place(int reach, int offset) {
        return PLACES[(2 * reach + 1) * LIMIT + offset];
    }

    private static int side(int reach) {
        return 2 * reach + 1;
    }

    private static int area(int reach) {
        return side(reach) * side(reach);
    }

    /** An offset along one axis, as a table sees it that tells offsets apart only so far. */
    static int clamp(int offset, int reach) {
        return Math.max(-reach, Math.min(reach, offset));
    }

    /** Packs an offset, in such a way that offsets can be added and subtracted. */
    static int offset(int down, int right) {
        return down * ROW + right;
    }

    /** The next table, with the same reaches. */
    OffsetTable another() {
        return new OffsetTable(this, end(), ownTermCount, reaches, ownTerms);
    }

    /** The entry after this table's last. */
    private int end() {
        return firstEntry + ownTerms.length;
    }

    /** How many terms this table and all before it have. */
    int terms() {
        return ownTermCount + (previous == null ? 0 : previous.terms());
    }

    /** Gives each entry the value of its term, in this table and all before it. */
    int[] byEntry(int[] byTerm) {
        int[] byEntry = new int[end()];
        for (OffsetTable table = this; table != null; table = table.previous) {
            int firstTerm = table.terms() - table.ownTermCount;
            for (int entry = 0; entry < table.ownTerms.length; entry++) {
                byEntry[table.firstEntry + entry] = byTerm[firstTerm + table.ownTerms[entry]];
            }
        }
        return byEntry;
    }

    int entry(int only) {
        return firstEntry + within(0, only, 0);
    }

    int entry(int first, int second) {
        return firstEntry + within(0, first, within(1, second, 0));
    }

    int entry(int first, int second, int third) {
        return firstEntry + within(0, first, within(1, second, within(2, third, 0)));
    }

    int entry(int first, int second, int third, int fourth) {
        return firstEntry + within(0, first, within(1, second, within(2, third, within(3, fourth, 0))));
    }

    /** The entry within this table for the offsets from one on, given that for those after it. */
    private int within(int index, int offset, int entryOfRest) {
        int reach = (byte) (reaches >> (Byte.SIZE * index));
        return place(reach, offset) + area(reach) * entryOfRest;
    }
}
