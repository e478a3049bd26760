package app.slidewise.web.lab;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.trace.Trace;
import app.slidewise.solver.trace.Trace.Counts;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A row of a comparison: where one search stands.
 *
 * @param outcome {@code running}, or how the search ended
 */
record ComparisonRow(
        String outcome,
        String explanation,
        @Nullable Integer length,
        boolean optimal,
        Counts counts,
        double searchMillis) {

    static ComparisonRow running(Counts soFar, Duration elapsed) {
        return new ComparisonRow("running", "", null, false, soFar, millis(elapsed));
    }

    static ComparisonRow finished(Exercise exercise, Trace trace) {
        return new ComparisonRow(
                trace.outcome().label(),
                exercise.commentary().ending(trace),
                trace.route().map(Route::length).orElse(null),
                trace.route().isPresent() && exercise.method().findsShortest(),
                trace.counts(),
                millis(trace.searchTime()));
    }

    private static double millis(Duration time) {
        return Math.round(time.toNanos() / 1e3) / 1e3;
    }
}
