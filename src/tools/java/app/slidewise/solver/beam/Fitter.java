package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.puzzle.board.Slide;
import app.slidewise.solver.large.RowByRow;
import app.slidewise.solver.runtime.Geometry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the costs of every {@link FittedRankings fitted ranking}, by policy iteration on seeded random boards. A beam runs on
 * the present costs, and its route shows in hindsight which node of each layer was the right one to keep. The costs take a
 * step that ranks that node above the others of its layer, by the gradient of a softmax loss. A beam that misses the goal is
 * finished by other means, and learns to keep the boards of that route.
 *
 * <p>Its arguments are the file of costs, the sizes with commas between, the seconds to run, the beams in a step, their
 * width, and the learning rate. The file's name tells the ranking and the metric. A fit goes on from the state that the last
 * one left in {@code target}, or else from the costs in the file, if there is one.
 */
final class Fitter {

    /** Layers one move apart teach much the same. With slides, each layer is a sample. */
    private static final int MOVES_PER_SAMPLE = 3;

    private static final int RIVALS = 10;

    /** A layer teaches nothing until it has several times as many nodes as are drawn from it. */
    private static final int FEWEST_NODES = 4 * RIVALS;

    /** So near the goal, any ranking finds the way. */
    private static final int LAST_LAYERS = 8;

    /** A beam is given up at this many times the cost of going row by row. */
    private static final double PATIENCE = 0.7;

    /** A beam that misses the goal has strayed before it gets stuck. It is finished from so many moves before its end. */
    private static final int[] SETBACKS = {0, 16, 32, 48};

    /** A route that the beam dropped is compared with its boards for so many more samples. */
    private static final int SAMPLES_AFTER_DROP = 4;

    /** The nodes of a layer. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Sample(int[] ranks, short[] boards) {}

    private record Tally(long cost, long manhattan, int missed) {
        Tally plus(Tally other) {
            return new Tally(cost + other.cost, manhattan + other.manhattan, missed + other.missed);
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.4f of Manhattan, %d missed", (double) cost / manhattan, missed);
        }
    }

    private final Model model;
    private final Metric metric;
    private final Descent descent;
    private final Random random;
    private final Map<Size, Tally> tallies = new LinkedHashMap<>();

    /** How sharply the chance of being right falls with the rank, in standard deviations of a layer's ranks. */
    private double sharpness = 0.8;

    Fitter(Model model, Metric metric, Descent descent) {
        this.model = model;
        this.metric = metric;
        this.descent = descent;
        // A fit that goes on from another meets new boards.
        random = new Random(Arrays.hashCode(descent.costs()));
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Path file = Path.of(args[0]);
        String name = file.getFileName().toString();
        Model model = Model.named(name);
        Path state = Files.createDirectories(Path.of("target")).resolve(name + ".fit");
        int[] start = Files.exists(file) ? CostFiles.parse(Files.readString(file)) : Descent.rounded(model.prior());
        Descent descent = Files.exists(state) ? Descent.load(state) : new Descent(model.prior(), start);
        Fitter fitter = new Fitter(model, name.contains("slides") ? Metric.SLIDES : Metric.MOVES, descent);
        List<Size> sizes = Stream.of(args[1].split(",", -1)).map(Size::parse).toList();
        Instant end = Instant.now().plusSeconds(Long.parseLong(args[2]));
        for (int step = 0; Instant.now().isBefore(end); step++) {
            fitter.step(
                    sizes.get(step % sizes.size()),
                    Integer.parseInt(args[3]),
                    Integer.parseInt(args[4]),
                    Double.parseDouble(args[5]));
        }
        fitter.tallies.forEach((size, tally) -> System.out.println(size + ": " + tally));
        descent.save(state);
        write(file, descent.result());
    }

    private static void write(Path file, int[] costs) throws IOException {
        StringBuilder text = new StringBuilder("# The cost of each term, as Fitter wrote them.");
        for (int term = 0; term < costs.length; term++) {
            text.append(term % 25 == 0 ? '\n' : ' ').append(costs[term]);
        }
        Files.writeString(file, text.append('\n'));
    }

