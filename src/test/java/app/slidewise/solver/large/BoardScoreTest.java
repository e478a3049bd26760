package app.slidewise.solver.large;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BoardScoreTest {

    /** Walks from the goal meet swaps and tiles at home; walks from a random board meet the longest distances. */
    @Test
    void changesWithEachMoveJustAsScoringTheWholeBoardDoes() {
        Random random = new Random(1);
        for (int seed = 0; seed < 80; seed++) {
            Size size = seed < 2 ? Size.square(Size.LONGEST_SIDE) : Puzzles.randomSize(random, 7);
            Puzzle dealt = Puzzles.random(size, seed);
            Puzzle puzzle = seed % 2 == 0 ? dealt : dealt.withBoard(dealt.goal());
            PaddedLayout layout = new PaddedLayout(size);
            BoardScore score =
                    new BoardScore(layout, new TileWeights(layout, puzzle.goal().gap(), random), ScoreTables.fitted());
            for (Direction move : Puzzles.wander(puzzle.board(), 200, random).moves()) {
                Board board = puzzle.board();
                short[] before = layout.boards(1, puzzle);
                puzzle = puzzle.withBoard(board.move(move));
                assertThat(score.change(before, layout.margin, layout.spot(board.gap()), move.ordinal()))
                        .isEqualTo(score.of(layout.boards(1, puzzle), layout.margin) - score.of(before, layout.margin));
            }
        }
    }
}
