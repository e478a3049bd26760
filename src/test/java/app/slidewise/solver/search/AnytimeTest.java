package app.slidewise.solver.search;

import static app.slidewise.solver.search.Solvers.ON_STARTER_TABLES;
import static app.slidewise.solver.search.Solvers.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Preset;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.runtime.TableWait;
import app.slidewise.solver.tables.PdbLease;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a search gives before it is done. */
class AnytimeTest {

    @Property(tries = 25, seed = "1")
    void whereverItIsStoppedTheRouteIsValidAndTheBoundIsTrue(
            @ForAll @IntRange(min = 2, max = 12) int columns,
            @ForAll @IntRange(min = 2, max = 6) int rows,
            @ForAll @IntRange(max = 60) int checks,
            @ForAll long seed) {
        Random random = new Random(seed);
        int walked = 70;
        Puzzle puzzle = Boards.scrambled(Boards.anyGoal(new Size(columns, rows), random), walked, random);
        AtomicInteger asked = new AtomicInteger();

        Solution best = ON_STARTER_TABLES.solve(
                puzzle, PATIENT.onThreads(() -> 2).until(() -> asked.incrementAndGet() > checks));

        assertThat(puzzle.after(best.route()).solved()).isTrue();
        assertThat(best.lowerBound())
                .isBetween(puzzle.manhattan(), Math.min(walked, best.route().length()));
    }

    @Test
    void aProofFromBothEndsAgreesWithTheReversedPuzzle() {
        Random random = new Random(4);
        for (int trial = 0; trial < 2; trial++) {
            Puzzle puzzle = Boards.scrambled(NamedGoal.GAP_LAST.board(Size.square(5)), 60, random);
            Solution there = ON_STARTER_TABLES.solve(puzzle, PATIENT.onThreads(() -> 2));
            Solution back = ON_STARTER_TABLES.solve(puzzle.reversed(), PATIENT);

            assertThat(puzzle.after(there.route()).solved()).isTrue();
            assertThat(puzzle.after(back.route().reversed()).solved()).isTrue();
            assertThat(List.of(
                            there.lowerBound(), back.lowerBound(), back.route().length()))
                    .containsOnly(there.route().length());
        }
    }

    @Test
    @Tag("slow")
    void theBoundsOfA5x5CloseInAndGoOnClosingAfterAPause() {
        Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(Size.square(5)), new Random(1));
        int good = RowByRow.route(puzzle).length() * 2 / 3;
        AtomicReference<Progress> latest = new AtomicReference<>();
        List<Solution> reports = new ArrayList<>();
        Consumer<Progress> listener = progress -> {
            latest.set(progress);
            reports.add(progress.best());
        };
        Solution first = ON_STARTER_TABLES.solve(
                puzzle,
                PATIENT.until(() ->
                        latest.get() != null && latest.get().best().route().length() < good),
                listener);
        Solution second = ON_STARTER_TABLES.resume(
                puzzle,
                latest.get(),
                PATIENT.until(() -> latest.get().best().lowerBound() > first.lowerBound()),
                listener);

