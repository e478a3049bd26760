package app.slidewise.solver.large;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.BeamPacer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the costs in {@code score-terms.txt}, from seeded random boards. Its arguments are the file, the number of beams,
 * their width and the learning rate. It goes on from the costs in the file, if there is one.
 *
 * <p>It is policy iteration. A beam runs on the present costs. In each layer, the node that leads to the best board
 * {@link #HORIZON} moves later was the right one to keep. The costs take a step that ranks that node above the others of
 * its layer, by the gradient of a softmax loss, with AdaGrad. The result is the mean over the later half of the steps.
 */
final class ScoreFitter {

    private static final int HORIZON = 40;
    private static final int RIVALS = 10;
    private static final int LAYERS_PER_SAMPLE = 3;
    private static final double DECAY = 0.001 / BoardScore.PARTS / BoardScore.PARTS;
    private static final List<Size> SIZES = Stream.of(
                    "6x6", "7x7", "6x6", "8x8", "5x5", "7x7", "6x6", "10x10", "4x9", "3x12")
            .map(Size::parse)
            .toList();

    private final Random random;
    private final double rate;
    private final double[] prior = prior();
    private final double[] costs;
    private final double[] gradient = new double[ScoreTables.TERMS];
    private final double[] squares = new double[ScoreTables.TERMS];

    /** How sharply the chance of being right falls with the rank, in standard deviations of a layer's ranks. */
    private double sharpness = 0.8;

    private PaddedLayout layout = new PaddedLayout(SIZES.get(0));
    private final List<Snapshot> layers = new ArrayList<>();

    private static final class Snapshot {
        final int[] parents;
        int[] ranks = {};
        short[] boards = {};

        Snapshot(BeamLayer layer) {
            parents = Arrays.copyOf(layer.parent, layer.size);
        }
    }

    /** @param rate the largest step of a cost, in its own units */
    ScoreFitter(int[] start, double rate) {
        costs = IntStream.of(start).asDoubleStream().toArray();
        this.rate = rate;
        // A fit that goes on from another meets new boards.
        random = new Random(Arrays.hashCode(start));
    }

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        int[] start = Files.exists(file) ? ScoreTables.parse(Files.readString(file)) : rounded(prior());
        int[] costs = new ScoreFitter(start, Double.parseDouble(args[3]))
                .fit(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        StringBuilder text = new StringBuilder("# The cost of each term of ScoreTables, as ScoreFitter wrote them.");
        for (int term = 0; term < costs.length; term++) {
            text.append(term % 25 == 0 ? '\n' : ' ').append(costs[term]);
        }
        Files.writeString(file, text.append('\n'));
    }

    /** Learns from so many beams, and returns the mean costs over the later half of them. */
    int[] fit(int beams, int width) {
        double[] mean = new double[costs.length];
        double moves = 0;
        double manhattan = 0;
        for (int beam = 0; beam < beams; beam++) {
            Puzzle dealt = Deal.solvable(NamedGoal.GAP_LAST.board(SIZES.get(beam % SIZES.size())), random);
            Puzzle puzzle = random.nextBoolean() ? dealt : dealt.reversed();
            layers.clear();
            layout = new PaddedLayout(puzzle.size());
            Route line = new LargeBeam(
                            puzzle, BeamPacer.fixed(width), new ScoreTables(rounded(costs)), random, nodes -> true)
                    .search(5 * puzzle.manhattan() / 2, this::observe);
            moves += line.length();
            manhattan += puzzle.manhattan();
            for (int term = 1; term < costs.length; term++) {
                double slope = gradient[term] + DECAY * (costs[term] - prior[term]);
                squares[term] += slope * slope;
                costs[term] -= rate * slope / Math.sqrt(squares[term] + 0.01);
                gradient[term] = 0;
                mean[term] += beam < beams / 2 ? 0 : costs[term] / (beams - beams / 2);
            }
            if ((beam + 1) % 500 == 0) {
                System.out.printf(
                        Locale.ROOT, "width %d: %.3f times the Manhattan distance%n", width, moves / manhattan);
                moves = 0;
                manhattan = 0;
            }
        }
        return rounded(mean);
    }

    private void observe(BeamLayer layer, BoardScore score, GapPrices prices) {
        Snapshot snapshot = new Snapshot(layer);
        if (layers.size() % LAYERS_PER_SAMPLE == 0) {
            snapshot.boards = layer.boards.clone();
            snapshot.ranks = new int[layer.size];
            Arrays.setAll(snapshot.ranks, node -> layer.score[node] + prices.at(layer.gap[node]));
        }
        layers.add(snapshot);
        int goal = IntStream.range(0, layer.size)
                .filter(node -> layer.fingerprint[node] == 0)
                .findFirst()
                .orElse(-1);
        int node = goal < 0 ? layer.best() : goal;
        int due = layers.size() - 1 - HORIZON;
        // Every layer on the way to the goal is judged by the goal itself.
        for (int depth = layers.size() - 2; depth >= Math.max(0, due); depth--) {
            node = layers.get(depth + 1).parents[node];
            if ((depth == due || goal >= 0) && layers.get(depth).ranks.length > 4 * RIVALS) {
                learn(layers.get(depth), node, score);
            }
        }
        if (due >= 0) {
            layers.get(due).boards = new short[0];
        }
    }

    private void learn(Snapshot layer, int right, BoardScore score) {
        double mean = IntStream.of(layer.ranks).average().orElseThrow();
        double deviation = 1
                + Math.sqrt(IntStream.of(layer.ranks)
                        .mapToDouble(rank -> (rank - mean) * (rank - mean))
                        .average()
                        .orElseThrow());
        int[] nodes = IntStream.concat(IntStream.of(right), random.ints(RIVALS, 0, layer.ranks.length))
                .toArray();
        double[] ranks = IntStream.of(nodes)
                .mapToDouble(node -> (layer.ranks[node] - mean) / deviation)
                .toArray();
        double[] odds =
                Arrays.stream(ranks).map(rank -> Math.exp(-sharpness * rank)).toArray();
        double all = Arrays.stream(odds).sum();
        for (int i = 0; i < nodes.length; i++) {
            double error = (i == 0 ? 1 : 0) - odds[i] / all;
            double slope = error * sharpness / deviation;
            score.forEachEntry(
                    layer.boards,
                    layout.start(nodes[i]),
                    (entry, weight) -> gradient[ScoreTables.term(entry)] += slope * weight);
            sharpness = Math.max(0.05, sharpness - 1e-4 * error * ranks[i]);
        }
    }

    /** Where the fit starts: a cost for neighbours that must part, more if they must cross, and one for a swap. */
    static double[] prior() {
        double[] costs = new double[ScoreTables.TERMS];
        int way = ScoreTables.BESIDE + Direction.LEFT.ordinal();
        for (int ahead = -5; ahead <= 5; ahead++) {
            for (int aside = 0; aside <= 5; aside++) {
                int apart = Math.abs(ahead - 1) + aside;
                double cost = (apart == 0 ? 0 : 0.5 + 0.25 * Math.sqrt(apart))
                        + (ahead < 0 ? 0.85 : 0)
                        - (apart == 1 ? 0.45 : 0.1);
                costs[ScoreTables.term(ScoreTables.tear(way, aside * PaddedLayout.CODE_ROW + ahead))] =
                        BoardScore.PARTS * cost;
            }
        }
        costs[ScoreTables.term(ScoreTables.cycle(0))] = BoardScore.PARTS * 1.9;
        return costs;
    }

    static int[] rounded(double[] costs) {
        return Arrays.stream(costs).mapToInt(cost -> (int) Math.round(cost)).toArray();
    }
}
