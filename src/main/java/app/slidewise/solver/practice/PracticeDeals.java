package app.slidewise.solver.practice;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.BreadthFirst;
import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.search.Effort;
import app.slidewise.solver.search.Solution;
import app.slidewise.solver.search.Solver;
import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deals a board whose shortest route is proven to have a chosen length.
 *
 * <p>Where all boards at that distance can be listed, one is drawn from the list. Otherwise a random board is solved
 * and played until the wanted number of moves is left: the end of a shortest route is itself a shortest route.
 */
public final class PracticeDeals {

    private static final Size SMALL = Size.square(3);
    private static final Map<Size, Integer> FARTHEST = Map.of(SMALL, 31, Size.square(4), 65);

    /** A 4x4 has some 60,000 boards at this distance, and twice as many at each one after. */
    private static final int FARTHEST_LISTED = 15;

    private static final int MOST_SHUFFLES = 256;

    /** Every board at one distance from a goal. */
    private record Listing(Board goal, int distance, List<Board> boards) {}

    private final Solver solver;

    /** Kept because deals tend to come in runs of one kind. */
    private volatile @Nullable Listing latest;

    public PracticeDeals(Solver solver) {
        this.solver = solver;
    }

    /** The greatest distance on offer, for the sizes that have practice deals. */
    public static OptionalInt farthest(Size size) {
        Integer farthest = FARTHEST.get(size);
        return farthest == null ? OptionalInt.empty() : OptionalInt.of(farthest);
    }

    /**
     * A random board exactly so many moves from the goal; empty if the effort ran out first.
     *
     * @throws BadInputException when that size or distance is not on offer
     */
    public Optional<Puzzle> at(Board goal, int distance, RandomGenerator random, Effort effort) {
        Size size = goal.size();
        int farthest =
                farthest(size).orElseThrow(() -> new BadInputException("practice boards are 3x3 or 4x4, not " + size));
        if (distance < 1 || distance > farthest) {
            throw new BadInputException(
                    "a " + size + " practice board is 1 to " + farthest + " moves from the goal, not " + distance);
        }
        return size.equals(SMALL) || distance <= FARTHEST_LISTED
                ? Optional.of(drawnFromList(goal, distance, random))
                : cutFromRoute(goal, distance, random, effort);
    }

    private Puzzle drawnFromList(Board goal, int distance, RandomGenerator random) {
        Listing listing = latest;
        if (listing == null || !listing.goal().equals(goal) || listing.distance() != distance) {
            listing = list(goal, distance);
            latest = listing;
        }
        return new Puzzle(listing.boards().get(random.nextInt(listing.boards().size())), goal);
    }

    private static Listing list(Board goal, int distance) {
        Iterator<Set<Board>> layers = BreadthFirst.layers(goal).iterator();
        Set<Board> layer = layers.next();
        for (int reached = 0; reached < distance; reached++) {
            if (!layers.hasNext()) {
                throw new BadInputException("no board is more than " + reached + " moves from this goal");
            }
            layer = layers.next();
        }
        return new Listing(goal, distance, List.copyOf(layer));
    }

    /** Far boards are rare, so each board that proves too near makes the next the farthest-looking of more. */
    private Optional<Puzzle> cutFromRoute(Board goal, int distance, RandomGenerator random, Effort effort) {
        Duration left = effort.timeLimit();
        for (int shuffles = 1; ; shuffles = Math.min(4 * shuffles, MOST_SHUFFLES)) {
            Puzzle source = Stream.generate(() -> Deal.solvable(goal, random))
                    .limit(shuffles)
                    .max(Comparator.comparingInt(Puzzle::manhattan))
                    .orElseThrow();
            Solution solution = solver.solve(
                    source, new Effort(left, effort.threads(), effort.cancelled(), effort.waitsForTables()));
            Route route = solution.route();
            if (solution.optimal() && route.length() >= distance) {
                return Optional.of(source.after(route.part(0, route.length() - distance)));
            }
            left = left.minus(solution.searchTime());
            if (left.compareTo(Duration.ZERO) <= 0 || effort.cancelled().getAsBoolean()) {
                return Optional.empty();
            }
        }
    }
}
