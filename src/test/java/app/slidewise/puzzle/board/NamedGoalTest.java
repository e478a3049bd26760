package app.slidewise.puzzle.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NamedGoalTest {

    @Test
    void theSnakeTurnsAtTheEndOfEachRow() {
        assertThat(NamedGoal.SNAKE.board(Size.square(4))).hasToString("1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13");
    }

    @Test
    void theTilesCloseUpRoundAChosenGap() {
        assertThat(NamedGoal.gapAt(Size.square(3), 4)).hasToString("1 2 3/4 0 5/6 7 8");
    }
}
