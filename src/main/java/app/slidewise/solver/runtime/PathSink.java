package app.slidewise.solver.runtime;

import app.slidewise.puzzle.board.Route;

/** Where a search shows the paths that it gives up. Any of the search's threads may call it. */
public interface PathSink {

    /** For a search that nobody watches. */
    PathSink NONE = new PathSink() {
        @Override
        public boolean wants(int bound) {
            return false;
        }

        @Override
        public void accept(int bound, Route path, int toGo, boolean fromGoal) {}
    };

    /** Whether to unpack a path now. A search asks once for each batch of nodes. */
    boolean wants(int bound);

    /** Takes a path whose last move went over the bound, since at least {@code toGo} more would have to follow it. */
    void accept(int bound, Route path, int toGo, boolean fromGoal);
}
