package app.slidewise.scan.numbers;

import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.assignment.TileReading;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.image.Photo;
import app.slidewise.scan.numbers.Lattice.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the numbers on one lattice. A few cells tell which way is up, or that these are no numbers at all. Then each
 * cell gets a probability for each number, and an assignment uses the fact that each number appears once.
 */
final class LatticeReader {

    /** How much of a cell is looked at, in digit heights, and at most in cells. */
    private static final double VIEW = 3;

    private static final double WIDEST_VIEW = 1.16;

    /** Below this mean probability of a number, the sampled cells hold none. */
    private static final double NUMBER_LIKE = 0.45;

    /** The probability of a number that nothing on the cell suggests. */
    private static final double UNSEEN = 0.001;

    /** Costs are negative logarithms of probabilities. */
    private static final double OTHER_NUMBER_MISSING = 3;

    private static final double DOUBT = 3;

    /** A cell whose number is less probable than this was not read, only inferred from the others. */
    private static final double LEGIBLE = 0.2;

    /** A number that is this probable is plainly printed. */
    private static final double PLAIN = 0.7;

    /** The best reading is made again, more closely, if this share of its cells is legible. */
    private static final double WORTH_A_CLOSER_LOOK = 0.25;

    /** Other channels are looked at until some number is this probable. */
    private static final double FOUND = 0.6;

    /** Below this, a digit may be half of a number whose other half made no blob. */
    private static final double SURE = 0.9;

    private final Photo photo;
    private final Lattice lattice;
    private final Map<LatticeNode, Photo> views = new HashMap<>();
    private final Map<LatticeNode, Map<Channel, CellImage>> images = new HashMap<>();
    private int cellsRead;

    LatticeReader(Photo photo, Lattice lattice) {
        this.photo = photo;
        this.lattice = lattice;
    }

    /**
     * The best reading of any window, any way up. Empty when the cells show no numbers.
     *
     * @param sampled how many cells decide that
     */
    Optional<NumberedBoard> read(Channel channel, int sampled) {
        Window first = lattice.windows().get(0);
        List<LatticeNode> sample = sample(first, sampled);
        List<Turn> turns = IntStream.range(0, 4)
                .mapToObj(quarters -> new Turn(quarters, channel, sample))
                .sorted(Comparator.comparingDouble(turn -> -turn.numberLike))
                .toList();
        List<Reading> readings = new ArrayList<>();
        for (Turn turn : turns) {
            if (turn.numberLike < Math.max(NUMBER_LIKE, 0.6 * turns.get(0).numberLike)) {
                break;
            }
            Print print = turn.print(first);
            for (Window window : lattice.windows()) {
                NumberedBoard board = turn.read(window, print, false);
                Reading reading = new Reading(turn, window, print, board);
                readings.add(reading);
                if (board.certain()) {
                    return Optional.of(reading.closer());
                }
                if (board.legibleShare() < 0.25 && window.equals(first)) {
                    break;
                }
            }
        }
        return readings.stream()
                .max(Comparator.comparingDouble(reading -> reading.board().evidence()))
                .map(Reading::closer);
    }

    /**
     * Reads the middle of each cell, upright, at the height of print that suits a few of them best. Engraved digits
     * make no whole blobs that could show their height.
     */
    Optional<NumberedBoard> readMiddles(int sampled) {
        Window window = lattice.windows().get(0);
        List<LatticeNode> sample = sample(window, sampled);
        Turn upright = new Turn(0, Channel.BRIGHTNESS, sample);
        Map<Print, Double> numberLike = new LinkedHashMap<>();
        for (Print print : Print.inTheMiddle()) {
            double total = 0;
            for (LatticeNode node : sample) {
                total += print.expectedOn(image(node, Channel.BRIGHTNESS)).stream()
                        .mapToDouble(Numeral::probability)
                        .max()
                        .orElse(0);
            }
            numberLike.put(print, total / sampled);
        }
        return numberLike.entrySet().stream()
                .filter(entry -> entry.getValue() > NUMBER_LIKE)
                .max(Map.Entry.comparingByValue())
                .map(best -> upright.read(window, best.getKey(), true));
    }

    private static List<LatticeNode> sample(Window window, int sampled) {
        int cells = window.columns() * window.rows();
        return IntStream.range(0, sampled)
                .mapToObj(nth -> window.node((2 * nth + 1) * cells / (2 * sampled)))
                .toList();
    }

    /** One window, read one way up. */
    private record Reading(Turn turn, Window window, Print print, NumberedBoard board) {

        NumberedBoard closer() {
            return board.legibleShare() < WORTH_A_CLOSER_LOOK ? board : turn.read(window, print, true);
        }
    }

    /** A measure of the work done so far. A cell counts once for each way up in which it was read. */
    int cellsRead() {
        return cellsRead;
    }

    /** The node under each cell of a grid. */
    private List<LatticeNode> nodesOf(Grid grid) {
        Perspective toLattice = lattice.perspective().inverse();
        return IntStream.range(0, grid.size().cells())
                .mapToObj(cell -> toLattice.after(grid.cell(cell)))
                .map(place -> new LatticeNode((int) Math.round(place.x(0.5, 0.5)), (int) Math.round(place.y(0.5, 0.5))))
                .toList();
    }

    private Photo view(LatticeNode node) {
        return views.computeIfAbsent(node, key -> {
            Perspective cell = lattice.aroundNumber(node);
            double side = VIEW * lattice.place().height() * Math.min(cell.width(), cell.height());
            double width =
                    Math.min(WIDEST_VIEW, side / cell.width() * Math.sqrt(Math.max(1, cell.width() / cell.height())));
            double height =
                    Math.min(WIDEST_VIEW, side / cell.height() * Math.sqrt(Math.max(1, cell.height() / cell.width())));
            return photo.warped(
                    cell.part((1 - width) / 2, (1 - height) / 2, width, height), CellImage.SIDE, CellImage.SIDE);
        });
    }

