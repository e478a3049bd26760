package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Size;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/** Additive pattern databases, small enough to build in a moment: a table for each group of tiles, summed. */
public final class PatternDatabases {

    private static final int LARGEST_GROUP = 4;
    private static final long MOST_ENTRIES = 1 << 22;

    private static final LoadingCache<Board, PatternDatabases> RECENT = Caffeine.newBuilder()
            .maximumSize(3)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build(PatternDatabases::new);

    private final Board goal;
    private final List<List<Integer>> groups = new ArrayList<>();
    private final List<ToIntFunction<int[]>> tables = new ArrayList<>();

    private PatternDatabases(Board goal) {
        this.goal = goal;
        List<Integer> tiles = Arrays.stream(goal.tiles())
                .filter(tile -> tile != Board.GAP)
                .boxed()
                .toList();
        int groupSize = groupSize(goal.size());
        for (int first = 0; first < tiles.size(); first += groupSize) {
            List<Integer> group = tiles.subList(first, Math.min(first + groupSize, tiles.size()));
            groups.add(group);
            tables.add(groupSize == 1 ? alone(goal, group.get(0)) : new PatternDatabase(goal, group)::lookUp);
        }
    }

    public static PatternDatabases towards(Board goal) {
        return RECENT.get(goal);
    }

    /** The most tiles a group can have with all the tables within 4 MB: four on 4x4, three on 5x5, one from 8x8. */
    public static int groupSize(Size size) {
        for (int tiles = LARGEST_GROUP; tiles > 1; tiles--) {
            int tableCount = (size.cells() - 2) / tiles + 1;
            if (tableCount * PatternDatabase.entries(size, tiles) <= MOST_ENTRIES) {
                return tiles;
            }
        }
        return 1;
    }

    /** A tile with nothing in its way needs no table: the entry would be its Manhattan distance. */
    private static ToIntFunction<int[]> alone(Board goal, int tile) {
        int home = goal.cellOf(tile);
        return cellsByTile -> goal.size().distance(cellsByTile[tile], home);
    }

    /** The tiles of each table, taken in the goal's reading order. */
    public List<List<Integer>> groups() {
        return List.copyOf(groups);
    }

    /** What each table says of a board. */
    public List<Integer> shares(Board board) {
        int[] cellsByTile = board.cellsByTile();
        return tables.stream().map(table -> table.applyAsInt(cellsByTile)).toList();
    }

    /**
     * The estimate when a move costs its tile's number. Each tile must make its own Manhattan moves, and whatever more
     * its table demands is priced as if the group's cheapest tile made it.
     */
    int estimateTileCost(Board board) {
        int[] cellsByTile = board.cellsByTile();
        int[] homeOf = goal.cellsByTile();
        int total = 0;
        for (int index = 0; index < groups.size(); index++) {
            int extraMoves = tables.get(index).applyAsInt(cellsByTile);
            for (int tile : groups.get(index)) {
                int distance = goal.size().distance(cellsByTile[tile], homeOf[tile]);
                total += tile * distance;
                extraMoves -= distance;
            }
            total += extraMoves * Collections.min(groups.get(index));
        }
        return total;
    }

    int estimate(Board board) {
        int[] cellsByTile = board.cellsByTile();
        int total = 0;
        for (ToIntFunction<int[]> table : tables) {
            total += table.applyAsInt(cellsByTile);
        }
        return total;
    }
}
