package app.slidewise.solver.review;

import app.slidewise.puzzle.board.Route;

/**
 * A phase beside a better way through it.
 *
 * @param better moves that finish the same tiles from where the phase began; the phase's own if none were found
 * @param proven whether no way is shorter that leaves the finished rows and columns alone
 */
public record RatedPhase(Phase phase, Route better, boolean proven) {

    /** Exact if {@link #proven}, and otherwise at least this many. */
    public int wasted() {
        return phase.length() - better.length();
    }
}
