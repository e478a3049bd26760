package app.slidewise.scan.numbers;

import app.slidewise.puzzle.board.Board;
import app.slidewise.scan.assignment.TileReading;
import app.slidewise.scan.image.Grid;
import java.util.List;
import java.util.stream.Stream;

/**
 * Numbered tiles as read. Each tile bears the number of its home cell, counted from 1.
 *
 * @param grid turned so that the numbers are upright
 * @param illegible the cells that were not read, only inferred from the numbers that were left
 * @param evidence grows with each cell that was read and falls with each that was not, so it compares any two readings
 * @param refuted whether plain print shows that this is no puzzle, but a calendar, a keypad or part of a table
 */
public record NumberedBoard(Grid grid, TileReading reading, List<Integer> illegible, double evidence, boolean refuted) {

    private static final double EVIDENCE_OF_A_CELL = 2.5;

    static NumberedBoard of(Grid grid, TileReading reading, List<Integer> illegible, double cost) {
        List<Integer> doubtful = Stream.concat(reading.doubtful().stream(), illegible.stream())
                .distinct()
                .sorted()
                .toList();
        double evidence = EVIDENCE_OF_A_CELL * grid.size().cells() - cost;
        return new NumberedBoard(grid, new TileReading(reading.puzzle(), doubtful), illegible, evidence, false);
    }

    NumberedBoard asRefuted() {
        return new NumberedBoard(grid, reading, illegible, evidence, true);
    }

    public double legibleShare() {
        return 1 - (double) illegible.size() / grid.size().cells();
    }

    /** Whether this is in order, and the other is a scramble of the same size that is drawn about as large. */
    boolean isGoalOf(NumberedBoard other) {
        return inOrder() && !other.inOrder() && grid.resembles(other.grid);
    }

    /** Whether the numbers rise in reading order, wherever the gap is. */
    private boolean inOrder() {
        Board board = reading.puzzle().board();
        return board.equals(TileReading.goal(board.size(), board.gap()));
    }

    /** False when even the emptiest cell bears a number. */
    public boolean gapSeen() {
        return !illegible.contains(reading.puzzle().board().gap());
    }

    /** The top of a larger board that is nearly solved also reads well, but it has no gap of its own. */
    boolean certain() {
        return !refuted && illegible.isEmpty() && grid.size().cells() >= 9;
    }

    /** Whether it is a board, and not a keypad or a table. The smaller it is, the less may be amiss. */
    public boolean plausible() {
        if (refuted) {
            return false;
        }
        int cells = grid.size().cells();
        int columns = grid.size().columns();
        int rows = grid.size().rows();
        int doubts = reading.doubtful().size();
        if (Math.min(columns, rows) < 3) {
            // Any run of numbers that wraps to the next line makes two rows in order.
            return doubts == 0 && !inOrder();
        }
        // A few rows of a calendar or a table make an oblong, and few puzzles are one.
        if (columns != rows && 4 * doubts > cells) {
            return false;
        }
        if (cells >= 15) {
            return gapSeen() && legibleShare() >= 0.7 && doubts <= 0.6 * cells;
        }
        // Half of the grids that pass for a small board by chance are impossible, and few real ones are.
        return gapSeen() && illegible.size() <= 1 && doubts <= (reading.puzzle().solvable() ? 2 : 0);
    }
}
