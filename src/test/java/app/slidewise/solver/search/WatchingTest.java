package app.slidewise.solver.search;

import static app.slidewise.solver.search.Solvers.ON_STARTER_TABLES;
import static app.slidewise.solver.search.Solvers.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Preset;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.search.Progress.Iteration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a watcher is shown of a search: sampled paths, and the forecast of a proof. */
class WatchingTest {

    private static final Board GOAL = NamedGoal.GAP_LAST.board(Size.square(4));

    @Test
    void sampledPathsAreLegalAndTrulyOverTheirLimit() {
        Puzzle puzzle = Boards.scrambled(GOAL, 44, new Random(5));
        SearchSampler sampler = new SearchSampler(4);
        Solution solution = ON_STARTER_TABLES.solve(puzzle, PATIENT.sampledBy(sampler));
        List<TriedPath> paths = sampler.drain();

        assertThat(paths.stream().map(TriedPath::limit).distinct())
                .hasSizeGreaterThan(1)
                .endsWith(solution.cost());
        assertThat(paths).isSortedAccordingTo(Comparator.comparing(TriedPath::limit));
        for (TriedPath tried : paths) {
            Puzzle reached = puzzle.after(tried.path());
            assertThat(tried.path().length() + tried.toGo()).isEqualTo(tried.limit() + 2);
            assertThat(tried.toGo())
                    .isBetween(
                            reached.manhattan(),
                            ON_STARTER_TABLES.solve(reached, PATIENT).cost());
            assertThat(paths)
                    .filteredOn(other -> other.limit() == tried.limit())
                    .hasSizeLessThanOrEqualTo(4);
        }
        assertThat(sampler.drain()).isEmpty();
    }

    @Test
    void aSamplerThatIsDrainedFillsAgainAndChangesNoNode() {
        Puzzle hard = Preset.HARDEST_4X4.puzzle();
        Probe unwatched = Solvers.settledProbe(hard, 68);
        SearchSampler sampler = new SearchSampler(1);
        List<TriedPath> seen = new ArrayList<>();
        Effort watched = PATIENT.sampledBy(sampler).until(() -> {
            seen.addAll(sampler.drain());
            return false;
        });

        assertThat(ON_STARTER_TABLES.probe(hard, Route.EMPTY, 68, watched)).isEqualTo(unwatched);
        assertThat(seen)
                .filteredOn(path -> path.limit() == 68)
                .hasSizeGreaterThan(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void theTimeToAProofSumsTheIterationsBelowTheRoute() {
        // A million nodes a second, and tenfold growth: 9.5 million are left at 16, and 100 million at 18.
        Progress progress =
                progress(16, 20, new Iteration(12, 100_000), new Iteration(14, 1_000_000), new Iteration(16, 500_000));

        assertThat(progress.timeToProof().orElseThrow())
                .isBetween(Duration.ofMillis(109_499), Duration.ofMillis(109_501));
        assertThat(progress(20, 20).timeToProof()).contains(Duration.ZERO);
        assertThat(progress(14, 20, new Iteration(12, 100_000), new Iteration(14, 9))
                        .timeToProof())
                .isEmpty();
    }

    @Test
    void partsOfASearchAddUp() {
        Progress sum = progress(13, 20)
                .plusNodes(14, 5)
                .plusNodes(14, 6)
                .plusTime(Duration.ofSeconds(2))
                .withLowerBound(16)
                .withLowerBound(14)
                .withRoute(Route.parse("UD".repeat(11)))
                .withRoute(Route.parse("UD".repeat(8)));

        assertThat(progress(13, 20).nextBound()).isEqualTo(14);
        assertThat(sum.best()).isEqualTo(new Solution(Route.parse("UD".repeat(8)), 16, 11, Duration.ofSeconds(2)));
        assertThat(sum.iterations()).containsExactly(new Iteration(14, 11));
        assertThat(sum.milestones()).extracting(Progress.Milestone::length).containsExactly(20, 16);
    }

    private static Progress progress(int lowerBound, int length, Iteration... iterations) {
        long nodes = Stream.of(iterations).mapToLong(Iteration::nodes).sum();
        Solution best =
                new Solution(Route.parse("UD".repeat(length / 2)), lowerBound, nodes, Duration.ofNanos(1000 * nodes));
        return new Progress(best, OptionalDouble.empty(), List.of(iterations), List.of());
    }
}