    private CellImage image(LatticeNode node, Channel channel) {
        return images.computeIfAbsent(node, key -> new HashMap<>())
                .computeIfAbsent(channel, key -> CellImage.of(channel.of(view(node))));
    }

    /** The lattice, seen one way up. */
    private final class Turn {
        final int quarters;
        final Channel channel;
        final double numberLike;
        final Map<LatticeNode, List<Numeral>> numerals = new HashMap<>();
        final Map<LatticeNode, double[]> probabilities = new HashMap<>();

        Turn(int quarters, Channel channel, List<LatticeNode> sample) {
            this.quarters = quarters;
            this.channel = channel;
            numberLike = sample.stream()
                    .mapToDouble(
                            node -> likeliest(node).map(Numeral::probability).orElse(0.0))
                    .average()
                    .orElse(0);
        }

        List<Numeral> numerals(LatticeNode node) {
            return numerals.computeIfAbsent(node, key -> {
                cellsRead++;
                return Numeral.on(image(node, channel).turned(quarters));
            });
        }

        /** Size counts, so that a whole number beats one of its digits, and a digit beats its own hole. */
        Optional<Numeral> likeliest(LatticeNode node) {
            return numerals(node).stream()
                    .max(Comparator.comparingDouble(numeral ->
                            numeral.probability() * Math.sqrt(numeral.box().area())));
        }

        Print print(Window window) {
            List<Blob> boxes = IntStream.range(0, window.columns() * window.rows())
                    .mapToObj(cell -> likeliest(window.node(cell)))
                    .flatMap(Optional::stream)
                    .filter(numeral -> numeral.probability() > LEGIBLE)
                    .map(Numeral::box)
                    .toList();
            return Print.of(boxes);
        }

        NumberedBoard read(Window window, Print print, boolean closely) {
            Grid grid = lattice.grid(window).turned(quarters);
            Size size = grid.size();
            int count = size.cells();
            List<LatticeNode> nodes = nodesOf(grid);
            double[][] costs = new double[count][];
            double[][] cells = new double[count][];
            int[] printed = new int[count];
            for (int cell = 0; cell < count; cell++) {
                LatticeNode node = nodes.get(cell);
                double[] seen = probabilities.computeIfAbsent(node, key -> print.probabilities(numerals(key)));
                double[] sought = closely && likeliestNumber(seen) < SURE ? closely(node, print) : seen;
                cells[cell] = sought;
                costs[cell] = costs(sought, count);
                printed[cell] = plainNumber(seen) == plainNumber(sought) ? plainNumber(seen) : Refutation.UNCLEAR;
            }
            TileReading reading = TileReading.cheapest(size, costs, count - 1, OTHER_NUMBER_MISSING, DOUBT);
            double[] paid = IntStream.range(0, count)
                    .mapToDouble(cell -> costs[cell][reading.columnOf(cell)])
                    .toArray();
            double[] agreement =
                    Arrays.stream(paid).map(cost -> Math.exp(-cost)).toArray();
            List<Integer> illegible = IntStream.range(0, count)
                    .filter(cell -> agreement[cell] < LEGIBLE)
                    .boxed()
                    .toList();
            NumberedBoard board = NumberedBoard.of(
                    grid, reading, illegible, Arrays.stream(paid).sum());
            int gap = reading.puzzle().board().gap();
            boolean refuted = board.plausible()
                    && (Refutation.byItsGap(board, cells[gap], numerals(nodes.get(gap)), print)
                            || Refutation.byItsCells(board, printed)
                            || Refutation.byItsRim(board, agreement)
                            || Refutation.byItsSurroundings(board, numbersAround(window, print)));
            return refuted ? board.asRefuted() : board;
        }

        /** The plain numbers on the nodes that touch a window's sides, in the print of those inside it. */
        List<Integer> numbersAround(Window window, Print print) {
            return window.border().stream()
                    .map(node -> plainNumber(print.probabilities(numerals(node))))
                    .filter(number -> number != Refutation.UNCLEAR)
                    .toList();
        }

        /** Looks in the other channels too, and at the places where digits should be. */
        double[] closely(LatticeNode node, Print print) {
            List<Numeral> found = new ArrayList<>(numerals(node));
            for (Channel other : Channel.values()) {
                if (other != channel && likeliestNumber(print.probabilities(found)) < FOUND) {
                    found.addAll(Numeral.on(image(node, other).turned(quarters)));
                }
            }
            found.addAll(print.expectedOn(image(node, channel).turned(quarters)));
            return print.probabilities(found);
        }
    }

    private static double likeliestNumber(double[] probabilities) {
        return Arrays.stream(probabilities, 0, Print.BLANK).max().orElseThrow();
    }

    private static int plainNumber(double[] probabilities) {
        return IntStream.rangeClosed(0, Numeral.LARGEST)
                .boxed()
                .max(Comparator.comparingDouble(number -> probabilities[number]))
                .filter(number -> probabilities[number] > PLAIN)
                .orElse(Refutation.UNCLEAR);
    }

    /** The gap is blank, or bears 0, or a picture. */
    private static double[] costs(double[] probabilities, int count) {
        double[] costs = new double[count + 1];
        for (int home = 0; home < count; home++) {
            costs[home] = -Math.log(UNSEEN + (home < Numeral.LARGEST ? probabilities[home + 1] : 0));
        }
        costs[count] = -Math.log(UNSEEN + Math.max(probabilities[0], probabilities[Print.BLANK]));
        return costs;
    }
}
