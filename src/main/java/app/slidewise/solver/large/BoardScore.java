package app.slidewise.solver.large;

import static app.slidewise.solver.large.PaddedLayout.BLANK;
import static app.slidewise.solver.large.PaddedLayout.CODES;
import static app.slidewise.solver.large.PaddedLayout.CODE_ROW;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;

/**
 * The score that a beam ranks boards by. It is no bound, only a guess at which of two boards is nearer the goal.
 *
 * <p>It adds three things, each times the {@link TileWeights} of the tiles concerned:
 *
 * <ul>
 *   <li><b>Distance</b>, growing faster than in proportion, so that a tile at home gives way to one with far to go.
 *   <li><b>Tears</b> between neighbours that are not neighbours in the goal. One walk of the gap brings a whole chain
 *       of tiles a step home, so the cost of a board lies less in its last steps than in where its chains break.
 *   <li><b>Swaps</b>: two tiles on each other's homes, which look nearly done and are not.
 * </ul>
 *
 * <p>The constants here, in {@link TileWeights} and in {@link GapPrices} were fitted by an evolution strategy to the length
 * of routes on random boards.
 */
final class BoardScore {

    private static final double DISTANCE_POWER = 1.95;
    private static final double LAST_STEP_DISCOUNT = 0.8;
    private static final double TEAR = 0.5;
    private static final double TEAR_PER_ROOT_OF_LENGTH = 0.25;
    private static final double CROSSED = 0.85;
    private static final double REVERSED = 0.8;
    private static final double ONE_STEP_APART = -0.35;
    private static final double BESIDE_NO_TILE = 0.1;
    private static final double SWAP = 3.8;

    /** Costs are whole numbers of these parts. */
    static final int PARTS = 32;

    /** A table by the difference of two codes has this many entries. Equal codes are at {@code CODES}. */
    private static final int DIFFERENCES = CODES + BLANK + 1;

    private static final int[] DISTANCES = distances();

    /** By the move that takes the gap from a tile to its neighbour, then by the difference of their codes. */
    private static final int[] TEARS = tears();

    private final PaddedLayout layout;
    private final int[] step;
    private final TileWeights weights;
    private final int[] homeSpot = new int[CODES];
    private final int[] codeAt;

    BoardScore(PaddedLayout layout, TileWeights weights) {
        this.layout = layout;
        this.weights = weights;
        step = layout.step;
        codeAt = new int[layout.spots + 2 * layout.margin];
        for (int cell = 0; cell < layout.cells(); cell++) {
            homeSpot[layout.code(cell)] = layout.spot(cell);
            codeAt[layout.margin + layout.spot(cell)] = layout.code(cell);
        }
    }

    /** The score of the board that starts at {@code board}. */
    int of(short[] boards, int board) {
        int distances = 0;
        int pairsTwice = 0;
        for (int cell = 0; cell < layout.cells(); cell++) {
            int spot = layout.spot(cell);
            int tile = boards[board + spot];
            if (tile != BLANK) {
                distances += distance(tile, layout.code(cell));
                for (int move = 0; move < Geometry.MOVES; move++) {
                    pairsTwice += tear(tile, boards[board + spot + step[move]], move);
                }
                int squatter = boards[board + homeSpot[tile]];
                pairsTwice += squatter != tile && squatter == layout.code(cell) ? swap(tile, squatter) : 0;
            }
        }
        return distances + pairsTwice / 2;
    }

    /** What a move adds to the score. A move over the edge is harmless, and gives a number of no meaning. */
    int change(short[] boards, int board, int gap, int move) {
        int ahead = step[move];
        int side = Geometry.across(move);
        int aside = step[side];
        int to = board + gap;
        int from = to + ahead;
        // The mask makes a blank into tile 0, which keeps every index in range.
        int tile = boards[from] & (BLANK - 1);
        int toCode = codeAt[layout.margin + gap];
        int fromCode = codeAt[layout.margin + gap + ahead];
        int change = distance(tile, toCode)
                - distance(tile, fromCode)
                + tear(tile, boards[to - ahead], Geometry.opposite(move))
                + tear(tile, boards[to + aside], side)
                + tear(tile, boards[to - aside], Geometry.opposite(side))
                - tear(tile, boards[from + ahead], move)
                - tear(tile, boards[from + aside], side)
                - tear(tile, boards[from - aside], Geometry.opposite(side));
        int squatter = boards[board + homeSpot[tile]];
        if (squatter == toCode) {
            return change + swap(tile, squatter);
        }
        // A tile at home is not swapped with itself. Written so, the test is one rare branch and not two common ones.
        int other = squatter == tile ? BLANK : squatter;
        return other == fromCode ? change - swap(tile, squatter) : change;
    }

    /** The distance term of a tile on the cell with this code. */
    int distance(int tile, int code) {
        return weights.of(tile) * DISTANCES[CODES + tile - code];
    }

    private int tear(int tile, int neighbour, int move) {
        return (weights.of(tile) + weights.of(neighbour)) * TEARS[move * DIFFERENCES + CODES + neighbour - tile];
    }

    private int swap(int tile, int other) {
        return (weights.of(tile) + weights.of(other)) * (int) (SWAP * PARTS);
    }

    private static int[] distances() {
        return byDifference((down, right) -> {
            double cost = Math.pow(Math.abs(down), DISTANCE_POWER) + Math.pow(Math.abs(right), DISTANCE_POWER);
            // Doubled, because the other terms count the weights of two tiles.
            return cost == 0 ? 0 : 2 * (cost - LAST_STEP_DISCOUNT);
        });
    }

    private static int[] tears() {
        return Arrays.stream(Direction.values())
                .map(Direction::opposite)
                .map(way -> byDifference((down, right) -> tearCost(
                        down * way.rowStep() + right * way.columnStep(),
                        Math.abs(down * way.columnStep() + right * way.rowStep()))))
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    /** For a neighbour one step ahead of a tile, whose home lies so far ahead of the tile's and so far aside. */
    private static double tearCost(int ahead, int aside) {
        int length = Math.abs(ahead - 1) + aside;
        return (length > 0 ? TEAR + TEAR_PER_ROOT_OF_LENGTH * Math.sqrt(length) : 0)
                + (length == 1 ? ONE_STEP_APART : 0)
                + (ahead < 0 ? CROSSED : 0)
                + (ahead == -1 && aside == 0 ? REVERSED : 0)
                - BESIDE_NO_TILE;
    }

    private static int[] byDifference(Cost cost) {
        int[] table = new int[DIFFERENCES];
        for (int down = 1 - Size.LONGEST_SIDE; down < Size.LONGEST_SIDE; down++) {
            for (int right = 1 - Size.LONGEST_SIDE; right < Size.LONGEST_SIDE; right++) {
                table[CODES + down * CODE_ROW + right] = (int) Math.round(PARTS * cost.of(down, right));
            }
        }
        return table;
    }

    private interface Cost {
        double of(int down, int right);
    }
}
