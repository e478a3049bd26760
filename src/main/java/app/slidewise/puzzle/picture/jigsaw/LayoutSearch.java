package app.slidewise.puzzle.picture.jigsaw;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Arranges pieces so that the sum of the costs of their joins is least. Layouts are grown greedily, the surest piece
 * first (Paikin and Tal, 2015), from many first pieces. The best are then improved by moving whole blocks, since a
 * greedy layout is often right in parts that are misplaced. A layout lists the piece on each home.
 */
final class LayoutSearch {

    private static final int EMPTY = -1;
    private static final int LAYOUTS_IMPROVED = 12;

    /** Growing one layout takes about the cube of the cells. This bounds the sum over all of them. */
    private static final double MOST_WORK = 6e6;

    /** Nearly all puzzles leave out the last piece, and the others a corner. */
    private static final double GAP_IN_CORNER = 2;

    private static final double GAP_ELSEWHERE = 3;

    private final Size size;
    private final int count;
    private final double[][] right;
    private final double[][] below;
    private final int gap;

    /**
     * Takes the costs by two pieces. Below zero, a join is likelier right than wrong.
     *
     * @param gap the piece that stands for the gap, whose joins all cost nothing
     */
    LayoutSearch(Size size, double[][] right, double[][] below, int gap) {
        this.size = size;
        this.count = size.cells();
        this.right = right;
        this.below = below;
        this.gap = gap;
    }

    int[] best() {
        List<int[]> layouts = new ArrayList<>();
        int starts = (int) Math.min(count * count, MOST_WORK / Math.pow(count, 3) + count);
        for (int start = 0; start < starts; start++) {
            layouts.add(grown(start % count, (start / count * 7 + start % count) % count));
        }
        layouts.sort(Comparator.comparingDouble(this::cost));
        List<int[]> improved = new ArrayList<>();
        for (int at = 0;
                at < layouts.size() && improved.size() < Math.min(LAYOUTS_IMPROVED, 1 + 8000 / count / count);
                at++) {
            if (at == 0 || !Arrays.equals(layouts.get(at), layouts.get(at - 1))) {
                improved.add(improved(layouts.get(at)));
            }
        }
        return improved.stream().min(Comparator.comparingDouble(this::cost)).orElseThrow();
    }

    double cost(int[] layout) {
        int columns = size.columns();
        double total = 0;
        for (int home = 0; home < count; ) {
            for (int column = 0; column < columns; column++, home++) {
                int piece = layout[home];
                total += column + 1 < columns ? right[piece][layout[home + 1]] : 0;
                total += home + columns < count ? below[piece][layout[home + columns]] : 0;
                if (piece == gap && home != count - 1) {
                    boolean corner = home == 0 || home == columns - 1 || home == count - columns;
                    total += corner ? GAP_IN_CORNER : GAP_ELSEWHERE;
                }
            }
        }
        return total;
    }

    /** For each piece, the costs of its joins in a layout, leaving out those with the gap. */
    List<List<Double>> joins(int[] layout) {
        List<List<Double>> joins =
                Stream.<List<Double>>generate(ArrayList::new).limit(count).toList();
        for (int home = 0; home < count; home++) {
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                int next = size.neighbour(home, way);
                if (next != Size.OUTSIDE && layout[home] != gap && layout[next] != gap) {
                    double cost = (way == Direction.RIGHT ? right : below)[layout[home]][layout[next]];
                    joins.get(layout[home]).add(cost);
                    joins.get(layout[next]).add(cost);
                }
            }
        }
        return joins;
    }

    private int[] grown(int firstPiece, int firstHome) {
        int[] layout = new int[count];
        Arrays.fill(layout, EMPTY);
        boolean[] used = new boolean[count];
        // By home and piece, the cost of its joins with what is placed. Null for a home that touches nothing yet.
        double[][] joins = new double[count][];
        int piece = firstPiece;
        int home = firstHome;
        for (int placed = 0; placed < count; placed++) {
            layout[home] = piece;
            used[piece] = true;
            addJoins(joins, home, piece);
            double least = Double.POSITIVE_INFINITY;
            for (int open = 0; open < count; open++) {
                for (int other = 0; layout[open] == EMPTY && joins[open] != null && other < count; other++) {
                    if (!used[other] && joins[open][other] < least) {
                        least = joins[open][other];
                        home = open;
                        piece = other;
                    }
                }
            }
        }
        return layout;
    }

    private void addJoins(double[][] joins, int home, int piece) {
        for (int way = 0; way < 4; way++) {
            int step = way % 2 == 0 ? 1 : -1;
            int column = size.column(home) + (way < 2 ? step : 0);
            int row = size.row(home) + (way < 2 ? 0 : step);
            if (column >= 0 && column < size.columns() && row >= 0 && row < size.rows()) {
                int next = size.cell(row, column);
                joins[next] = joins[next] == null ? new double[count] : joins[next];
                double[][] costs = way < 2 ? right : below;
                for (int other = 0; other < count; other++) {
                    joins[next][other] += step > 0 ? costs[piece][other] : costs[other][piece];
                }
            }
        }
    }

    /** Moves any block to any place while that helps. What it covers goes to the cells that it leaves. */
    private int[] improved(int[] start) {
        int[] best = start;
        int[] trial = new int[count];
        double least = cost(best);
        for (double before = Double.POSITIVE_INFINITY; least < before; ) {
            before = least;
            for (int move = 0; move < count * count; move++) {
                int from = move / count;
                int to = move % count;
                int widest = from == to ? 0 : size.columns() - Math.max(size.column(from), size.column(to));
                int tallest = size.rows() - Math.max(size.row(from), size.row(to));
                for (int shape = 0; shape < widest * tallest; shape++) {
                    moveBlock(best, trial, from, to, shape % widest + 1, shape / widest + 1);
                    double cost = cost(trial);
                    if (cost < least - 1e-9) {
                        best = trial.clone();
                        least = cost;
                    }
                }
            }
        }
        return best;
    }

    /** Swaps cell by cell, from the block's leading end, so that a block that overlaps its target stays whole. */
    private void moveBlock(int[] layout, int[] into, int from, int to, int width, int height) {
        System.arraycopy(layout, 0, into, 0, count);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int offset = to > from
                        ? (height - 1 - row) * size.columns() + width - 1 - column
                        : row * size.columns() + column;
                int piece = into[from + offset];
                into[from + offset] = into[to + offset];
                into[to + offset] = piece;
            }
        }
    }
}
