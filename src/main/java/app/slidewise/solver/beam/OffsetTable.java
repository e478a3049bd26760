package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Size;
import java.util.Arrays;

/**
 * Gives a term to each combination of up to four offsets on a board. Each offset has a <em>reach</em>, and one that is longer
 * along an axis counts as that long. Rotations and reflections of a combination share its term.
 *
 * <p>It is a record because the JIT takes the fields of a constant record for constants. Tables that are asked about the same
 * offset then share the work on it.
 *
 * @param reaches a byte for each offset, the first lowest
 * @param termsByEntry counted from the first term
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record OffsetTable(int firstTerm, int count, int reaches, int[] termsByEntry) {

    /** A bit each for mirroring the rows, mirroring the columns, and then exchanging the two. */
    static final int SYMMETRIES = 8;

    private static final int ROW = 2 * Size.LONGEST_SIDE;

    /** Every {@link #offset} lies closer to 0 than this. */
    private static final int LIMIT = ROW * Size.LONGEST_SIDE;

    /** By reach and offset, the offset's place in the square of those that the reach tells apart. */
    private static final short[] PLACES = places();

    /** A table whose terms are numbered from {@code firstTerm} on. */
    static OffsetTable from(int firstTerm, int... reaches) {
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
        return new OffsetTable(firstTerm, count, packed, termsByEntry);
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

    /** A table of the same reaches, whose terms follow this one's. */
    OffsetTable another() {
        return new OffsetTable(end(), count, reaches, termsByEntry);
    }

    /** The term after this table's last. */
    int end() {
        return firstTerm + count;
    }

    int term(int only) {
        return firstTerm + termsByEntry[entry(0, only, 0)];
    }

    int term(int first, int second) {
        return firstTerm + termsByEntry[entry(0, first, entry(1, second, 0))];
    }

    int term(int first, int second, int third) {
        return firstTerm + termsByEntry[entry(0, first, entry(1, second, entry(2, third, 0)))];
    }

    int term(int first, int second, int third, int fourth) {
        return firstTerm + termsByEntry[entry(0, first, entry(1, second, entry(2, third, entry(3, fourth, 0))))];
    }

    /** The entry for the offsets from one on, given that for those after it. */
    private int entry(int index, int offset, int entryOfRest) {
        int reach = (byte) (reaches >> (Byte.SIZE * index));
        return place(reach, offset) + area(reach) * entryOfRest;
    }
}
