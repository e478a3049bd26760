package app.slidewise.solver.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SparesTest {

    @Test
    void givesTheLatestThatWillDoAndMakesRoomForANewOne() {
        Spares<Integer> spares = new Spares<>(Duration.ofHours(1));
        IntStream.of(1, 2, 4, 5).forEach(spares::keep);

        assertThat(spares.take(size -> size % 2 == 0)).contains(4);
        assertThat(spares.take(size -> size > 9)).isEmpty();
        assertThat(spares.take(any -> true)).contains(5);
        assertThat(spares.take(any -> true)).contains(2);
        assertThat(spares.take(any -> true)).isEmpty();
    }

    @Test
    void neverGivesOneSpareToTwoThreads() {
        Spares<AtomicInteger> spares = new Spares<>();

        int mostUsers = IntStream.range(0, 200_000)
                .parallel()
                .map(turn -> {
                    AtomicInteger users = spares.take(any -> true).orElseGet(AtomicInteger::new);
                    int now = users.incrementAndGet();
                    users.decrementAndGet();
                    spares.keep(users);
                    return now;
                })
                .max()
                .orElseThrow();

        assertThat(mostUsers).isEqualTo(1);
    }

    @Test
    void dropsWhatNobodyTakes() {
        Spares<String> spares = new Spares<>(Duration.ofMillis(5));
        for (int round = 0; round < 2; round++) {
            spares.keep("array");
            await().until(spares::isEmpty);
        }
    }
}
