package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Route;

/** What a move adds to g. */
public enum MoveCost implements Choice {
    UNIT("1"),
    TILE("The number on its tile");

    private final String title;

    MoveCost(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The cost of moving this tile one square. */
    public int of(int tile) {
        return this == TILE ? tile : 1;
    }

    /** The path cost of a route. */
    public int of(Route route, Board start) {
        return route.tilesFrom(start).stream().mapToInt(this::of).sum();
    }
}
