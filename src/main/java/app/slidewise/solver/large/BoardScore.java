package app.slidewise.solver.large;

import static app.slidewise.solver.large.PaddedLayout.BLANK;
import static app.slidewise.solver.large.PaddedLayout.CODES;
import static app.slidewise.solver.large.PaddedLayout.CODE_ROW;
import static app.slidewise.solver.large.ScoreTables.BESIDE;
import static app.slidewise.solver.large.ScoreTables.SHOULD_BE_BESIDE;
import static app.slidewise.solver.large.ScoreTables.clamped;

import app.slidewise.puzzle.board.Size;
import java.util.Arrays;

/**
 * The score that a beam ranks boards by. It is no bound, only a guess at which of two boards is nearer the goal.
 *
 * <p>It is a sum of entries of the {@link ScoreTables}, each times the {@link TileWeights} of the tiles concerned:
 *
 * <ul>
 *   <li>Each tile's <b>distance</b> from home. It grows about as the square, so that a tile at home gives way to one
 *       with far to go.
 *   <li>Each two <b>neighbours</b> on the board. One walk of the gap moves a whole chain of tiles, so neighbours that
 *       are going the same way cost less than those that must part or cross.
 *   <li>Each two <b>neighbours in the goal</b>, which is the same measure of the inverse permutation.
 *   <li>Each tile with the <b>occupant</b> of its home. Short cycles, such as a swap, look nearly done and are not.
 *   <li>The tiles <b>beside the gap</b>, which tell whether the next move can be a useful one.
 * </ul>
 *
 * <p>No term spans more than two tiles, so a move changes a fixed number of them, whatever the board's size.
 */
final class BoardScore {

    /** Costs are whole numbers of these parts. */
    static final int PARTS = 32;

    private static final double DISTANCE_POWER = 1.95;
    private static final double LAST_STEP_DISCOUNT = 0.8;

    /** The part of the distance term that is a formula, and so holds for offsets longer than any that were fitted. */
    private static final int[] DISTANCES = distances();

    /** Takes the table entries of a board. */
    interface Entries {
        void add(int entry, int weight);
    }

    private final PaddedLayout layout;
    private final int[] step;
    private final TileWeights weights;
    private final ScoreTables tables;
    private final int[] homeSpot = new int[CODES];

    /** By how much each move changes the code of the gap's cell. */
    private final int[] codeStep = new int[Geometry.MOVES];

    private final int[] codeAt;

    BoardScore(PaddedLayout layout, TileWeights weights, ScoreTables tables) {
        this.layout = layout;
        this.weights = weights;
        this.tables = tables;
        step = layout.step;
        codeAt = new int[layout.spots];
        for (int cell = 0; cell < layout.cells(); cell++) {
            homeSpot[layout.code(cell)] = layout.spot(cell);
            codeAt[layout.spot(cell)] = layout.code(cell);
        }
        Arrays.setAll(codeStep, move -> ScoreTables.down(move) * CODE_ROW + ScoreTables.right(move));
    }

    /** The score of the board that starts at {@code board}. */
    int of(short[] boards, int board) {
        int[] sum = {0};
        forEachEntry(boards, board, (entry, weight) -> sum[0] += weight * tables.cost(entry));
        for (int cell = 0; cell < layout.cells(); cell++) {
            int tile = boards[board + layout.spot(cell)];
            sum[0] += tile == BLANK ? 0 : distance(tile, layout.code(cell));
        }
        return sum[0];
    }

    /** Lists all that the tables add to a board's score. */
    void forEachEntry(short[] boards, int board, Entries entries) {
        for (int cell = 0; cell < layout.cells(); cell++) {
            int spot = board + layout.spot(cell);
            int tile = boards[spot];
            int code = layout.code(cell);
            if (tile == BLANK) {
                for (int move = 0; move < Geometry.MOVES; move++) {
                    int other = boards[spot + step[move]];
                    entries.add(
                            ScoreTables.besideGap(move, clamped(other - code - codeStep[move])), 2 * weights.of(other));
                }
                continue;
            }
            int weight = weights.of(tile);
            entries.add(ScoreTables.distance(tile - code), 2 * weight);
            // Two of the four moves meet every pair once.
            for (int move = 0; move < Geometry.MOVES; move += 2) {
                int other = boards[spot + step[move]];
                int both = weight + weights.of(other);
                entries.add(ScoreTables.tear(BESIDE + move, other - tile), both);
                entries.add(
                        ScoreTables.pair(BESIDE + move, clamped(tile - code), clamped(other - code - codeStep[move])),
                        both);
                int partner = tile + codeStep[move];
                int place = boards[board + layout.spots + homeSpot[tile] + step[move]];
                both = weight + weights.of(partner);
                entries.add(ScoreTables.tear(SHOULD_BE_BESIDE + move, place - code), both);
                entries.add(
                        ScoreTables.pair(SHOULD_BE_BESIDE + move, clamped(code - tile), clamped(place - partner)),
                        both);
            }
            int occupant = tile == code ? BLANK : boards[board + homeSpot[tile]];
            entries.add(ScoreTables.cycle(occupant - code), weight + weights.of(occupant));
            entries.add(
                    ScoreTables.occupant(clamped(code - tile), clamped(occupant - tile)),
                    weight + weights.of(occupant));
        }
    }

