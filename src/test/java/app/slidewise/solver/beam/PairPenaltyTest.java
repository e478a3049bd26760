package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.runtime.BeamPacer;
import app.slidewise.solver.runtime.FittedTerms;
import app.slidewise.solver.runtime.RankingFit;
import app.slidewise.solver.search.Boards;
import app.slidewise.solver.tables.GapMove;
import app.slidewise.solver.tables.PdbLease;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairPenaltyTest {

    private static final Size FIVE = Size.square(5);
    private static final int BOUND = 250;
    private static final int[] FITTED = FittedTerms.read(PairPenalty.class, "pair-terms.txt");
    private static final int[] PRIOR = RankingFit.rounded(PairFitter.prior());

    /** The budget leaves room for the starter tables alone. */
    @AutoClose
    private static final Tables TABLES = new Tables(TestFolders.tables(), 2_000_000);

    @ParameterizedTest
    @ValueSource(strings = {"3x3", "5x5", "6x5", "2x12"})
    void changesWithEachMoveJustAsScoringTheWholeBoardDoes(String name) {
        Size size = Size.parse(name);
        Random random = new Random(1);
        Board goal = Boards.anyGoal(size, random);
        try (PdbLease lease = TABLES.lease(goal)) {
            for (int trial = 0; trial < 100; trial++) {
                // Boards near the goal have tiles at home, which random ones seldom do.
                Puzzle puzzle = trial % 2 == 0 ? Deal.solvable(goal, random) : Boards.scrambled(goal, trial, random);
                long[] root = PairFitter.layout(puzzle, lease, BOUND).root().words;
                int[] homes = homes(puzzle);
                for (Direction move : Direction.values()) {
                    int step = GapMove.of(puzzle.board().gap(), move.ordinal());
                    int from = GapMove.source(size, step);
                    if (from != Size.OUTSIDE) {
                        int[] after = homes(puzzle.withBoard(puzzle.board().move(move)));
                        assertThat(PairPenalty.fitted(size).change(root, 0, homes[from], step))
                                .isEqualTo(score(size, after) - score(size, homes));
                    }
                }
            }
        }
    }

    @Test
    void aBoardTurnedByAQuarterScoresTheSame() {
        Size size = new Size(6, 4);
        Size turnedSize = new Size(4, 6);
        int[] turnedCells = IntStream.range(0, size.cells())
                .map(cell -> turnedSize.cell(size.column(cell), size.rows() - 1 - size.row(cell)))
                .toArray();
        int[] homes = homes(Deal.solvable(NamedGoal.GAP_LAST.board(size), new Random(1)));
        int[] turned = new int[homes.length];
        for (int cell = 0; cell < homes.length; cell++) {
            turned[turnedCells[cell]] = homes[cell] == PairTerms.GAP ? PairTerms.GAP : turnedCells[homes[cell]];
        }

        assertThat(score(turnedSize, turned)).isEqualTo(score(size, homes)).isNotZero();
    }

    @Test
    void theFittedCostsGiveShorterRoutesThanThoseThatTheFitStartsFrom() {
        assertThat(movesWith(FITTED)).isLessThan(movesWith(PRIOR) * 96 / 100);
    }

    @Test
    void oneStepOfTheFitLeadsFromThePriorTowardsTheFittedCosts() {
        RankingFit fit = new RankingFit(PairFitter.prior(), PRIOR, 20, 1);
        new PairFitter(TABLES, fit, 60).step(FIVE);
        int[] stepped = fit.result();

        assertThat(IntStream.range(0, PairTerms.COUNT)
                        .mapToLong(term -> (long) (stepped[term] - PRIOR[term]) * (FITTED[term] - PRIOR[term]))
                        .sum())
                .isPositive();
    }

    private static int movesWith(int[] costs) {
        PairPenalty penalty = new PairPenalty(FIVE, costs);
        Random random = new Random(1);
        Board goal = NamedGoal.GAP_LAST.board(FIVE);
        int moves = 0;
        try (PdbLease lease = TABLES.lease(goal)) {
            for (int trial = 0; trial < 30; trial++) {
                NodeLayout layout = PairFitter.layout(Deal.solvable(goal, random), lease, BOUND);
                moves += new PdbBeam(layout, BeamPacer.fixed(60), penalty)
                        .run(() -> BOUND, nodes -> true)
                        .map(Route::length)
                        .orElse(BOUND);
            }
        }
        return moves;
    }

    private static int[] homes(Puzzle puzzle) {
        int[] homeByTile = puzzle.goal().cellsByTile();
        return IntStream.range(0, puzzle.size().cells())
                .map(cell -> cell == puzzle.board().gap()
                        ? PairTerms.GAP
                        : homeByTile[puzzle.board().tileAt(cell)])
                .toArray();
    }

    private static int score(Size size, int[] homes) {
        int[] sum = {0};
        PairFitter.forEachTerm(new PairTerms(size), homes, term -> sum[0] += FITTED[term]);
        return sum[0];
    }
}
