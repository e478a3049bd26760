package app.slidewise.solver.guide;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Size;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** A board that is being solved by hand: its tiles, the cells that are finished, and the ways of the gap round them. */
final class TileMover {

    private final Size size;
    private final int[] tiles;
    private final int[] cells;
    private final boolean[] finished;

    TileMover(Board board) {
        size = board.size();
        tiles = board.tiles();
        cells = board.cellsByTile();
        finished = new boolean[tiles.length];
    }

    Size size() {
        return size;
    }

    int gap() {
        return cells[Board.GAP];
    }

    int cellOf(int tile) {
        return cells[tile];
    }

    int tileAt(int cell) {
        return tiles[cell];
    }

    void finish(int cell) {
        finished[cell] = true;
    }

    /** Whether a cell is on the board and not finished. */
    boolean isOpen(int cell) {
        return cell != Size.OUTSIDE && !finished[cell];
    }

    /** Slides the tile on a cell beside the gap, and gives the way that it went. */
    Direction slide(int cell) {
        int gap = gap();
        for (Direction way : Direction.values()) {
            if (size.neighbour(cell, way) == gap) {
                tiles[gap] = tiles[cell];
                cells[tiles[gap]] = gap;
                tiles[cell] = Board.GAP;
                cells[Board.GAP] = cell;
                return way;
            }
        }
        throw new IllegalArgumentException("cell " + cell + " is not beside the gap");
    }

    /** The gap's next cell when a tile is carried to a target: it walks to the front of the tile, which slides in. */
    int nextToCarry(int tile, int target, Set<Integer> held) {
        int from = cellOf(tile);
        IntPredicate inFront =
                cell -> size.distance(cell, from) == 1 && size.distance(cell, target) < size.distance(from, target);
        return inFront.test(gap()) ? from : nextTowards(inFront, cell -> cell == from || held.contains(cell));
    }

    /** The gap's next cell on a shortest walk to a wanted cell, round the finished cells and the avoided ones. */
    int nextTowards(IntPredicate wanted, IntPredicate avoided) {
        Map<Integer, Integer> firstSteps = new HashMap<>(Map.of(gap(), gap()));
        Deque<Integer> open = new ArrayDeque<>(firstSteps.keySet());
        while (true) {
            int cell = open.remove();
            for (Direction way : Direction.values()) {
                int next = size.neighbour(cell, way);
                if (isOpen(next) && !avoided.test(next) && !firstSteps.containsKey(next)) {
                    int firstStep = cell == gap() ? next : firstSteps.getOrDefault(cell, next);
                    if (wanted.test(next)) {
                        return firstStep;
                    }
                    firstSteps.put(next, firstStep);
                    open.add(next);
                }
            }
        }
    }
}
