package app.slidewise.solver.ida;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.solver.runtime.MemoryPool;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrontierCollectorTest {

    private static final int NODE_WORDS = 10;
    private static final int BATCH_WORDS = 100 * NODE_WORDS;
    private static final long BYTES = 4_000_000;

    private final MemoryPool pool = new MemoryPool(BYTES);

    @Test
    void itKeepsEveryNodeInOrderAsItGrows() {
        try (FrontierCollector collector = collecting(100)) {
            assertThat(collector.complete()).isTrue();
            assertThat(Arrays.copyOf(collector.nodes.words, collector.nodes.end))
                    .isEqualTo(LongStream.range(0, 100 * BATCH_WORDS).toArray());
        }
    }

    @Test
    void manySearchesTogetherKeepWithinThePoolAndThoseThatFindNoRoomGiveUp() {
        List<FrontierCollector> all =
                Stream.generate(() -> collecting(100)).limit(20).toList();

        assertThat(all.stream().mapToLong(one -> one.nodes.words.length).sum() * Long.BYTES)
                .isLessThanOrEqualTo(BYTES);
        assertThat(all)
                .extracting(FrontierCollector::complete)
                .startsWith(true, true)
                .endsWith(false);

        all.forEach(FrontierCollector::close);
        assertThat(pool.borrow(BYTES).bytes()).isEqualTo(BYTES / 4 * 3);
    }

    private FrontierCollector collecting(int batches) {
        FrontierCollector collector = new FrontierCollector(NODE_WORDS, pool);
        collector.open(BATCH_WORDS);
        NodeList batch = new NodeList(NODE_WORDS, BATCH_WORDS / NODE_WORDS);
        batch.end = BATCH_WORDS;
        for (int i = 0; i < batches; i++) {
            long first = (long) i * BATCH_WORDS;
            Arrays.setAll(batch.words, word -> first + word);
            collector.add(batch);
        }
        return collector;
    }
}
