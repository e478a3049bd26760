package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.beam.PairTableCache.SizeAndMetric;
import org.junit.jupiter.api.Test;

class PairTableCacheTest {

    private static final SizeAndMetric MOVES = new SizeAndMetric(Size.square(4), Metric.MOVES);
    private static final SizeAndMetric SLIDES = new SizeAndMetric(Size.square(4), Metric.SLIDES);

    private final PairTableCache roomForOne = new PairTableCache(PairTables.bytes(Size.square(4)));

    @Test
    void beamsShareTablesAndOthersGetNoneUntilTheLastHasEnded() {
        PairTables tables = roomForOne.pin(MOVES).orElseThrow();
        assertThat(roomForOne.pin(MOVES)).containsSame(tables);

        roomForOne.unpin(MOVES);
        assertThat(roomForOne.pin(SLIDES)).isEmpty();

        roomForOne.unpin(MOVES);
        assertThat(roomForOne.holds(MOVES)).isTrue();
        assertThat(roomForOne.pin(SLIDES)).isPresent();
        assertThat(roomForOne.holds(MOVES)).isFalse();
    }

    @Test
    void tablesThatCanNeverFitPushNothingOut() {
        assertThat(roomForOne.pin(MOVES)).isPresent();
        roomForOne.unpin(MOVES);

        assertThat(roomForOne.pin(new SizeAndMetric(Size.square(20), Metric.MOVES)))
                .isEmpty();
        assertThat(roomForOne.holds(MOVES)).isTrue();
    }
}
