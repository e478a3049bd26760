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
 * for much. Tiles whose homes are far from the goal's gap weigh more, which makes the beam finish that corner first.
 * The constants were fitted by an evolution strategy to the slides that narrow beams needed on random boards.
 *
 * <p>A board is an array of <i>spots</i>: its cells, with a border all round. A tile is named by its home cell. The gap
 * and the border hold the one name left over, which costs nothing, so that no lookup needs a test for the edge.
 */
final class SlideRanking {

    static double[] P = {
        2.15, 1.1, -0.05, 1.0, 0.43, 1.95, 1.45, -0.42, 0.36, -0.05, 0, 0.1, 0.23, 0.6, -0.5, -0.07, -0.25
    };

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
            int down = Math.abs(size.row(tile) - size.row(blank));
            int across = Math.abs(size.column(tile) - size.column(blank));
            double far = (down + across + P[11] * Math.abs(down - across)) / (size.rows() + size.columns() - 2.0);
            int edges = (size.row(tile) % (size.rows() - 1) == 0 ? 1 : 0)
                    + (size.column(tile) % (size.columns() - 1) == 0 ? 1 : 0);
            weights[tile] = PARTS * Math.exp(P[13] / 2 * edges + P[9] * (far - 0.5) + jitter * chance.nextGaussian());
        }
        distances = new int[spots * cells];
        besides = new short[cells * cells];
        belows = new short[cells * cells];
        double[] byLength = new double[Size.LONGEST_SIDE];
        Arrays.setAll(byLength, length -> Math.pow(length, P[0]));
        for (int tile = 0; tile < cells; tile++) {
            for (int other = 0; other < cells && tile != blank; other++) {
                int down = size.row(other) - size.row(tile);
                int right = size.column(other) - size.column(tile);
                double distance = byLength[Math.abs(down)] + byLength[Math.abs(right)];
                distance += (other == tile ? 0 : -P[1]) + (down * right == 0 ? 0 : P[2]);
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
        return (apart > 0 ? P[3] + P[4] * Math.sqrt(apart) : 0)
                + (ahead < 0 ? P[5] : 0)
                + (ahead == -1 && aside == 0 ? P[6] : 0)
                + (apart == 1 ? P[7] : 0)
                + (ahead == 0 && aside == 1 ? P[12] : 0)
                + (aside > 0 ? P[14] : 0)
                + (ahead == 0 ? P[15] : 0)
                + (ahead == 1 && aside > 0 ? P[16] : 0)
                - P[8];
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