    /** What a legal move adds to the score. */
    int change(short[] boards, int board, int gap, int move) {
        int tile = boards[board + gap + step[move]];
        int to = codeAt[gap];
        int from = to + codeStep[move];
        int alone = tables.cost(ScoreTables.distance(tile - to))
                - tables.cost(ScoreTables.distance(tile - from))
                + tables.cost(ScoreTables.besideGap(Geometry.opposite(move), clamped(tile - to)))
                - tables.cost(ScoreTables.besideGap(move, clamped(tile - from)));
        return 2 * weights.of(tile) * alone
                + distance(tile, to)
                - distance(tile, from)
                + neighbours(boards, board + gap, tile, to, Geometry.opposite(move))
                - neighbours(boards, board + gap + step[move], tile, from, move)
                + goalNeighbours(boards, board + layout.spots + homeSpot[tile], tile, from, to)
                + occupants(boards, board, tile, from, to);
    }

    /** What it adds to have a tile on a spot in place of the gap. The spot's neighbour against {@code away} is left out. */
    private int neighbours(short[] boards, int spot, int tile, int code, int away) {
        int side = Geometry.across(away);
        return neighbour(boards, spot, tile, code, away)
                + neighbour(boards, spot, tile, code, side)
                + neighbour(boards, spot, tile, code, Geometry.opposite(side));
    }

    private int neighbour(short[] boards, int spot, int tile, int code, int move) {
        int other = boards[spot + step[move]];
        int offset = clamped(other - code - codeStep[move]);
        int pair = tables.cost(ScoreTables.tear(BESIDE + move, other - tile))
                + tables.cost(ScoreTables.pair(BESIDE + move, clamped(tile - code), offset));
        return (weights.of(tile) + weights.of(other)) * pair
                - 2 * weights.of(other) * tables.cost(ScoreTables.besideGap(move, offset));
    }

    private int goalNeighbours(short[] boards, int home, int tile, int from, int to) {
        int before = clamped(from - tile);
        int after = clamped(to - tile);
        int change = 0;
        for (int move = 0; move < Geometry.MOVES; move++) {
            int way = SHOULD_BE_BESIDE + move;
            int partner = tile + codeStep[move];
            int place = boards[home + step[move]];
            int offset = clamped(place - partner);
            change += (weights.of(tile) + weights.of(partner))
                    * (tables.cost(ScoreTables.tear(way, place - to))
                            - tables.cost(ScoreTables.tear(way, place - from))
                            + tables.cost(ScoreTables.pair(way, after, offset))
                            - tables.cost(ScoreTables.pair(way, before, offset)));
        }
        return change;
    }

    /** The tile has an occupant on its home, and is itself the occupant of the cell that it leaves or enters. */
    private int occupants(short[] boards, int board, int tile, int from, int to) {
        int occupant = tile == from ? BLANK : boards[board + homeSpot[tile]];
        int onward = clamped(occupant - tile);
        int own = tables.cost(ScoreTables.cycle(occupant - to))
                - tables.cost(ScoreTables.cycle(occupant - from))
                + tables.cost(ScoreTables.occupant(clamped(to - tile), onward))
                - tables.cost(ScoreTables.occupant(clamped(from - tile), onward));
        return (weights.of(tile) + weights.of(occupant)) * own
                + asOccupant(boards, board, tile, to)
                - asOccupant(boards, board, tile, from);
    }

    private int asOccupant(short[] boards, int board, int tile, int owner) {
        int place = owner == tile ? BLANK : boards[board + layout.spots + homeSpot[owner]];
        return (weights.of(tile) + weights.of(owner))
                * (tables.cost(ScoreTables.cycle(place - tile))
                        + tables.cost(ScoreTables.occupant(clamped(place - owner), clamped(tile - owner))));
    }

    /** Moves the tile on a spot into the gap, in both halves of a board. */
    void play(short[] boards, int board, int source, int gap) {
        short tile = boards[board + source];
        boards[board + gap] = tile;
        boards[board + source] = BLANK;
        boards[board + layout.spots + homeSpot[tile]] = (short) codeAt[gap];
    }

    /** The formula's part of the distance term, for a tile on the cell with this code. */
    int distance(int tile, int code) {
        return weights.of(tile) * DISTANCES[(CODES + tile - code) & (DISTANCES.length - 1)];
    }

    private static int[] distances() {
        int[] table = new int[BLANK];
        for (int down = 1 - Size.LONGEST_SIDE; down < Size.LONGEST_SIDE; down++) {
            for (int right = 1 - Size.LONGEST_SIDE; right < Size.LONGEST_SIDE; right++) {
                double cost = Math.pow(Math.abs(down), DISTANCE_POWER) + Math.pow(Math.abs(right), DISTANCE_POWER);
                // Doubled, because a term of two tiles counts both their weights.
                table[CODES + down * CODE_ROW + right] =
                        cost == 0 ? 0 : (int) Math.round(2 * PARTS * (cost - LAST_STEP_DISCOUNT));
            }
        }
        return table;
    }
}
