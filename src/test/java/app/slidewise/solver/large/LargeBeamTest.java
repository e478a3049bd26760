package app.slidewise.solver.large;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeBeamTest {

    /** Row by row takes three to four times the Manhattan distance, so these fail if the score stops guiding. */
    @ParameterizedTest
    @CsvSource({"6x6, 1.75", "10x10, 1.8", "20x20, 1.8", "3x12, 2.3", "20x2, 3.1", "5x17, 2.0"})
    void staysWithinAMultipleOfTheManhattanDistanceEvenWhenNarrow(String size, double multiple) {
        int moves = 0;
        int distance = 0;
        for (int seed = 0; distance < 1500; seed++) {
            Puzzle puzzle = Puzzles.random(Size.parse(size), seed);
            Route route = Puzzles.beam(puzzle, 6 * puzzle.manhattan(), 100, seed);
            assertThat(route.playFrom(puzzle.board())).isEqualTo(puzzle.goal());
            moves += route.length();
            distance += puzzle.manhattan();
        }
        assertThat((double) moves / distance).isLessThan(multiple);
    }

    @Test
    void givesItsBestLineWhenTheLimitEndsItAtAnyPlaceInATrail() {
        Puzzle puzzle = Puzzles.random(Size.square(8), 1);
        for (int limit = 20; limit < 4 * PathChain.MOVES; limit += 3) {
            Route line = Puzzles.beam(puzzle, limit, 50, 1);
            assertThat(line.length()).isEqualTo(limit - 1);
            assertThat(puzzle.after(line).manhattan()).isLessThan(puzzle.manhattan());
        }
    }
}
