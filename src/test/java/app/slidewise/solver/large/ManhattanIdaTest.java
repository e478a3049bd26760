package app.slidewise.solver.large;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ManhattanIdaTest {

    private static final Board GOAL = Board.parse("1 2/0 3/4 5/6 7");

    /** Nearest first. */
    private static final List<Map.Entry<Board, Integer>> BOARDS =
            List.copyOf(Puzzles.distancesTo(GOAL).entrySet());

    @Test
    void eachIterationRaisesTheBoundByTwoUntilOneFindsAShortestRoute() {
        for (int i = BOARDS.size() - 1; i > 0; i -= 67) {
            Puzzle puzzle = new Puzzle(BOARDS.get(i).getKey(), GOAL);
            int distance = BOARDS.get(i).getValue();
            ManhattanIda search = new ManhattanIda(puzzle, puzzle.manhattan(), Long.MAX_VALUE, nodes -> true);
            for (int bound = puzzle.manhattan(); bound < distance; bound += 2) {
                assertThat(search.iterate(bound)).isEmpty();
                assertThat(search.bound()).isEqualTo(bound + 2);
            }
            Route route = search.iterate(distance).orElseThrow();

            assertThat(route.playFrom(puzzle.board())).isEqualTo(GOAL);
            assertThat(route.length()).isEqualTo(distance);
        }
    }

    @Test
    void anIterationThatRunsOutOfNodesProvesNothing() {
        Random random = new Random(1);
        int[] solvedAndStopped = new int[2];
        for (int i = 1; i < BOARDS.size(); i += 7) {
            Puzzle puzzle = new Puzzle(BOARDS.get(i).getKey(), GOAL);
            int distance = BOARDS.get(i).getValue();
            int allowed = 1 + random.nextInt(2000);
            SearchBudget budget = SearchBudget.until(() -> false);
            SearchBounds bounds = new SearchBounds(Metric.MOVES, () -> 0, none -> {});
            ManhattanIda search = new ManhattanIda(puzzle, LowerBound.of(puzzle), allowed, budget::checkIn);
            search.deepen(budget, bounds, search::hasNodesLeft);
            solvedAndStopped[bounds.proven() ? 0 : 1]++;

            assertThat(bounds.lowerBound()).isBetween(bounds.proven() ? distance : LowerBound.of(puzzle), distance);
            assertThat(budget.nodes()).isBetween(bounds.proven() ? distance : (long) allowed, (long) allowed);
        }
        assertThat(IntStream.of(solvedAndStopped)).allMatch(count -> count > 500);
    }
}
