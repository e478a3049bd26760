package app.slidewise.cli;

import app.slidewise.solver.search.Progress;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Tells how one board's search is going, once a second. A quick search says nothing. */
final class ProgressLines implements Consumer<Progress> {

    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(1);

    private final PrintStream err;
    private final String board;
    private long lastTold = System.nanoTime();

    ProgressLines(PrintStream err, String board) {
        this.err = err;
        this.board = board;
    }

    @Override
    public synchronized void accept(Progress progress) {
        long now = System.nanoTime();
        if (now - lastTold < INTERVAL) {
            return;
        }
        lastTold = now;
        String state = progress.tablesBuilt().isPresent()
                ? "preparing tables, " + Math.round(100 * progress.tablesBuilt().getAsDouble()) + "%"
                : Report.verdict(progress.best()) + " (" + Report.effort(progress.best()) + ")";
        err.println(board + ": " + state);
    }
}
