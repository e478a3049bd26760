package app.slidewise.solver.pairing;

import app.slidewise.puzzle.board.Puzzle;
import java.time.Duration;

/** The tuned search for plain puzzles, as {@link ManyGoalsSearch} uses it. */
public interface PairingSolver {

    /**
     * Searches one pairing for at most so long, and offers any route that it finds to the whole search's bounds. It
     * stops early once this pairing cannot beat the best route.
     *
     * @param refute whether the pairing is expected to lose, so that it is enough to show that
     * @return a cost that no route of this pairing is below
     */
    int search(Puzzle pairing, Duration time, boolean refute);
}
