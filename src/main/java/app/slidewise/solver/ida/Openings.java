package app.slidewise.solver.ida;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Splits a bounded search into subtrees. It reads no table, so every machine makes the same split. */
public final class Openings {

    private Openings() {}

    private record Opening(Route route, Puzzle after, int state, int total) {}

    /** Always splits the largest subtree next. That is taken to be the one whose root has the lowest f, then the lowest g. */
    public static List<Route> of(Puzzle puzzle, int bound, int wanted) {
        MovePruningFsm fsm = MovePruning.light(puzzle.size());
        Comparator<Opening> largestFirst = Comparator.<Opening>comparingInt(
                        opening -> 2 * opening.total() + opening.route().length())
                .thenComparing(opening -> opening.route().toString());
        PriorityQueue<Opening> openings = new PriorityQueue<>(largestFirst);
        openings.add(new Opening(Route.EMPTY, puzzle, fsm.start(puzzle.board().gap()), puzzle.manhattan()));
        while (!openings.isEmpty() && openings.size() < wanted) {
            Opening parent = openings.remove();
            if (parent.after().solved() && parent.total() <= bound) {
                return List.of(parent.route());
            }
            for (Direction move : Direction.values()) {
                if (MovePruningFsm.allows(parent.state(), move.ordinal())) {
                    Puzzle after = puzzle.withBoard(parent.after().board().move(move));
                    Route route = parent.route().then(move);
                    int total = route.length() + after.manhattan();
                    if (total <= bound) {
                        openings.add(new Opening(route, after, fsm.next(parent.state(), move.ordinal()), total));
                    }
                }
            }
        }
        List<Opening> sorted = new ArrayList<>(openings);
        sorted.sort(largestFirst);
        return sorted.isEmpty()
                ? List.of(Route.EMPTY)
                : sorted.stream().map(Opening::route).toList();
    }
}
