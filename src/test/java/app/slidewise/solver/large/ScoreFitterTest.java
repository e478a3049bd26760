package app.slidewise.solver.large;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.BeamPacer;
import app.slidewise.solver.runtime.RankingFit;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScoreFitterTest {

    @Test
    void theFittedCostsGiveShorterRoutesThanThoseThatTheFitStartsFrom() {
        int fitted = movesWith(ScoreTables.fitted());

        assertThat(fitted).isLessThan(movesWith(new ScoreTables(RankingFit.rounded(ScoreFitter.prior()))) * 96 / 100);
    }

    @Test
    void aShortFitLearnsThatTwoNeighboursAtHomeCostLessThanTwoThatMustCross() {
        int[] start = new int[ScoreTables.TERMS];
        ScoreTables learned = new ScoreTables(new ScoreFitter(start, 4, 12).fit(60));
        int toTheRight = ScoreTables.BESIDE + Direction.LEFT.ordinal();

        assertThat(learned.cost(ScoreTables.tear(toTheRight, 1)))
                .isLessThan(learned.cost(ScoreTables.tear(toTheRight, -1)));
    }

    private static int movesWith(ScoreTables tables) {
        int moves = 0;
        for (int seed = 0; seed < 12; seed++) {
            Puzzle puzzle = Puzzles.random(Size.square(6), seed);
            moves += new LargeBeam(puzzle, BeamPacer.fixed(100), tables, new Random(seed), nodes -> true)
                    .search(1000)
                    .length();
        }
        return moves;
    }
}
