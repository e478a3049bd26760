package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.large.Puzzles;
import app.slidewise.solver.runtime.Geometry;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.runtime.TableWait;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walks from the goal meet swaps and tiles at home; walks from a random board meet the longest distances. */
class RankingsTest {

    private static final int[] ANY_COSTS =
            PairTerms.byEntry(new Random(1).ints(PairTerms.COUNT, -99, 100).toArray());

    private final Random random = new Random(1);

    @Test
    void byNeighboursAMoveChangesTheScoreJustAsScoringTheWholeBoardDoes() {
        for (int seed = 0; seed < 80; seed++) {
            Size size = seed < 2 ? Size.square(Size.LONGEST_SIDE) : Puzzles.randomSize(random, 7);
            Puzzle puzzle = puzzle(size, seed);
            Ranking ranking = FittedRankings.byNeighbours(puzzle, Metric.MOVES, () -> 0.1 * random.nextGaussian());
            PaddedLayout layout = new PaddedLayout(size);
            assertFollows(ranking, puzzle, now -> ranking.score(layout.board(now), 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3x3", "5x5", "6x6", "6x4", "5x4", "3x7", "2x12"})
    void byPairsAMoveChangesTheRankJustAsAddingUpAllTermsDoes(String name) {
        Size size = Size.parse(name);
        PairTables tables = new PairTables(size, ANY_COSTS);
        tables.complete(() -> true);
        for (int seed = 0; seed < 4; seed++) {
            Puzzle puzzle = puzzle(size, seed);
            assertFollows(
                    new PairRanking(puzzle, tables, () -> 0),
                    puzzle,
                    now -> sumOfTerms(
                            new PairTerms(size),
                            Geometry.homes(now),
                            now.board().gap()));
        }
    }

    @Test
    void tablesThatWereStoppedHalfMadeAreCompletedByOtherThreadsTogether() {
        Size size = Size.square(6);
        PairTables tables = new PairTables(size, ANY_COSTS);
        AtomicInteger asked = new AtomicInteger();

        assertThat(tables.complete(() -> asked.incrementAndGet() < 3)).isFalse();
        assertThat(IntStream.range(0, 4).parallel().mapToObj(thread -> tables.complete(() -> true)))
                .containsOnly(true);

        assertThat(tables.complete(() -> false)).isTrue();
        Puzzle puzzle = puzzle(size, 0);
        assertFollows(
                new PairRanking(puzzle, tables, () -> 0),
                puzzle,
                now -> sumOfTerms(
                        new PairTerms(size), Geometry.homes(now), now.board().gap()));
    }

    @Test
    void aSearchWithNoTimeForTablesRanksByNeighboursUntilAnotherHasMadeThem() {
        Puzzle puzzle = puzzle(new Size(2, 19), 0);
        SearchBudget spent = new SearchBudget(Duration.ZERO, () -> 1, () -> false, TableWait.ON_THE_CLOCK, false);
        Function<SearchBudget, Ranking> sharpest =
                budget -> new FittedRankings(puzzle.size(), Metric.SLIDES, budget).of(puzzle, true, () -> 0);

        assertThat(sharpest.apply(spent)).isInstanceOf(NeighbourRanking.class);
        assertThat(sharpest.apply(SearchBudget.until(() -> true))).isInstanceOf(NeighbourRanking.class);
        assertThat(sharpest.apply(SearchBudget.until(() -> false))).isInstanceOf(PairRanking.class);
        assertThat(sharpest.apply(spent)).isInstanceOf(PairRanking.class);
    }

    @Test
    void aBoardTurnedByAQuarterHasTheSameTerms() {
        Size size = new Size(6, 4);
        Size turnedSize = new Size(4, 6);
        int[] turnedCells = IntStream.range(0, size.cells())
                .map(cell -> turnedSize.cell(size.column(cell), size.rows() - 1 - size.row(cell)))
                .toArray();
        Puzzle puzzle = Puzzles.random(size, 1);
        int[] homes = Geometry.homes(puzzle);
        int[] turned = new int[homes.length];
        for (int cell = 0; cell < homes.length; cell++) {
            turned[turnedCells[cell]] = turnedCells[homes[cell]];
        }
        int gap = puzzle.board().gap();

        assertThat(sumOfTerms(new PairTerms(turnedSize), turned, turnedCells[gap]))
                .isEqualTo(sumOfTerms(new PairTerms(size), homes, gap))
                .isNotZero();
    }

    @Test
    void eachFileHasACostForEachTerm() {
        for (Metric metric : Metric.values()) {
            for (String size : List.of("3x9", "5x5", "9x9")) {
                assertThat(CostFiles.read(CostFiles.pairsFile(Size.parse(size), metric)))
                        .hasSize(PairTerms.COUNT);
            }
            assertThat(CostFiles.read("neighbours-" + metric.label())).hasSize(NeighbourTables.TERMS);
        }
    }

    private static Puzzle puzzle(Size size, int seed) {
        Puzzle dealt = Puzzles.random(size, seed);
        return seed % 2 == 0 ? dealt : dealt.withBoard(dealt.goal());
    }

    private void assertFollows(Ranking ranking, Puzzle start, ToIntFunction<Puzzle> wholeRank) {
        short[] board = ranking.start().clone();
        Puzzle now = start;
        int score = wholeRank.applyAsInt(now) - ranking.gapPrice(now.board().gap());
        for (Direction move : Puzzles.wander(start.board(), 200, random).moves()) {
            score = ranking.scoreAfter(score, board, 0, now.board().gap(), move.ordinal());
            ranking.play(board, 0, now.board().gap(), move.ordinal());
            now = now.withBoard(now.board().move(move));
            assertThat(score + ranking.gapPrice(now.board().gap())).isEqualTo(wholeRank.applyAsInt(now));
        }
    }

    private static int sumOfTerms(PairTerms terms, int[] homes, int gap) {
        IntStream.Builder all = IntStream.builder();
        terms.ofGap(gap, homes[gap], all);
        for (int cell = 0; cell < homes.length; cell++) {
            for (int other = 0; other < homes.length && cell != gap; other++) {
                if (other == cell) {
                    terms.ofTile(cell, homes[cell], homes[gap], all);
                } else if (other == gap) {
                    terms.ofTileAndGap(cell, homes[cell], gap, all);
                } else {
                    terms.ofPair(cell, homes[cell], other, homes[other], all);
                }
            }
        }
        return all.build().map(entry -> ANY_COSTS[entry]).sum();
    }
}
