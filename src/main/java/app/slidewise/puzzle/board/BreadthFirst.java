package app.slidewise.puzzle.board;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Breadth-first search, a layer at a time: the start, the states one step from it, then two, and so on.
 *
 * <p>Every step must be reversible. A state's neighbours then lie in its own layer or the next one in or out, so no
 * older layer is kept (Korf's frontier search).
 */
public final class BreadthFirst {

    private BreadthFirst() {}

    /** The boards at each number of moves from a start. */
    public static Stream<Set<Board>> layers(Board start) {
        return layers(
                start, board -> board.legalMoves().stream().map(board::move).toList());
    }

    /** The states at each distance from a start, in the order found. A layer is made only when it is asked for. */
    public static <T> Stream<Set<T>> layers(T start, Function<T, ? extends Iterable<T>> neighbours) {
        return Stream.iterate(
                        new Frontier<T>(Set.of(), Set.of(start)),
                        frontier -> !frontier.current().isEmpty(),
                        frontier -> frontier.advance(neighbours))
                .map(Frontier::current);
    }

    private record Frontier<T>(Set<T> previous, Set<T> current) {

        Frontier<T> advance(Function<T, ? extends Iterable<T>> neighbours) {
            Set<T> next = new LinkedHashSet<>();
            for (T state : current) {
                for (T neighbour : neighbours.apply(state)) {
                    if (!previous.contains(neighbour) && !current.contains(neighbour)) {
                        next.add(neighbour);
                    }
                }
            }
            return new Frontier<>(current, next);
        }
    }
}
