package app.slidewise.solver.review;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The fewest moves that bring a phase's tiles home, without touching a finished row or column.
 *
 * <p>IDA* over the places of those tiles and the gap; the other tiles are alike, and moving them counts. The solver's
 * additive tables cannot serve, since they count only their own tiles' moves and need a whole goal. So this builds a
 * small pattern database for each run of neighbouring tiles, counting every move, and takes the largest of their values
 * and the tile distance. An index is the cells of the run's tiles and then the gap, as digits in base {@code cells}.
 */
final class PhaseSearch {

    /** A 5x5's first row, or its last two rows. Beyond these the tables are too weak to finish in a review's time. */
    private static final int MOST_CELLS = 25;

    private static final int MOST_TILES = 9;
    private static final int MOST_TABLE_ENTRIES = 400_000;
    private static final int NODES_BETWEEN_CHECKS = 1 << 14;
    private static final int OTHER_TILE = -1;
    private static final byte UNREACHED = Byte.MAX_VALUE;
    private static final Direction[] MOVES = Direction.values();

    private final Size area;
    private final int[] homes;
    private final int[] cellOf;
    private final int[] tileOn;

    /** For each cell of the gap and each move, the cell whose tile slides. */
    private final int[][] sources;

    private final int[][] runs;
    private final byte[][] tables;
    private final List<Direction> path = new ArrayList<>();
    private final BooleanSupplier stop;
    private long nodes;
    private boolean stopped;

    private PhaseSearch(Size area, int[] homes, int[] cellOf, BooleanSupplier stop) {
        this.area = area;
        this.homes = homes;
        this.cellOf = cellOf;
        this.stop = stop;
        tileOn = new int[area.cells()];
        Arrays.fill(tileOn, OTHER_TILE);
        IntStream.range(0, cellOf.length).forEach(tile -> tileOn[cellOf[tile]] = tile);
        sources = new int[area.cells()][MOVES.length];
        for (int cell = 0; cell < area.cells(); cell++) {
            for (Direction move : MOVES) {
                sources[cell][move.ordinal()] = area.neighbour(cell, move.opposite());
            }
        }
        int run = Math.min(homes.length, (int) (Math.log(MOST_TABLE_ENTRIES) / Math.log(area.cells())) - 1);
        runs = IntStream.range(0, run == homes.length ? 1 : homes.length)
                .mapToObj(first -> IntStream.range(first, first + run)
                        .map(tile -> tile % homes.length)
                        .toArray())
                .toArray(int[][]::new);
        tables = Arrays.stream(runs).map(this::buildTable).toArray(byte[][]::new);
    }

    /**
     * A shortest way through a finished phase; empty if it is too large, tiles look alike, or the search was stopped.
     *
     * @param start the position at which the phase began
     * @param played the phase's own moves, which are the answer if nothing is shorter
     */
    static Optional<Route> shortest(Puzzle start, Phase phase, Route played, BooleanSupplier stop) {
        Board goal = start.goal();
        List<Integer> cells = phase.area().cells(start.size());
        int[] tiles = phase.target().cells(start.size()).stream()
                .mapToInt(goal::tileAt)
                .filter(tile -> tile != Board.GAP)
                .toArray();
        if (cells.size() > MOST_CELLS || tiles.length > MOST_TILES || start.manyGoals() || stop.getAsBoolean()) {
            return Optional.empty();
        }
        PhaseSearch search = new PhaseSearch(
                new Size(phase.area().columns(), phase.area().rows()),
                placesIn(cells, goal, tiles),
                placesIn(cells, start.board(), tiles),
                stop);
        int gap = cells.indexOf(start.board().gap());
        for (int bound = 0; bound < played.length(); bound++) {
            if (search.reaches(gap, Size.OUTSIDE, bound)) {
                return Optional.of(new Route(search.path));
            }
            if (search.stopped) {
                return Optional.empty();
            }
        }
        return Optional.of(played);
    }

    private static int[] placesIn(List<Integer> cells, Board board, int[] tiles) {
        return Arrays.stream(tiles)
                .map(tile -> cells.indexOf(board.cellOf(tile)))
                .toArray();
    }

    private boolean reaches(int gap, int previousGap, int movesLeft) {
        stopped |= ++nodes % NODES_BETWEEN_CHECKS == 0 && stop.getAsBoolean();
        if (stopped || outOfReach(gap, movesLeft)) {
            return false;
        }
        if (movesLeft == 0) {
            return true;
        }
        for (Direction move : MOVES) {
            int source = sources[gap][move.ordinal()];
            if (source != Size.OUTSIDE && source != previousGap) {
                slide(source, gap);
                path.add(move);
                if (reaches(source, gap, movesLeft - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
                slide(gap, source);
            }
        }
        return false;
    }

    private void slide(int from, int to) {
        int tile = tileOn[from];
        tileOn[to] = tile;
        tileOn[from] = OTHER_TILE;
        if (tile != OTHER_TILE) {
            cellOf[tile] = to;
        }
    }

    private boolean outOfReach(int gap, int movesLeft) {
        for (int run = 0; run < runs.length; run++) {
            if (tables[run][index(runs[run], cellOf) + gap] > movesLeft) {
                return true;
            }
        }
        int tileDistance = 0;
        for (int tile = 0; tile < homes.length; tile++) {
            tileDistance += area.distance(cellOf[tile], homes[tile]);
        }
        return tileDistance > movesLeft;
    }

    /** The index of a run's tiles on these cells, with the gap's digit left at 0. */
    private int index(int[] run, int[] cells) {
        int index = 0;
        for (int tile : run) {
            index = (index + cells[tile]) * tileOn.length;
        }
        return index;
    }

    /** Breadth-first from every state that has the run at home, wherever the gap is. */
    private byte[] buildTable(int[] run) {
        int cells = area.cells();
        byte[] table = new byte[(int) Math.pow(cells, run.length + 1)];
        Arrays.fill(table, UNREACHED);
        int[] queue = new int[table.length];
        int tail = 0;
        for (int cell = 0; cell < cells; cell++) {
            int gap = cell;
            if (Arrays.stream(run).noneMatch(tile -> homes[tile] == gap)) {
                queue[tail] = index(run, homes) + gap;
                table[queue[tail++]] = 0;
            }
        }
        // What one step of a cell adds to the index, for the tile on each cell; 0 where no tile of the run is.
        int[] weightOn = new int[cells];
        for (int head = 0; head < tail; head++) {
            int state = queue[head];
            int gap = state % cells;
            Arrays.fill(weightOn, 0);
            for (int weight = cells, digits = state / cells; weight < table.length; weight *= cells, digits /= cells) {
                weightOn[digits % cells] = weight;
            }
            for (int source : sources[gap]) {
                int next = source == Size.OUTSIDE ? state : state + (gap - source) * (weightOn[source] - 1);
                if (table[next] == UNREACHED) {
                    table[next] = (byte) (table[state] + 1);
                    queue[tail++] = next;
                }
            }
        }
        return table;
    }
}
