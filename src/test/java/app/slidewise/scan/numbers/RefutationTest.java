package app.slidewise.scan.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.scan.assignment.TileReading;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefutationTest {

    @Test
    void aRowOfSignsAboveAKeypadIsNotPartOfABoard() {
        NumberedBoard board = read("0 4 5/6 7 8/1 2 3");

        assertThat(Refutation.byItsRim(board, new double[] {1, 0.5, 0.1, 1, 1, 1, 1, 1, 1}))
                .isTrue();
    }

    @Test
    void glareOnOneTileOfARowLeavesABoard() {
        NumberedBoard board = read("0 4 5/6 7 8/1 2 3");

        assertThat(Refutation.byItsRim(board, new double[] {1, 1, 0, 1, 1, 1, 1, 1, 1}))
                .isFalse();
    }

    @Test
    void sixDaysOfEachWeekAreACalendarThoughNoNumberIsPlain() {
        NumberedBoard board = read(
                "11 4 18 33 35 25/0 32 34 1 2 3/5 6 7 8 9 10/12 13 14 15 16 17/19 20 21 22 23 24/26 27 28 29 30 31");
        int[] printed = new int[36];
        Arrays.fill(printed, Refutation.UNCLEAR);

        assertThat(Refutation.byItsCells(board, printed)).isTrue();
    }

    private static NumberedBoard read(String tiles) {
        Board board = Board.parse(tiles);
        Puzzle puzzle = new Puzzle(board, NamedGoal.GAP_LAST.board(board.size()));
        Grid grid = new Grid(board.size(), Perspective.rectangle(0, 0, 300, 300));
        return NumberedBoard.of(grid, new TileReading(puzzle, List.of()), List.of(), 0);
    }
}