        assertThat(first.optimal()).isFalse();
        assertThat(second.route().length())
                .isLessThanOrEqualTo(first.route().length())
                .isLessThan(good);
        assertThat(second.lowerBound()).isGreaterThan(first.lowerBound());
        assertThat(second.nodes()).isGreaterThan(first.nodes());
        assertThat(reports)
                .isSortedAccordingTo(Comparator.comparing(Solution::searchTime))
                .isSortedAccordingTo(Comparator.comparing(Solution::lowerBound))
                .isSortedAccordingTo(Comparator.comparing(Solution::cost).reversed());
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSearchThatBeganOnStarterTablesMovesToStrongerOnes(@TempDir Path folder) {
        Puzzle hard = Preset.HARDEST_4X4.puzzle();
        long staying = Solvers.settledProbe(hard, 72).nodes();
        try (Tables tables = new Tables(folder, 80_000_000)) {
            AtomicInteger asked = new AtomicInteger();
            // Holds the search up, some 400,000 nodes in, until the tables that it has requested are there.
            Effort held = PATIENT.until(() -> {
                for (boolean now = asked.incrementAndGet() == 60; now && !hasStrongest(tables, hard); ) {
                    LockSupport.parkNanos(1_000_000);
                }
                return false;
            });

            Probe moving = new Solver(tables).probe(hard, Route.EMPTY, 72, held);

            assertThat(moving.exhausted()).isTrue();
            assertThat(moving.nodes()).isLessThan(staying / 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"16, 0", "50, 2000000"})
    void anEasyBoardNeitherBuildsNorReadsTheLargeTables(int moves, long mostBytes, @TempDir Path folder) {
        Puzzle easy = Boards.scrambled(NamedGoal.GAP_LAST.board(Size.square(4)), moves, new Random(1));
        try (Tables tables = new Tables(folder)) {
            Solution solution = new Solver(tables).solve(easy, PATIENT.waitingForTables(TableWait.OFF_THE_CLOCK));

            assertThat(solution.lowerBound()).isEqualTo(solution.cost()).isEqualTo(ReferenceSolver.distance(easy));
            assertThat(tables.usage().built() + tables.usage().loaded()).isZero();
            assertThat(tables.usage().bytesInMemory()).isLessThanOrEqualTo(mostBytes);
        }
    }

    /** The search fails at each of its first questions in turn: while it waits for tables, in IDA*, and in beams. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 30, 60, 200})
    void aSearchThatFailsReleasesItsTables(int questions) {
        Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(Size.square(5)), new Random(1));
        AtomicInteger asked = new AtomicInteger();
        Effort failing = PATIENT.waitingForTables(TableWait.OFF_THE_CLOCK)
                .onThreads(() -> 2)
                .until(() -> {
                    if (asked.incrementAndGet() > questions) {
                        throw new IllegalStateException("failed");
                    }
                    return false;
                });
        try (Tables tables = new Tables(TestFolders.tables(), 1_500_000)) {
            Solver solver = new Solver(tables);

            assertThatThrownBy(() -> solver.solve(puzzle, failing)).hasMessageContaining("failed");
            assertThatThrownBy(() -> solver.probe(puzzle, Route.EMPTY, 200, failing))
                    .hasMessageContaining("failed");
            assertThat(tables.bytesInUse()).isZero();
        }
    }

    @Test
    void shorteningRunsBeamsAndNoIteration() {
        Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(Size.square(5)), new Random(2));
        AtomicReference<Progress> latest = new AtomicReference<>();
        Solution first = ON_STARTER_TABLES.solve(puzzle, PATIENT.until(() -> true), latest::set);
        AtomicInteger asked = new AtomicInteger();

        Solution shorter = ON_STARTER_TABLES.shorten(
                puzzle, latest.get(), PATIENT.until(() -> asked.incrementAndGet() > 1500), latest::set);

        assertThat(puzzle.after(shorter.route()).solved()).isTrue();
        assertThat(shorter.cost()).isLessThan(first.cost() * 2 / 3);
        assertThat(latest.get().iterations()).isEmpty();
    }

    @Test
    void theEasierEndOfAPuzzleIsKnownEvenIfStrongerTablesArriveAtTheLastMoment() {
        Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(Size.square(5)), new Random(3));
        long fromBoard =
                ON_STARTER_TABLES.probe(puzzle, Route.EMPTY, 93, PATIENT).nodes();
        long fromGoal = ON_STARTER_TABLES
                .probe(puzzle.reversed(), Route.EMPTY, 93, PATIENT)
                .nodes();

        assertThat(fromGoal).isLessThan(fromBoard / 2);
        assertThat(easierFromGoalUntilTablesArrive(puzzle)).isTrue();
        assertThat(easierFromGoalUntilTablesArrive(puzzle.reversed())).isFalse();
    }

    private static boolean easierFromGoalUntilTablesArrive(Puzzle puzzle) {
        try (Tables tables = new Tables(TestFolders.tables(), 30_000_000)) {
            Effort effort = PATIENT.waitingForTables(TableWait.OFF_THE_CLOCK)
                    .until(() -> hasStrongest(tables, puzzle) || hasStrongest(tables, puzzle.reversed()));
            return new Solver(tables).easierFromGoal(puzzle, effort);
        }
    }

    private static boolean hasStrongest(Tables tables, Puzzle puzzle) {
        try (PdbLease lease = tables.lease(puzzle.goal())) {
            return lease.offers().isEmpty();
        }
    }
}
