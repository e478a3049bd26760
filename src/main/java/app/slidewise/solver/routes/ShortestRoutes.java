package app.slidewise.solver.routes;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.search.Effort;
import app.slidewise.solver.search.Solution;
import app.slidewise.solver.search.Solver;
import java.util.List;
import java.util.Optional;

/**
 * Every shortest route of a puzzle, in one metric.
 *
 * @param count how many there are
 * @param routes the first {@link #MOST_LISTED}, in a fixed order that tries up, down, left and right at each step
 */
public record ShortestRoutes(long count, List<Route> routes) {

    public static final int MOST_LISTED = 1000;

    public ShortestRoutes {
        routes = List.copyOf(routes);
    }

    /** Whether the routes of this size can be counted. */
    public static boolean serve(Size size) {
        return size.cells() <= Solver.MOST_CELLS_EXACT;
    }

    /** Whether this puzzle's routes can be counted: it must be small enough, and have a single goal. */
    public static boolean serve(Puzzle puzzle) {
        return serve(puzzle.size()) && !puzzle.manyGoals();
    }

    /**
     * All routes as short as a solution, in its metric. Empty when the solution is not proven, the puzzle is not
     * {@link #serve(Puzzle) served}, or the effort ran out.
     */
    public static Optional<ShortestRoutes> of(Solver solver, Puzzle puzzle, Solution proven, Effort effort) {
        if (!proven.optimal() || !serve(puzzle)) {
            return Optional.empty();
        }
        RouteGraph graph = new RouteGraph(solver, puzzle, effort.in(proven.metric()));
        graph.learn(puzzle.board(), proven.route());
        long count = graph.count(puzzle.board(), proven.cost());
        return graph.gaveUp()
                ? Optional.empty()
                : Optional.of(new ShortestRoutes(count, graph.list(puzzle.board(), MOST_LISTED)));
    }
}
