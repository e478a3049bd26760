package app.slidewise.solver.slides;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.tables.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlideTableCacheTest {

    /** Each of its tables takes 92 kB. */
    private static final Board GOAL = NamedGoal.GAP_LAST.board(Size.parse("6x2"));

    private static final Board SAVED_GOAL = NamedGoal.GAP_LAST.board(Size.parse("7x2"));

    @TempDir
    Path folder;

    private SlideTableCache cache(long budgetBytes) {
        return new SlideTableCache(new Tables(folder).files(), budgetBytes);
    }

    @Test
    void aDamagedFileIsBuiltAgain() throws IOException {
        long[] built = cache(1).get(SAVED_GOAL).tables().join().get(0).bits;
        Path file;
        try (Stream<Path> files = Files.list(folder)) {
            file = files.findFirst().orElseThrow();
        }
        byte[] sound = Files.readAllBytes(file);
        assertThat(cache(1).get(SAVED_GOAL).tables().join().get(0).bits).isEqualTo(built);

        byte[] damaged = sound.clone();
        damaged[damaged.length / 2] ^= 1;
        Files.write(file, damaged);

        assertThat(cache(1).get(SAVED_GOAL).tables().join().get(0).bits).isEqualTo(built);
        assertThat(Files.readAllBytes(file)).isEqualTo(sound);
    }

    @Test
    void keepsWithinItsBudgetByTakingFewerTablesAndDroppingTheOldest() {
        SlideTableCache cache = cache(200_000);

        List<SlideTable> tables = cache.get(GOAL).tables().join();
        assertThat(tables).hasSize(2);
        assertThat(cache.holds(NamedGoal.GAP_FIRST.board(Size.parse("2x6")))).isTrue();

        cache.get(NamedGoal.GAP_LAST.board(Size.parse("4x3"))).tables().join();
        assertThat(cache.holds(GOAL)).isFalse();
    }
}
