package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.large.Puzzles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FitterTest {

    @ParameterizedTest
    @CsvSource({"pairs, MOVES", "pairs, SLIDES", "neighbours, MOVES", "neighbours, SLIDES"})
    void theFittedCostsGiveShorterRoutesThanThoseThatTheFitStartsFrom(String ranking, Metric metric) {
        Model model = Model.named(ranking);
        Size size = Size.square(6);

        assertThat(costOfRoutes(model, CostFiles.read(ranking + "-" + metric.label()), size, metric))
                .isLessThan(costOfRoutes(model, Descent.rounded(model.prior()), size, metric) * 96 / 100);
    }

    @ParameterizedTest
    @EnumSource
    void theCostsForLargeBoardsGiveShorterRoutesThereThanNeighboursDo(Metric metric) {
        Size size = new Size(6, 12);
        int[] pairs = CostFiles.read(CostFiles.pairsFile(size, metric));
        int[] neighbours = CostFiles.read("neighbours-" + metric.label());

        assertThat(costOfRoutes(new PairModel(), pairs, size, metric))
                .isLessThan(costOfRoutes(new NeighbourModel(), neighbours, size, metric) * 96 / 100);
    }

    @ParameterizedTest
    @EnumSource
    void aShortFitOfThePairsShortensRoutes(Metric metric) {
        Model model = new PairModel();
        Size size = Size.square(4);
        int[] prior = Descent.rounded(model.prior());

        assertThat(costOfRoutes(model, fit(model, prior, size, metric), size, metric))
                .isLessThan(costOfRoutes(model, prior, size, metric) * 96 / 100);
    }

    /** Most beams miss the goal on these, so the fit must learn from the routes that finish them. */
    @Test
    void aFitMendsCostsThatKeepTheGapFromItsHome() {
        Model model = new PairModel();
        Size size = Size.square(4);
        int[] repelling = Descent.rounded(model.prior());
        for (int gap = 0; gap < size.cells(); gap++) {
            int price = -600 * size.distance(gap, 0);
            new PairTerms(size).ofGap(gap, 0, entry -> repelling[PairModel.TERM_OF_ENTRY[entry]] = price);
        }
        Descent descent = new Descent(model.prior(), repelling);
        Fitter fitter = new Fitter(model, Metric.MOVES, descent);
        for (int step = 0; step < 40; step++) {
            fitter.step(size, 4, 60, 40);
        }

        assertThat(costOfRoutes(model, descent.result(), size, Metric.MOVES))
                .isLessThan(costOfRoutes(model, repelling, size, Metric.MOVES) * 3 / 4);
    }

    @Test
    void aShortFitLearnsThatTwoNeighboursAtHomeCostLessThanTwoThatMustCross() {
        NeighbourTables learned = new NeighbourTables(
                fit(new NeighbourModel(), new int[NeighbourTables.TERMS], Size.square(4), Metric.MOVES));
        int toTheRight = NeighbourTables.BESIDE + Direction.LEFT.ordinal();

        assertThat(learned.cost(NeighbourTables.tear(toTheRight, 1)))
                .isLessThan(learned.cost(NeighbourTables.tear(toTheRight, -1)));
    }

    private static int[] fit(Model model, int[] start, Size size, Metric metric) {
        Descent descent = new Descent(model.prior(), start);
        Fitter fitter = new Fitter(model, metric, descent);
        for (int step = 0; step < 12; step++) {
            fitter.step(size, 4, 80, 4);
        }
        return descent.result();
    }

    private static int costOfRoutes(Model model, int[] costs, Size size, Metric metric) {
        Model.Batch batch = model.batch(size, metric, costs);
        int sum = 0;
        for (int seed = 0; seed < 12; seed++) {
            Puzzle puzzle = Puzzles.random(size, seed);
            Ranking ranking = batch.ranking(puzzle, () -> 0);
            BeamMemory memory = new BeamMemory(60, ranking.start().length, size, metric);
            int limit = 3 * puzzle.manhattan();
            Route line = new Beam(puzzle, metric, ranking, memory, nodes -> true)
                    .search(limit, BeamPacer.fixed(60), layer -> {});
            sum += puzzle.after(line).solved() ? metric.cost(line) : limit;
        }
        return sum;
    }
}
