package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.BreadthFirst;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every 3x3 board that can reach gap-last, by its true distance. Boards are kept as nine-digit numbers: 726 kB. */
public final class EightPuzzle {

    public static final Board GOAL = NamedGoal.GAP_LAST.board(Size.square(3));

    private static final int CELLS = 9;

    private static final class Shared {
        static final EightPuzzle INSTANCE = new EightPuzzle();
    }

    private final List<int[]> layers = BreadthFirst.layers(GOAL)
            .map(layer -> layer.stream().mapToInt(EightPuzzle::digits).sorted().toArray())
            .toList();

    /** One enumeration for the whole process, made on first use. */
    public static EightPuzzle shared() {
        return Shared.INSTANCE;
    }

    /** How many boards there are at each distance, from 0. */
    public List<Integer> counts() {
        return layers.stream().map(layer -> layer.length).toList();
    }

    public Stream<Board> boardsAt(int distance) {
        return Arrays.stream(layers.get(distance)).mapToObj(EightPuzzle::board);
    }

    /** The moves that a 3x3 board needs, or nothing if the enumeration never reached it. */
    public OptionalInt distance(Board board) {
        int digits = digits(board);
        for (int distance = layers.size() - 1; distance >= 0; distance--) {
            if (Arrays.binarySearch(layers.get(distance), digits) >= 0) {
                return OptionalInt.of(distance);
            }
        }
        return OptionalInt.empty();
    }

    /** One of the boards at a distance, each equally likely. */
    public Board deal(int distance, RandomGenerator random) {
        int[] layer = layers.get(distance);
        return board(layer[random.nextInt(layer.length)]);
    }

    /** A shortest route from a solvable board: each move steps into the next layer in. */
    public Route route(Board start) {
        Route route = Route.EMPTY;
        for (int left = distance(start).orElseThrow(); left > 0; left--) {
            Board board = route.playFrom(start);
            int[] nearer = layers.get(left - 1);
            Direction inwards = board.legalMoves().stream()
                    .filter(move -> Arrays.binarySearch(nearer, digits(board.move(move))) >= 0)
                    .findFirst()
                    .orElseThrow();
            route = route.then(inwards);
        }
        return route;
    }

    /** All 9! ways to lay the tiles in the tray, reachable or not. */
    public static Stream<Board> arrangements() {
        int count = IntStream.rangeClosed(1, CELLS).reduce(1, Math::multiplyExact);
        return IntStream.range(0, count).mapToObj(EightPuzzle::arrangement);
    }

    /** A Fisher-Yates shuffle whose choices are the digits of {@code rank} in the factorial number system. */
    private static Board arrangement(int rank) {
        int[] tiles = new int[CELLS];
        int rest = rank;
        for (int tile = 0; tile < CELLS; tile++) {
            int cell = rest % (tile + 1);
            rest /= tile + 1;
            tiles[tile] = tiles[cell];
            tiles[cell] = tile;
        }
        return Board.of(GOAL.size(), tiles);
    }

    private static int digits(Board board) {
        int digits = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            digits = digits * 10 + board.tileAt(cell);
        }
        return digits;
    }

    private static Board board(int digits) {
        int[] tiles = new int[CELLS];
        int rest = digits;
        for (int cell = CELLS - 1; cell >= 0; cell--) {
            tiles[cell] = rest % 10;
            rest /= 10;
        }
        return Board.of(GOAL.size(), tiles);
    }
}
