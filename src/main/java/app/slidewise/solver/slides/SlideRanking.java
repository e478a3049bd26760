package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The score by which a {@link SlideBeam} ranks boards. It is no bound, only a guess at which is nearer the goal.
 *
 * <p>It adds a cost for each tile's distance from home, which grows faster than in proportion, and a cost for each pair
 * of neighbours that are not neighbours in the goal. Tiles that belong together travel in one slide, so the pairs count
 * for much. Tiles of the edges and corners weigh more, since they are the hardest to put right late.
 * The constants were fitted by an evolution strategy to the slides that narrow beams needed on random boards.
 *
 * <p>A board is an array of <i>spots</i>: its cells, with a border all round. A tile is named by its home cell. The gap
 * and the border hold the one name left over, which costs nothing, so that no lookup needs a test for the edge.
 */
final class SlideRanking {

    private static final double DISTANCE_POWER = 2.13;
    private static final double LAST_STEP_DISCOUNT = 1.08;
    private static final double WEIGHT_PER_EDGE = 0.31;

    // The terms of a pair of neighbours, by where the second's home lies from the first's. See pairCost.
    private static final double APART = 1.0;
    private static final double PER_ROOT_OF_STEPS_APART = 0.38;
    private static final double ONE_STEP_APART = -0.4;
    private static final double WRONG_ORDER = 1.85;
    private static final double SWAPPED = 1.4;
    private static final double OTHER_LINE = -0.5;
    private static final double TURNED = 0.12;
    private static final double DIAGONAL = -0.2;
    private static final double BESIDE_NO_TILE = 0.34;

    /** Costs are whole numbers of these parts. */
    private static final int PARTS = 24;

    final Size size;
    final int spots;

    /** How far apart two spots of one column are. */
    final int stride;

    final short blank;

    private final int cells;

    /** By spot, then by tile. */
    private final int[] distances;

    /** By the tile on the left or above, then by its neighbour. */
    private final short[] besides;

    private final short[] belows;

    /** A ranking whose weights differ a little by chance, so that beams of one width take different routes. */
    SlideRanking(Board goal, RandomGenerator chance, double jitter) {
        size = goal.size();
        cells = size.cells();
        stride = size.columns() + 1;
        spots = spots(size);
        blank = (short) goal.gap();
        double[] weights = new double[cells];
        for (int tile = 0; tile < cells; tile++) {
            int edges = (size.row(tile) % (size.rows() - 1) == 0 ? 1 : 0)
                    + (size.column(tile) % (size.columns() - 1) == 0 ? 1 : 0);
            weights[tile] = PARTS * Math.exp(WEIGHT_PER_EDGE * edges + jitter * chance.nextGaussian());
        }
        distances = new int[spots * cells];
        besides = new short[cells * cells];
        belows = new short[cells * cells];
        double[] byLength = new double[Size.LONGEST_SIDE];
        Arrays.setAll(byLength, length -> Math.pow(length, DISTANCE_POWER));
        for (int tile = 0; tile < cells; tile++) {
            for (int other = 0; other < cells && tile != blank; other++) {
                int down = size.row(other) - size.row(tile);
                int right = size.column(other) - size.column(tile);
                double distance = byLength[Math.abs(down)] + byLength[Math.abs(right)];
                distance -= other == tile ? 0 : LAST_STEP_DISCOUNT;
                distances[spot(other) * cells + tile] = (int) Math.round(weights[tile] * distance);
                double weight = other == blank ? 0 : (weights[tile] + weights[other]) / 2;
                besides[tile * cells + other] = (short) Math.round(weight * pairCost(right, Math.abs(down)));
                belows[tile * cells + other] = (short) Math.round(weight * pairCost(down, Math.abs(right)));
            }
        }
    }

    /** For a neighbour one step ahead of a tile, whose home lies so far ahead of the tile's and so far aside. */
    private static double pairCost(int ahead, int aside) {
        int apart = Math.abs(ahead - 1) + aside;
        return (apart > 0 ? APART + PER_ROOT_OF_STEPS_APART * Math.sqrt(apart) : 0)
                + (apart == 1 ? ONE_STEP_APART : 0)
                + (ahead < 0 ? WRONG_ORDER : 0)
                + (ahead == -1 && aside == 0 ? SWAPPED : 0)
                + (aside > 0 ? OTHER_LINE : 0)
                + (ahead == 0 && aside == 1 ? TURNED : 0)
                + (ahead == 1 && aside > 0 ? DIAGONAL : 0)
                - BESIDE_NO_TILE;
    }

    /** One column of border serves both sides. */
    static int spots(Size size) {
        return (size.rows() + 2) * (size.columns() + 1);
    }

    int spot(int cell) {
        return (size.row(cell) + 1) * stride + size.column(cell);
    }

    int cell(int spot) {
        return size.cell(spot / stride - 1, spot % stride);
    }

    /** A puzzle's board as spots. */
    short[] spots(Puzzle puzzle) {
        int[] homes = puzzle.goal().cellsByTile();
        short[] board = new short[spots];
        Arrays.fill(board, blank);
        for (int cell = 0; cell < cells; cell++) {
            board[spot(cell)] = (short) homes[puzzle.board().tileAt(cell)];
        }
        return board;
    }

    int score(short[] board) {
        int score = 0;
        for (int spot = stride; spot < spots - stride; spot++) {
            int tile = board[spot];
            score += distances[spot * cells + tile]
                    + besides[tile * cells + board[spot + 1]]
                    + belows[tile * cells + board[spot + stride]];
        }
        return score;
    }

    /** What a tile would add to the score on an empty spot of the board that starts at {@code base}. */
    int costAt(short[] boards, int base, int spot, int tile) {
        int at = base + spot;
        return distances[spot * cells + tile]
                + besides[boards[at - 1] * cells + tile]
                + besides[tile * cells + boards[at + 1]]
                + belows[boards[at - stride] * cells + tile]
                + belows[tile * cells + boards[at + stride]];
    }
}
