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
        PairTables tables = take(MOVES);
        assertThat(take(MOVES)).isSameAs(tables);

        roomForOne.unpin(MOVES);
        assertThat(roomForOne.pin(SLIDES)).isFalse();

        roomForOne.unpin(MOVES);
        assertThat(roomForOne.holds(MOVES)).isTrue();
        assertThat(roomForOne.pin(SLIDES)).isTrue();
        assertThat(roomForOne.holds(MOVES)).isFalse();
    }

    @Test
    void tablesThatCanNeverFitPushNothingOut() {
        take(MOVES);
        roomForOne.unpin(MOVES);

        assertThat(roomForOne.pin(new SizeAndMetric(Size.square(20), Metric.MOVES)))
                .isFalse();
        assertThat(roomForOne.holds(MOVES)).isTrue();
    }

    private PairTables take(SizeAndMetric key) {
        assertThat(roomForOne.pin(key)).isTrue();
        return roomForOne.pinned(key);
    }
}
