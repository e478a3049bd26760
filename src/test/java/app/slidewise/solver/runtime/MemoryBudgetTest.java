package app.slidewise.solver.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryBudgetTest {

    @ParameterizedTest
    @ValueSource(longs = {32, 128, 256, 1024, 4096, 65_536})
    void theSharesLeaveRoomInAnyHeap(long mebibytes) {
        long heap = mebibytes << 20;

        long shares = Arrays.stream(MemoryBudget.values())
                .filter(share -> share != MemoryBudget.PAIR_TABLES)
                .mapToLong(share -> share.bytesOf(heap))
                .sum();

        assertThat(shares).isBetween(0L, heap * 89 / 100);
    }

    @Test
    void aGigabyteHeapHoldsTheFullSlideTables() {
        assertThat(MemoryBudget.SLIDE_TABLES.bytesOf(1_000_000_000)).isEqualTo(100_000_000);
    }

    @Test
    void oneThingAlwaysFits() {
        assertThat(MemoryBudget.TRACES.count(Long.MAX_VALUE)).isOne();
    }
}
