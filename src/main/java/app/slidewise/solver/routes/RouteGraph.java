package app.slidewise.solver.routes;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Slide;
import app.slidewise.solver.search.Effort;
import app.slidewise.solver.search.Probe;
import app.slidewise.solver.search.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The boards that lie on a puzzle's shortest routes, joined by the steps that lead closer to the goal.
 *
 * <p>The solver prunes sequences of moves that have an equally short twin, so it cannot list routes. It is only asked
 * whether a board is within a distance of the goal, which that pruning never changes. Routes share most of their
 * boards, so counting by board is far cheaper than walking each route.
 */
final class RouteGraph {

    /** This many boards take some 30 MB. */
    private static final int MOST_BOARDS = 100_000;

    /** A board's steps towards the goal, and how many routes they begin. */
    private record Junction(List<Route> steps, long routes) {}

    private final Solver solver;
    private final Puzzle puzzle;
    private final Effort effort;
    private final long started = System.nanoTime();

    /** The distances of boards known to be on a shortest route. */
    private final Map<Board, Integer> distances = new HashMap<>();

    private final Map<Board, Junction> junctions = new HashMap<>();
    private boolean gaveUp;

    RouteGraph(Solver solver, Puzzle puzzle, Effort effort) {
        this.solver = solver;
        this.puzzle = puzzle.plain();
        this.effort = effort;
    }

    /** Whether the effort or the memory ran out, which leaves every answer incomplete. */
    boolean gaveUp() {
        return gaveUp;
    }

    /** Notes the distance of each board on a shortest route, which spares a search for it. */
    void learn(Board start, Route shortest) {
        List<Route> steps = effort.metric() == Metric.SLIDES
                ? shortest.slides().stream().map(Slide::route).toList()
                : shortest.moves().stream().map(Route.EMPTY::then).toList();
        Board board = start;
        for (int i = 0; distances.putIfAbsent(board, steps.size() - i) == null && i < steps.size(); i++) {
            board = steps.get(i).playFrom(board);
        }
    }

    /** How many shortest routes lead from a board at this distance. */
    long count(Board board, int distance) {
        Junction junction = junctions.get(board);
        if (junction == null) {
            List<Route> steps = stepsCloser(board, distance);
            long routes = distance == 0 ? 1 : 0;
            for (Route step : steps) {
                routes = Math.addExact(routes, count(step.playFrom(board), distance - 1));
            }
            junction = new Junction(steps, routes);
            junctions.put(board, junction);
        }
        return junction.routes();
    }

    /** The moves, or the slides, that take a board at this distance one closer. */
    private List<Route> stepsCloser(Board board, int distance) {
        List<Route> steps = new ArrayList<>();
        int longest = effort.metric() == Metric.SLIDES ? Integer.MAX_VALUE : 1;
        for (Direction direction : Direction.values()) {
            Board after = board;
            for (int moves = 1; moves <= longest && distance > 0 && after.canMove(direction); moves++) {
                after = after.move(direction);
                if (liesAt(after, distance - 1)) {
                    steps.add(new Slide(direction, moves).route());
                }
            }
        }
        return steps;
    }

    /** Whether a board, which can be no nearer, is at this distance. */
    private boolean liesAt(Board board, int distance) {
        Integer known = distances.get(board);
        if (known != null) {
            return known == distance;
        }
        Duration left = effort.timeLimit().minusNanos(System.nanoTime() - started);
        gaveUp |= left.isNegative() || distances.size() > MOST_BOARDS;
        if (gaveUp) {
            return false;
        }
        Probe probe = solver.probe(puzzle.withBoard(board), Route.EMPTY, distance, effort.withTimeLimit(left));
        probe.route().ifPresent(route -> learn(board, route));
        gaveUp = probe.route().isEmpty() && !probe.exhausted();
        return probe.route().isPresent();
    }

    /** The first routes from a board that has been {@link #count counted}. */
    List<Route> list(Board board, int most) {
        List<Route> routes = new ArrayList<>();
        collect(board, Route.EMPTY, routes, most);
        return routes;
    }

    private void collect(Board board, Route soFar, List<Route> routes, int most) {
        List<Route> steps = Objects.requireNonNull(junctions.get(board)).steps();
        if (steps.isEmpty()) {
            routes.add(soFar);
        }
        for (int i = 0; i < steps.size() && routes.size() < most; i++) {
            collect(steps.get(i).playFrom(board), soFar.then(steps.get(i)), routes, most);
        }
    }
}
