package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.large.Puzzles;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.slides.SlideOracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BeamTest {

    /** All beams share one memory, so this also fails if a beam depends on what the last one left there. */
    @ParameterizedTest
    @EnumSource
    void withRoomForEveryNodeFindsAShortestRoute(Metric metric) {
        Board goal = Board.parse("4 0 1/5 2 3");
        BeamMemory memory = new BeamMemory(400, 6, goal.size(), metric);
        SlideOracle.distances(goal, metric, 40).forEach((board, distance) -> {
            Puzzle puzzle = new Puzzle(board, goal);
            Route route = new Beam(puzzle, metric, fitted(puzzle, metric), memory, nodes -> true)
                    .search(40, BeamPacer.fixed(400), layer -> {});

            assertThat(route.playFrom(board)).isEqualTo(goal);
            assertThat(metric.cost(route)).isEqualTo(distance);
        });
    }

    /** Row by row takes three to four times the Manhattan distance, so these fail if a ranking stops guiding. */
    @ParameterizedTest
    @CsvSource({"6x6, 1.75", "10x10, 1.8", "20x20, 1.8", "3x12, 2.3", "20x2, 3.1", "5x17, 2.0"})
    void staysWithinAMultipleOfTheManhattanDistanceEvenWhenNarrow(String size, double multiple) {
        int moves = 0;
        int distance = 0;
        for (int seed = 0; distance < 1500; seed++) {
            Puzzle puzzle = Puzzles.random(Size.parse(size), seed);
            Route route = Beam.narrow(puzzle, 100, 6 * puzzle.manhattan(), new Random(seed), nodes -> true);
            assertThat(route.playFrom(puzzle.board())).isEqualTo(puzzle.goal());
            moves += route.length();
            distance += puzzle.manhattan();
        }
        assertThat((double) moves / distance).isLessThan(multiple);
    }

    @ParameterizedTest
    @CsvSource({"6x6, MOVES, 1.42", "3x12, MOVES, 1.72", "2x14, MOVES, 2.15", "2x14, SLIDES, 1.0"})
    void theSecondRoundRanksByPairsAndComesCloser(String size, Metric metric, double multiple) {
        int cost = 0;
        int distance = 0;
        for (int seed = 0; distance < 1500; seed++) {
            Puzzle puzzle = Puzzles.random(Size.parse(size), seed);
            SearchBounds bounds = new SearchBounds(metric, empty -> empty.offer(RowByRow.route(puzzle)));
            new Beams(puzzle, RowByRow::route, SearchBudget.until(() -> false), bounds).widenTo(2 * Beams.NARROWEST);
            assertThat(bounds.route().playFrom(puzzle.board())).isEqualTo(puzzle.goal());
            cost += bounds.upperBound();
            distance += puzzle.manhattan();
        }
        assertThat((double) cost / distance).isLessThan(multiple);
    }

    @ParameterizedTest
    @EnumSource
    void givesItsBestLineWhenTheLimitEndsItAtAnyPlaceInAWordOfSteps(Metric metric) {
        Puzzle puzzle = Puzzles.random(Size.square(8), 1);
        for (int limit = 20; limit < 100; limit += 3) {
            Route line = beam(puzzle, metric, 20).search(limit, BeamPacer.fixed(20), layer -> {});
            assertThat(metric.cost(line)).isEqualTo(limit - 1);
            assertThat(puzzle.after(line).manhattan()).isLessThan(puzzle.manhattan());
        }
    }

    @Test
    void layersFillMostOfTheWidthAndNoMore() {
        List<Integer> sizes = new ArrayList<>();

        beam(Puzzles.random(Size.square(5), 1), Metric.MOVES, 2000)
                .search(200, BeamPacer.fixed(500), layer -> sizes.add(layer.size));

        assertThat(sizes).anyMatch(size -> size > 450).allMatch(size -> size <= 500);
    }

    private static Ranking fitted(Puzzle puzzle, Metric metric) {
        return new FittedRankings(puzzle.size(), metric, SearchBudget.until(() -> false)).of(puzzle, true, () -> 0);
    }

    private static Beam beam(Puzzle puzzle, Metric metric, int width) {
        Ranking ranking = fitted(puzzle, metric);
        BeamMemory memory = new BeamMemory(width, ranking.start().length, puzzle.size(), metric);
        return new Beam(puzzle, metric, ranking, memory, nodes -> true);
    }
}
