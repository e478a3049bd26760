package app.slidewise.solver.slides;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.beam.Beams;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.runtime.TableWait;
import app.slidewise.solver.search.Effort;
import app.slidewise.solver.search.Solution;
import app.slidewise.solver.search.Solver;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import app.slidewise.testing.TestTables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FewestSlidesTest {

    private static final Tables TABLES = TestTables.FULL;
    private static final Solver SOLVER = new Solver(TABLES);
    private static final Effort SLIDES = Effort.upTo(Duration.ofMinutes(5))
            .waitingForTables(TableWait.OFF_THE_CLOCK)
            .in(Metric.SLIDES);

    private final Random random = new Random(14);
    private final SearchBudget unlimited = SearchBudget.until(() -> false);

    /** A few boards at each distance up to a radius, the farthest among them. */
    private Map<Board, Integer> sample(Board goal, int radius) {
        Map<Board, Integer> distances = SlideOracle.distances(goal, Metric.SLIDES, radius);
        int[] taken = new int[radius + 1];
        int size = distances.size();
        distances
                .entrySet()
                .removeIf(board ->
                        board.getValue() == 0 || (taken[board.getValue()]++ > 1 && random.nextInt(size) >= 40));
        return distances;
    }

    private Board goalWithGapOn(int cell, Size size) {
        Board shuffled = Deal.solvable(NamedGoal.GAP_LAST.board(size), random).board();
        return shuffled.swapTiles(Board.GAP, shuffled.tileAt(cell));
    }

    private void assertFinds(DeepeningSearch search, Puzzle puzzle, int slides) {
        Route route = search.within(slides, unlimited).orElseThrow();
        assertThat(puzzle.after(route).solved()).isTrue();
        assertThat(route.slides()).as("%s", puzzle).hasSize(slides);
        assertThat(search.bound()).as("%s", puzzle).isEqualTo(slides);
    }

    /** The sizes of up to nine cells are searched to their farthest boards. */
    @ParameterizedTest
    @CsvSource({"2x2, 40, 0 3", "3x2, 40, 0 1 5", "2x4, 40, 0 3 4", "3x3, 40, 1 4 8", "4x3, 8, 0 1 4 6", "2x6, 8, 2 11"
    })
    void tablesAgreeWithBreadthFirstSearchForAnyGoal(String size, int radius, String gaps) {
        FewestSlides engine = new FewestSlides(TABLES);
        for (String gap : gaps.split(" ", -1)) {
            Board goal = goalWithGapOn(Integer.parseInt(gap), Size.parse(size));
            sample(goal, radius).forEach((board, slides) -> {
                Puzzle puzzle = new Puzzle(board, goal);
                try (DeepeningSearch search = engine.prover(puzzle, Route.EMPTY, unlimited)) {
                    assertFinds(search, puzzle, slides);
                }
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"3x2, 40", "4x4, 7", "6x3, 6", "5x5, 6"})
    void theSearchWithoutTablesAgreesWithBreadthFirstSearch(String size, int radius) {
        Board goal = goalWithGapOn(4, Size.parse(size));
        sample(goal, radius).forEach((board, slides) -> {
            Puzzle puzzle = new Puzzle(board, goal);
            assertFinds(new CrossingSearch(puzzle, unlimited, Long.MAX_VALUE), puzzle, slides);
        });
    }

    /** Korf's first boards. The counts come from a separate program: plain IDA* on one table of whole boards. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2, 33
            10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3, 32
            1 15 10 13/0 11 4 7/12 6 5 3/14 8 9 2, 35
            10 7 12 13/3 15 14 8/0 2 5 1/9 6 4 11, 33
            0 8 14 15/1 10 11 5/4 7 13 6/3 2 9 12, 32
            3 12 0 6/11 14 5 8/1 10 13 4/7 15 9 2, 34
            0 2 13 7/15 6 8 4/9 10 12 3/11 1 5 14, 30
            9 6 15 2/11 7 3 10/14 12 0 8/13 1 5 4, 32
            0 1 15 6/9 10 4 3/14 8 12 11/5 7 2 13, 30
            15 14 4 11/2 10 13 12/6 9 1 0/7 8 5 3, 35
            """)
    @Tag("slow")
    void provesTheFewestSlidesOn4x4(String board, int slides) {
        Puzzle puzzle = Puzzle.of(Board.parse(board));
        // With the gap's home on a side, the same tables serve by another way.
        Puzzle sideGoal = puzzle.withGoal(puzzle.goal().swapTiles(15, Board.GAP));

        Solution solution = SOLVER.solve(puzzle, SLIDES);
        Solution toSide = SOLVER.solve(sideGoal, SLIDES);

        assertThat(puzzle.after(solution.route()).solved()).isTrue();
        assertThat(solution.route().slides()).hasSize(slides);
        assertThat(solution.optimal()).isTrue();
        assertThat(sideGoal.after(toSide.route()).solved()).isTrue();
        assertThat(toSide.optimal()).isTrue();
        assertThat(toSide.cost()).isBetween(slides - 1, slides + 1);
    }

    @Test
    void anEasyBoardNeedsNoTables() {
        Tables none = new Tables(TestFolders.newDataFolder().resolve("no-tables"));
        Puzzle puzzle = Puzzle.of(Route.parse("DDRRULDDRRUULLDRUU").playFrom(NamedGoal.GAP_LAST.board(Size.square(4))));
        List<Boolean> building = new ArrayList<>();

        Solution solution = new Solver(none)
                .solve(
                        puzzle,
                        SLIDES,
                        progress -> building.add(progress.tablesBuilt().isPresent()));

        assertThat(solution.optimal()).isTrue();
        assertThat(building).containsOnly(false);
    }

    @Test
    @Tag("slow")
    void aSearchStoppedAtAnyMomentClaimsNothingFalse() {
        Puzzle puzzle = Puzzle.of(Board.parse("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2"));
        int fewest = SOLVER.solve(puzzle, SLIDES).cost();
        for (int checks = 1; checks < 3000; checks *= 2) {
            AtomicInteger left = new AtomicInteger(checks);
            Solution solution = SOLVER.solve(puzzle, SLIDES.until(() -> left.decrementAndGet() < 0));

            assertThat(puzzle.after(solution.route()).solved()).isTrue();
            assertThat(solution.lowerBound()).isLessThanOrEqualTo(fewest);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x5", "7x4", "10x10", "2x12"})
    void aBeamNeedsFarFewerSlidesThanRowByRow(String size) {
        Puzzle puzzle = Deal.solvable(goalWithGapOn(3, Size.parse(size)), random);
        Route rowByRow = RowByRow.route(puzzle);
        SearchBounds bounds = new SearchBounds(Metric.SLIDES, empty -> empty.offer(rowByRow));

        new Beams(puzzle, RowByRow::route, unlimited, bounds).widenTo(200);

        assertThat(puzzle.after(bounds.route()).solved()).isTrue();
        assertThat(bounds.upperBound()).isLessThan(rowByRow.slideCount() * 3 / 4);
    }

    @Test
    void aLargeBoardNearTheGoalIsProvenOnAnyNumberOfThreads() {
        Board goal = NamedGoal.GAP_LAST.board(Size.square(5));
        Puzzle puzzle =
                new Puzzle(Route.parse("DDDRRRULLDDRRRUUULDDLLURRDLLLUUU").playFrom(goal), goal);

        Solution solution = SOLVER.solve(puzzle, SLIDES.onThreads(() -> 2));

        assertThat(solution.optimal()).isTrue();
        assertThat(puzzle.after(solution.route()).solved()).isTrue();
    }
}
