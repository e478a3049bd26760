package app.slidewise.web.lab;

import app.slidewise.service.jobs.SolverService;
import app.slidewise.service.jobs.Task;
import app.slidewise.service.jobs.Work;
import app.slidewise.solver.trace.Caps;
import app.slidewise.solver.trace.Trace;
import app.slidewise.solver.trace.Trace.Watcher;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Runs the lab's searches on the solver's executor. */
@Component
class Searches {

    /** The executor has a seat for each core, and a small heap may not hold that many searches at their caps. */
    private static final long MOST_AT_ONCE = Runtime.getRuntime().maxMemory() / 4 / (Caps.MEGABYTES * 1_000_000L);

    private final Semaphore memory = new Semaphore((int) Math.max(1, Math.min(MOST_AT_ONCE, 1024)), true);
    private final SolverService solver;

    Searches(SolverService solver) {
        this.solver = solver;
    }

    /** Waits for one search. */
    TraceResult trace(String client, Exercise exercise) {
        return solver.call(
                client, context -> TraceResult.of(exercise, run(exercise, (soFar, elapsed) -> context.cancelled())));
    }

    /** Starts several, one after another so that their times can be compared. The task's value lists those begun. */
    Task<List<ComparisonRow>> compare(String client, List<Exercise> exercises) {
        return solver.submit(client, context -> runInTurn(exercises, context));
    }

    private List<ComparisonRow> runInTurn(List<Exercise> exercises, Work.Context<List<ComparisonRow>> context) {
        List<ComparisonRow> finished = new ArrayList<>();
        for (Exercise exercise : exercises) {
            if (context.cancelled()) {
                break;
            }
            Trace trace = run(exercise, (soFar, elapsed) -> {
                List<ComparisonRow> begun = new ArrayList<>(finished);
                begun.add(ComparisonRow.running(soFar, elapsed));
                context.publish(List.copyOf(begun));
                return context.cancelled();
            });
            finished.add(ComparisonRow.finished(exercise, trace));
            context.publish(List.copyOf(finished));
        }
        return List.copyOf(finished);
    }

    private Trace run(Exercise exercise, Watcher watcher) {
        memory.acquireUninterruptibly();
        try {
            return Trace.of(exercise.puzzle(), exercise.method(), exercise.caps(), watcher);
        } finally {
            memory.release();
        }
    }
}
