package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Distances in either metric by a plain queue over whole boards. It shares no code with the solver. */
public final class SlideOracle {

    private SlideOracle() {}

    /** The distance of each board within a radius of the goal, nearest first. */
    public static Map<Board, Integer> distances(Board goal, Metric metric, int radius) {
        Map<Board, Integer> distances = new LinkedHashMap<>(Map.of(goal, 0));
        Queue<Board> queue = new ArrayDeque<>(List.of(goal));
        for (Board board = queue.poll(); board != null; board = queue.poll()) {
            int next = distances.getOrDefault(board, 0) + 1;
            for (Direction direction : next > radius ? new Direction[0] : Direction.values()) {
                for (Board after = board; after.canMove(direction); ) {
                    after = after.move(direction);
                    if (distances.putIfAbsent(after, next) == null) {
                        queue.add(after);
                    }
                    if (metric == Metric.MOVES) {
                        break;
                    }
                }
            }
        }
        return distances;
    }

    /** Every route from a board that comes one closer with each step. */
    public static List<Route> shortestRoutes(Board board, Metric metric, Map<Board, Integer> distances) {
        int distance = distances.getOrDefault(board, -1);
        List<Route> routes = new ArrayList<>(distance == 0 ? List.of(Route.EMPTY) : List.of());
        for (int cell = 0; cell < board.size().cells(); cell++) {
            Route step = board.slideFrom(cell);
            if (metric.cost(step) == 1 && distances.getOrDefault(step.playFrom(board), -2) == distance - 1) {
                shortestRoutes(step.playFrom(board), metric, distances).forEach(rest -> routes.add(step.then(rest)));
            }
        }
        return routes;
    }
}
