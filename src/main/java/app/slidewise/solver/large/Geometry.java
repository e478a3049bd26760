package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;

/**
 * A board's geometry as tables. Throughout this package a tile is named by its home cell, so every goal looks alike,
 * and a move is the ordinal of its {@link Direction}.
 */
final class Geometry {

    static final int MOVES = 4;

    private static final Direction[] DIRECTIONS = Direction.values();

    final Size size;
    final int[] row;
    final int[] column;
    private final int[] sources;

    Geometry(Size size) {
        this.size = size;
        row = new int[size.cells()];
        column = new int[size.cells()];
        sources = new int[size.cells() * MOVES];
        for (int cell = 0; cell < size.cells(); cell++) {
            row[cell] = size.row(cell);
            column[cell] = size.column(cell);
            for (int move = 0; move < MOVES; move++) {
                sources[cell * MOVES + move] = size.neighbour(cell, DIRECTIONS[move].opposite());
            }
        }
    }

    /** Where the gap is after a move, or {@link Size#OUTSIDE}. */
    int gapAfter(int gap, int move) {
        return sources[gap * MOVES + move];
    }

    int distance(int from, int to) {
        return Math.abs(row[from] - row[to]) + Math.abs(column[from] - column[to]);
    }

    static int opposite(int move) {
        return move ^ 1;
    }

    /** One of the two moves at a right angle to this one. */
    static int across(int move) {
        return move ^ 2;
    }

    /** The home of what lies on each cell, the gap included. */
    static int[] homes(Puzzle puzzle) {
        int[] homeOfTile = puzzle.goal().cellsByTile();
        int[] homes = puzzle.board().tiles();
        Arrays.setAll(homes, cell -> homeOfTile[homes[cell]]);
        return homes;
    }

    static Route route(byte[] moves, int length) {
        Direction[] directions = new Direction[length];
        Arrays.setAll(directions, i -> DIRECTIONS[moves[i]]);
        return new Route(Arrays.asList(directions));
    }
}
