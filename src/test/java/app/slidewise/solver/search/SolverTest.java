package app.slidewise.solver.search;

import static app.slidewise.solver.search.Solvers.ON_STARTER_TABLES;
import static app.slidewise.solver.search.Solvers.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Preset;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.review.TrueDistances;
import app.slidewise.solver.runtime.MemoryPool;
import app.slidewise.solver.runtime.TableWait;
import app.slidewise.testing.TestTables;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lengths against independent oracles. */
class SolverTest {

    private static int shortest(Solver solver, Puzzle puzzle, Effort effort) {
        Solution solution = solver.solve(puzzle, effort);
        assertThat(puzzle.after(solution.route()).solved()).isTrue();
        assertThat(solution.optimal()).isTrue();
        return solution.route().length();
    }

    @ParameterizedTest
    @CsvSource({"1 2/3 0, 1", "1 0 2/5 4 3, 1", "1 2/3 4/5 6/7 0, 10", "1 2 3/4 5 6/7 8 0, 60", "1 2 3/8 0 4/7 6 5, 120"
    })
    void smallBoardsAgreeWithExhaustiveSearch(String written, int oneIn) {
        Board goal = Board.parse(written);
        Random random = new Random(1);
        TrueDistances.within(Integer.MAX_VALUE, goal).forEach((board, distance) -> {
            if (random.nextInt(oneIn) == 0 || distance >= 31) {
                assertThat(shortest(ON_STARTER_TABLES, new Puzzle(board, goal), PATIENT))
                        .isEqualTo(distance);
            }
        });
    }

    /** Each new shape and goal builds tables of its own, which is most of the time. */
    @Property(tries = 40, seed = "2")
    @net.jqwik.api.Tag("exhaustive")
    void manyMoreShapesAndGoalsAgreeWithTheReference(
            @ForAll @IntRange(min = 2, max = 8) int columns,
            @ForAll @IntRange(min = 2, max = 5) int rows,
            @ForAll long seed) {
        anyShapeAndGoalAgreesWithTheReference(columns, rows, seed);
    }

    @Property(tries = 8, seed = "1")
    void anyShapeAndGoalAgreesWithTheReference(
            @ForAll @IntRange(min = 2, max = 8) int columns,
            @ForAll @IntRange(min = 2, max = 5) int rows,
            @ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = Boards.scrambled(Boards.anyGoal(new Size(columns, rows), random), 26, random);

        assertThat(shortest(ON_STARTER_TABLES, puzzle, PATIENT)).isEqualTo(ReferenceSolver.distance(puzzle));
    }

    @Test
    void aSearchIsExactWhenOthersHoldAllTheMemoryForFrontiers() {
        List<MemoryPool.Loan> others = Stream.generate(() -> MemoryPool.FRONTIERS.borrow(Long.MAX_VALUE))
                .limit(20)
                .toList();
        Random random = new Random(1);
        try {
            for (int trial = 0; trial < 5; trial++) {
                Puzzle puzzle = Boards.scrambled(Boards.anyGoal(Size.square(4), random), 40, random);

                assertThat(shortest(ON_STARTER_TABLES, puzzle, PATIENT)).isEqualTo(ReferenceSolver.distance(puzzle));
            }
        } finally {
            others.forEach(MemoryPool.Loan::close);
        }
    }

    @Test
    @Tag("slow")
    void theFullTablesAgreeWithTheReferenceAndWithStarterTablesOnAnyNumberOfThreads() {
        Random random = new Random(2);
        AtomicInteger asked = new AtomicInteger();
        Effort comingAndGoing = PATIENT.onThreads(() -> 1 + asked.incrementAndGet() / 7 % 2);
        Solver full = new Solver(TestTables.FULL);
        Effort waiting = PATIENT.waitingForTables(TableWait.OFF_THE_CLOCK);
        // The hardest board comes first, as the easy ones alone would not have the full tables loaded.
        assertThat(shortest(full, Preset.HARDEST_4X4.puzzle(), waiting.onThreads(() -> 2)))
                .isEqualTo(80);
        for (int trial = 0; trial < 12; trial++) {
            Board goal = NamedGoal.values()[trial % 3].board(Size.square(4));
            Puzzle shallow = Boards.scrambled(goal, 40, random);
            Puzzle deep = Deal.solvable(goal, random);

            assertThat(shortest(full, shallow, waiting)).isEqualTo(ReferenceSolver.distance(shallow));
            assertThat(shortest(ON_STARTER_TABLES, deep, comingAndGoing)).isEqualTo(shortest(full, deep, waiting));
        }
    }

    @Test
    void anIterationMakesTheSameNodesHoweverThreadsShareIt() {
        Puzzle hard = Preset.HARDEST_4X4.puzzle();
        AtomicInteger asked = new AtomicInteger();
        Probe alone = Solvers.settledProbe(hard, 72);

        assertThat(alone.exhausted()).isTrue();
        assertThat(alone.nodes()).isGreaterThan(1_000_000);
        assertThat(ON_STARTER_TABLES.probe(hard, Route.EMPTY, 72, PATIENT.onThreads(() -> 2)))
                .isEqualTo(alone);
        assertThat(ON_STARTER_TABLES.probe(
                        hard, Route.EMPTY, 72, PATIENT.onThreads(() -> 1 + asked.incrementAndGet() / 5 % 2)))
                .isEqualTo(alone);
    }

    @Property(tries = 30, seed = "2")
    void branchesFindARouteExactlyWhenThereIsOne(@ForAll @IntRange(min = 1, max = 60) int wanted, @ForAll long seed) {
        Random random = new Random(seed);
        Board goal = Boards.anyGoal(new Size(4, 3), random);
        Puzzle puzzle = Boards.scrambled(goal, random.nextInt(30), random);
        int distance = ReferenceSolver.distance(puzzle);
        for (int bound = distance - 2; bound <= distance + 1; bound++) {
            int most = bound;
            List<Probe> probes = ON_STARTER_TABLES.branches(puzzle, bound, wanted).stream()
                    .map(opening -> ON_STARTER_TABLES.probe(puzzle, opening, most, PATIENT))
                    .toList();

            assertThat(probes.stream().allMatch(Probe::exhausted)).isEqualTo(bound < distance);
            assertThat(probes.stream().flatMap(probe -> probe.route().stream()))
                    .allMatch(route ->
                            route.length() <= most && puzzle.after(route).solved());
        }
    }

    @Test
    void aProbeThatIsStoppedProvesNothing() {
        Probe probe = ON_STARTER_TABLES.probe(Preset.HARDEST_4X4.puzzle(), Route.EMPTY, 78, PATIENT.until(() -> true));

        assertThat(probe.exhausted()).isFalse();
        assertThat(probe.route()).isEmpty();
    }

    @Test
    void anImpossibleBoardIsNeverSearched() {
        assertThatIllegalArgumentException().isThrownBy(() -> ON_STARTER_TABLES.solve(Preset.LOYD.puzzle(), PATIENT));
    }
}
