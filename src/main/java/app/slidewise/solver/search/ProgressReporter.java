package app.slidewise.solver.search;

import app.slidewise.solver.runtime.SearchBounds;
import app.slidewise.solver.runtime.SearchBudget;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Tells a listener of one solve's progress, from the search's lead thread. */
final class ProgressReporter {

    private static final long NANOS_BETWEEN_REPORTS = 50_000_000;

    private final SearchBudget budget;
    private final SearchBounds bounds;
    private final Consumer<Progress> listener;
    private long lastReport = System.nanoTime();

    ProgressReporter(SearchBudget budget, SearchBounds bounds, Consumer<Progress> listener) {
        this.budget = budget;
        this.bounds = bounds;
        this.listener = listener;
    }

    void reportIfDue() {
        if (System.nanoTime() - lastReport >= NANOS_BETWEEN_REPORTS) {
            report(budget.tablesBuilt());
        }
    }

    Solution report(OptionalDouble tablesBuilt) {
        lastReport = System.nanoTime();
        Progress progress = Progress.of(bounds, budget.nodes(), Duration.ofNanos(budget.nanos()), tablesBuilt);
        listener.accept(progress);
        return progress.best();
    }
}
