package app.slidewise.puzzle.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BreadthFirstTest {

    /** The counts are those of Korf and Schultze's complete search of the Fifteen Puzzle. */
    @Test
    void findsThePublishedNumberOfBoardsAtEachDistance() {
        assertThat(BreadthFirst.layers(NamedGoal.GAP_FIRST.board(Size.square(4)))
                        .limit(11)
                        .map(Set::size))
                .containsExactly(1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948);
    }

    @Test
    void listsEachStateOfAnOddCycleOnce() {
        assertThat(BreadthFirst.layers(0, state -> List.of((state + 1) % 5, (state + 4) % 5)))
                .containsExactly(Set.of(0), Set.of(1, 4), Set.of(2, 3));
    }
}
