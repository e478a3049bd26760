package app.slidewise.solver.review;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.large.Shortcut;
import java.util.Comparator;
import java.util.List;

/**
 * A part of a game where moves were lost. Position 0 is the start, and position n follows move n.
 *
 * @param from the position before its first move
 * @param to the position after its last move
 * @param cost how many moves it lost
 * @param better what to play from {@code from} instead: a shortest route to the goal when the stretch is proven, and
 *     otherwise a shortcut to position {@code to}
 * @param proven whether the cost is exact, or only what a shortcut was found to save
 */
public record Stretch(int from, int to, int cost, Route better, boolean proven) {

    /** A player will not take in more than this from one game. */
    private static final int MOST_SHOWN = 5;

    static Stretch of(Shortcut shortcut) {
        return new Stretch(shortcut.from(), shortcut.to(), shortcut.saving(), shortcut.route(), false);
    }

    /** The few that cost most, in the order they were played. */
    static List<Stretch> thatMatter(List<Stretch> all) {
        return all.stream()
                .sorted(Comparator.comparingInt(Stretch::cost).reversed())
                .limit(MOST_SHOWN)
                .sorted(Comparator.comparingInt(Stretch::from))
                .toList();
    }
}
