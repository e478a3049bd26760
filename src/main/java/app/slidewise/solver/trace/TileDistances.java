package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/**
 * The heuristics that count how far tiles are from home. The gap is never counted. Each move that a tile must make is
 * priced at that tile's cost, which keeps an admissible count admissible.
 */
final class TileDistances {

    private final Size size;
    private final Board goal;
    private final int[] homeOf;
    private final MoveCost cost;

    TileDistances(Board goal, MoveCost cost) {
        this.size = goal.size();
        this.goal = goal;
        this.homeOf = goal.cellsByTile();
        this.cost = cost;
    }

    int misplaced(Board board) {
        int total = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            if (cell != board.gap() && cell != homeOf[board.tileAt(cell)]) {
                total += cost.of(board.tileAt(cell));
            }
        }
        return total;
    }

    int manhattan(Board board) {
        int total = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            if (cell != board.gap()) {
                total += cost.of(board.tileAt(cell)) * size.distance(cell, homeOf[board.tileAt(cell)]);
            }
        }
        return total;
    }

    /** Tiles cannot pass each other within a line, so all but some that are in order must leave it and come back. */
    int linearConflict(Board board) {
        return manhattan(board) + 2 * sumOverLines(board, this::cheapestToStepAside);
    }

    /** Too high when one tile, by stepping aside, settles several pairs at once. */
    int pairwiseConflict(Board board) {
        return manhattan(board) + 2 * sumOverLines(board, this::pairsOutOfOrder);
    }

    private int sumOverLines(Board board, ToIntFunction<int[]> count) {
        int total = 0;
        for (int row = 0; row < size.rows(); row++) {
            total += count.applyAsInt(homesWithin(board, size.cell(row, 0), 1, size.columns()));
        }
        for (int column = 0; column < size.columns(); column++) {
            total += count.applyAsInt(homesWithin(board, column, size.columns(), size.rows()));
        }
        return total;
    }

    /** The homes of the tiles that stand in a line and belong in it, in the order they stand. */
    private int[] homesWithin(Board board, int first, int stride, int length) {
        int last = first + stride * (length - 1);
        int[] homes = new int[length];
        int found = 0;
        for (int cell = first; cell <= last; cell += stride) {
            int home = homeOf[board.tileAt(cell)];
            if (cell != board.gap() && home >= first && home <= last && (home - first) % stride == 0) {
                homes[found++] = home;
            }
        }
        return Arrays.copyOf(homes, found);
    }

    /** The cost of the line's tiles, less that of its costliest increasing subsequence, which may stay in the line. */
    private int cheapestToStepAside(int[] homes) {
        int[] endingAt = new int[homes.length];
        int all = 0;
        int staying = 0;
        for (int end = 0; end < homes.length; end++) {
            for (int before = 0; before < end; before++) {
                if (homes[before] < homes[end]) {
                    endingAt[end] = Math.max(endingAt[end], endingAt[before]);
                }
            }
            endingAt[end] += costAt(homes[end]);
            all += costAt(homes[end]);
            staying = Math.max(staying, endingAt[end]);
        }
        return all - staying;
    }

    private int pairsOutOfOrder(int[] homes) {
        int total = 0;
        for (int end = 0; end < homes.length; end++) {
            for (int before = 0; before < end; before++) {
                if (homes[before] > homes[end]) {
                    total += Math.min(costAt(homes[before]), costAt(homes[end]));
                }
            }
        }
        return total;
    }

    private int costAt(int home) {
        return cost.of(goal.tileAt(home));
    }
}
