package app.slidewise.solver.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/**
 * What the beams' fitted scores share. Such a score is a sum of <em>terms</em>, each with one fitted cost. A term is known
 * by some offsets on the board, so one set of costs serves every size and goal.
 */
public final class FittedTerms {

    /** The longest offset along one axis that a {@link #key} can hold. */
    public static final int LONGEST_OFFSET = 8;

    private static final int SYMMETRIES = 8;

    private FittedTerms() {}

    /** One number for some offsets, as (down, right) pairs, that is the same under every rotation and reflection. */
    public static long key(int... offsets) {
        long least = Long.MAX_VALUE;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            long key = 0;
            for (int i = 0; i < offsets.length; i++) {
                int axis = i & 1;
                int value = offsets[i ^ (symmetry >> 2)];
                key = (key << 5) + LONGEST_OFFSET + ((symmetry >> axis & 1) == 0 ? value : -value);
            }
            least = Math.min(least, key);
        }
        return least;
    }

    /** An offset along one axis, as a table sees it that tells offsets apart only so far. */
    public static int clamp(int offset, int reach) {
        return Math.max(-reach, Math.min(reach, offset));
    }

    /** The costs by term, from the text of their file. */
    public static int[] parse(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    /** The costs by term, from the file that lies beside a class. */
    public static int[] read(Class<?> owner, String name) {
        try (InputStream file = Objects.requireNonNull(owner.getResourceAsStream(name))) {
            return parse(new String(file.readAllBytes(), StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
