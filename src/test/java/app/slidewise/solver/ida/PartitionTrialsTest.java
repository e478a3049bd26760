package app.slidewise.solver.ida;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.search.Boards;
import app.slidewise.solver.tables.AdditiveHeuristic;
import app.slidewise.solver.tables.PdbLease;
import app.slidewise.solver.tables.Tables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The choice of partitions on 5x5, in so little memory that the groups have four tiles. */
class PartitionTrialsTest {

    private static final Board GOAL = NamedGoal.GAP_LAST.board(Size.square(5));
    private static final int PARTITIONS = 24;

    private static Tables tables;
    private static List<AdditiveHeuristic> catalogue = List.of();

    @BeforeAll
    @Timeout(60)
    static void buildCatalogue(@TempDir Path folder) throws InterruptedException {
        tables = new Tables(folder, 8_000_000);
        MovePruning.requestStrong(GOAL.size()).join();
        try (PdbLease lease = tables.lease(GOAL)) {
            lease.requestCatalogue();
            while (catalogue.size() < PARTITIONS) {
                Thread.sleep(10);
                catalogue = lease.holdCatalogue();
                lease.keepOnly(lease.heuristics());
            }
        }
    }

    @AfterAll
    static void closeTables() {
        tables.close();
    }

    /** A tile in two groups would be counted twice, and give false proofs. */
    @Test
    void everyPartitionHasEachTileInExactlyOneGroup() {
        for (AdditiveHeuristic partition : catalogue) {
            assertThat(IntStream.range(0, GOAL.size().cells())
                            .mapToLong(home -> partition.lookups().stream()
                                    .filter(lookup -> lookup.covers(home))
                                    .count()))
                    .endsWith(0L)
                    .filteredOn(groups -> groups == 1)
                    .hasSize(GOAL.size().cells() - 1);
        }
    }

    @Test
    void roundsRiseToTheLastBoundAndTheSmallestPairThereWins() {
        List<AdditiveHeuristic> best = List.of(catalogue.get(3), catalogue.get(17));
        List<Integer> bounds = new ArrayList<>();

        var winner = PartitionTrials.winner(catalogue, 90, (pair, bound) -> {
            bounds.add(bound);
            // It trails the first pair until the last round.
            return OptionalLong.of(pair.equals(best) ? 100 - bound : pair.equals(catalogue.subList(0, 2)) ? 11 : 50);
        });

        assertThat(winner).contains(new PartitionTrials.Result(best, 10));
        assertThat(bounds).isSorted().startsWith(84).endsWith(90).hasSize(276 + 56 + 12 + 3);
    }

    @Test
    void nothingWinsWithoutAChoiceOrWhenATrialIsStopped() {
        assertThat(PartitionTrials.winner(catalogue.subList(0, 2), 90, (pair, bound) -> OptionalLong.of(1)))
                .isEmpty();
        assertThat(PartitionTrials.winner(
                        catalogue, 90, (pair, bound) -> bound < 90 ? OptionalLong.of(1) : OptionalLong.empty()))
                .isEmpty();
    }

    @Test
    void chosenPartitionsProveTheSameLengthsInFewerNodesAndAreReleased() {
        Random random = new Random(1);
        long usualNodes = 0;
        long chosenNodes = 0;
        for (int trial = 0; trial < 4; trial++) {
            Puzzle puzzle = Boards.scrambled(GOAL, 60, random);
            SearchBudget budget = SearchBudget.until(() -> false);
            try (IdaSearch usual = IdaSearch.forwards(puzzle, Route.EMPTY, tables, budget);
                    IdaSearch chosen = IdaSearch.forwards(puzzle, Route.EMPTY, tables, budget)) {
                Route shortest = firstRoute(usual);
                usualNodes += (long) usual.expectedNodes(shortest.length() - 2);
                chosen.choosePartitions(shortest.length() + 2, 0);
                Route found = firstRoute(chosen);
                chosenNodes += (long) chosen.expectedNodes(shortest.length() - 2);

                assertThat(found.length()).isEqualTo(shortest.length());
                assertThat(puzzle.after(found).solved()).isTrue();
            }
        }
        assertThat(chosenNodes).isLessThan(usualNodes * 3 / 4);
        assertThat(tables.bytesInUse()).isZero();
    }

    private static Route firstRoute(IdaSearch search) {
        return Stream.generate(() -> search.iterate(0))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }
}