    /** Learns from some beams on one size, to the usual goal and from it. */
    void step(Size size, int beams, int width, double rate) {
        Model.Batch batch = model.batch(size, metric, descent.costs());
        for (int beam = 0; beam < beams; beam++) {
            Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(size), random);
            learnFrom(beam % 2 == 0 ? puzzle : puzzle.reversed(), width, batch);
        }
        descent.step(batch.gradient(), rate);
    }

    private void learnFrom(Puzzle puzzle, int width, Model.Batch batch) {
        Ranking ranking = batch.ranking(puzzle, this::noise);
        int length = ranking.start().length;
        List<Sample> layers = new ArrayList<>();
        int limit = (int) (PATIENCE * metric.cost(RowByRow.route(puzzle))) + LAST_LAYERS;
        Route line = search(puzzle, ranking, width, limit, layer -> {
            int sampled = metric == Metric.SLIDES || layers.size() % MOVES_PER_SAMPLE == 0 ? layer.size : 0;
            int[] ranks = new int[sampled];
            Arrays.setAll(ranks, node -> layer.score[node] + ranking.gapPrice(layer.gap[node]));
            layers.add(new Sample(ranks, Arrays.copyOf(layer.boards, sampled * length)));
        });
        boolean solved = puzzle.after(line).solved();
        Route route = solved ? line : finished(puzzle, line, width, limit);
        tallies.merge(puzzle.size(), new Tally(metric.cost(route), puzzle.manhattan(), solved ? 0 : 1), Tally::plus);
        List<short[]> rightBoards = boardsAlong(route, puzzle, ranking);
        int taught = Math.min(layers.size(), rightBoards.size() - LAST_LAYERS);
        for (int depth = 0, dropped = 0; depth < taught && dropped < SAMPLES_AFTER_DROP; depth++) {
            if (layers.get(depth).ranks().length > FEWEST_NODES) {
                dropped += learn(layers.get(depth), rightBoards.get(depth), batch) ? 0 : 1;
            }
        }
    }

    private double noise() {
        return Beam.JITTER * random.nextGaussian();
    }

    private Route search(Puzzle puzzle, Ranking ranking, int width, int limit, Consumer<BeamLayer> observer) {
        BeamMemory memory = new BeamMemory(width, ranking.start().length, puzzle.size(), metric);
        return new Beam(puzzle, metric, ranking, memory, nodes -> true).search(limit, BeamPacer.fixed(width), observer);
    }

    /** Without this, a ranking would learn nothing from the boards on which it fails, and would fail on ever more. */
    private Route finished(Puzzle puzzle, Route line, int width, int limit) {
        return IntStream.of(SETBACKS)
                .mapToObj(setback -> {
                    Route kept = line.part(0, Math.max(0, line.length() - setback));
                    Puzzle rest = puzzle.after(kept);
                    Ranking ranking = FittedRankings.byNeighbours(rest, metric, this::noise);
                    Route longer = Beams.joined(kept, search(rest, ranking, width, limit, layer -> {}));
                    return Beams.joined(longer, RowByRow.route(puzzle.after(longer)));
                })
                .min(Comparator.comparingInt(metric::cost))
                .orElseThrow();
    }

    /** The board after each move or slide, as the ranking writes it. */
    private List<short[]> boardsAlong(Route route, Puzzle puzzle, Ranking ranking) {
        Geometry geometry = new Geometry(puzzle.size());
        List<Slide> steps = metric == Metric.SLIDES
                ? route.slides()
                : route.moves().stream().map(move -> new Slide(move, 1)).toList();
        List<short[]> boards = new ArrayList<>();
        short[] board = ranking.start().clone();
        int gap = puzzle.board().gap();
        for (Slide step : steps) {
            int move = step.direction().ordinal();
            for (int tile = 0; tile < step.moves(); tile++) {
                ranking.play(board, 0, gap, move);
                gap = geometry.gapAfter(gap, move);
            }
            boards.add(board.clone());
        }
        return boards;
    }

    /** Tells whether the layer holds the right board. If not, that board counts as ranked with the worst. */
    private boolean learn(Sample layer, short[] right, Model.Batch batch) {
        int length = right.length;
        OptionalInt rightRank = IntStream.range(0, layer.ranks().length)
                .filter(node -> Arrays.equals(layer.boards(), node * length, (node + 1) * length, right, 0, length))
                .map(node -> layer.ranks()[node])
                .findAny();
        IntSummaryStatistics all = IntStream.of(layer.ranks()).summaryStatistics();
        double average = all.getAverage();
        double variance = IntStream.of(layer.ranks())
                .mapToDouble(rank -> (rank - average) * (rank - average))
                .average()
                .orElseThrow();
        double deviation = 1 + Math.sqrt(variance);
        int[] rivals = random.ints(RIVALS, 0, layer.ranks().length).toArray();
        double[] ranks = IntStream.concat(
                        IntStream.of(rightRank.orElse(all.getMax())),
                        IntStream.of(rivals).map(node -> layer.ranks()[node]))
                .mapToDouble(rank -> (rank - average) / deviation)
                .toArray();
        double[] odds =
                Arrays.stream(ranks).map(rank -> Math.exp(-sharpness * rank)).toArray();
        double sum = Arrays.stream(odds).sum();
        for (int i = 0; i < ranks.length; i++) {
            double error = (i == 0 ? 1 : 0) - odds[i] / sum;
            batch.add(
                    i == 0 ? right : layer.boards(),
                    i == 0 ? 0 : rivals[i - 1] * length,
                    error * sharpness / deviation);
            sharpness = Math.max(0.05, sharpness - 1e-4 * error * ranks[i]);
        }
        return rightRank.isPresent();
    }
}
