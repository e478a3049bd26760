package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.BreadthFirst;
import java.util.Set;
import java.util.stream.Stream;

/** Breadth-first search a layer at a time: the boards one move from a start, then two, and so on. */
public final class Layers {

    private Layers() {}

    /** The boards first reached at each depth, from the start's own layer. Each is made when it is asked for. */
    public static Stream<Set<Board>> from(Board start) {
        return BreadthFirst.layers(start);
    }
}
