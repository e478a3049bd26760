package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Size;
import java.time.Duration;

/**
 * What one search may spend. The caps go by the board's size and not by the machine, so that an exercise ends the same
 * way for a whole class; the time is a backstop that only an overloaded server meets.
 *
 * @param generated nodes made in all
 * @param stored nodes held at once on the open and closed lists
 * @param steps steps recorded; the search goes on unrecorded after them
 */
public record Caps(int generated, int stored, int steps, Duration time) {

    /** Enough for breadth-first search to hold every 3x3 board. */
    public static final int MEGABYTES = 40;

    /** A node, its board without the tiles, and its entries in the two lists, as a 64-bit JVM lays them out. */
    private static final int BYTES_BESIDES_TILES = 168;

    private static final int MOST_GENERATED = 5_000_000;
    private static final int MOST_STEPS = 10_000;
    private static final int CELLS_AT_FULL_CAPS = 16;

    /** Beyond 4x4 a node costs more to make and to write down, and the caps shrink to match. */
    public static Caps of(Size size) {
        int cells = Math.max(size.cells(), CELLS_AT_FULL_CAPS);
        return new Caps(
                MOST_GENERATED * CELLS_AT_FULL_CAPS / cells,
                MEGABYTES * 1_000_000 / (BYTES_BESIDES_TILES + Integer.BYTES * size.cells()),
                MOST_STEPS * CELLS_AT_FULL_CAPS / cells,
                Duration.ofSeconds(20));
    }

    /** Caps that record this many steps, and let the search go little further. */
    public Caps stoppingAfter(int wanted) {
        int recorded = Math.min(steps, wanted);
        return new Caps(Math.min(generated, 4 * recorded + 1), stored, recorded, time);
    }

    public Caps recordingAtMost(int wanted) {
        return new Caps(generated, stored, Math.min(steps, wanted), time);
    }
}
