package app.slidewise.solver.beam;

import static app.slidewise.solver.runtime.FittedTerms.clamp;

import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.FittedTerms;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Gives a term to each combination of one, two or three offsets on a board. Each offset has a <em>reach</em>, and one that
 * is longer along an axis counts as that long. Rotations and reflections of a combination share its term.
 */
final class OffsetTable {

    private static final int ROW = 2 * Size.LONGEST_SIDE;

    /** Every {@link #offset} lies closer to 0 than this. */
    private static final int LIMIT = ROW * Size.LONGEST_SIDE;

    private final int firstTerm;

    /** For each of the table's offsets, by its value plus {@link #LIMIT}, what it adds to the number of an entry. */
    private final int[][] entryParts;

    /** Counted from the first term. */
    private final int[] termsByEntry;

    private OffsetTable(int firstTerm, int[][] entryParts, int[] termsByEntry) {
        this.firstTerm = firstTerm;
        this.entryParts = entryParts;
        this.termsByEntry = termsByEntry;
    }

    /** A table whose terms are numbered from {@code firstTerm} on. */
    static OffsetTable of(int firstTerm, int... reaches) {
        int[][] entryParts = new int[reaches.length][2 * LIMIT];
        int entries = 1;
        for (int i = 0; i < reaches.length; i++) {
            int reach = reaches[i];
            for (int down = 1 - Size.LONGEST_SIDE; down < Size.LONGEST_SIDE; down++) {
                for (int right = 1 - Size.LONGEST_SIDE; right < Size.LONGEST_SIDE; right++) {
                    int square = (clamp(right, reach) + reach) * side(reach) + clamp(down, reach) + reach;
                    entryParts[i][LIMIT + offset(down, right)] = square * entries;
                }
            }
            entries *= side(reach) * side(reach);
        }
        return new OffsetTable(firstTerm, entryParts, numberTerms(entries, reaches));
    }

    private static int[] numberTerms(int entries, int[] reaches) {
        Map<Long, Integer> termsByKey = new HashMap<>();
        int[] terms = new int[entries];
        int[] downsAndRights = new int[2 * reaches.length];
        for (int entry = 0; entry < entries; entry++) {
            for (int i = 0, rest = entry; i < downsAndRights.length; i++) {
                int reach = reaches[i / 2];
                downsAndRights[i] = rest % side(reach) - reach;
                rest /= side(reach);
            }
            terms[entry] = termsByKey.computeIfAbsent(FittedTerms.key(downsAndRights), key -> termsByKey.size());
        }
        return terms;
    }

    private static int side(int reach) {
        return 2 * reach + 1;
    }

    /** Packs an offset, in such a way that offsets can be added and subtracted. */
    static int offset(int down, int right) {
        return down * ROW + right;
    }

    /** Whether two cells at this offset share a side or a corner. */
    static boolean touches(int offset) {
        return Math.abs(offset) == 1 || Math.abs(Math.abs(offset) - ROW) <= 1;
    }

    /** A table of the same reaches, whose terms follow this one's. */
    OffsetTable another() {
        return new OffsetTable(end(), entryParts, termsByEntry);
    }

    /** The term after this table's last. */
    int end() {
        return firstTerm + IntStream.of(termsByEntry).max().orElseThrow() + 1;
    }

    int term(int only) {
        return firstTerm + termsByEntry[part(0, only)];
    }

    int term(int first, int second) {
        return firstTerm + termsByEntry[part(0, first) + part(1, second)];
    }

    int term(int first, int second, int third) {
        return firstTerm + termsByEntry[part(0, first) + part(1, second) + part(2, third)];
    }

    private int part(int place, int offset) {
        return entryParts[place][LIMIT + offset];
    }
}
