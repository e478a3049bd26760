package app.slidewise.web.lab;

import app.slidewise.service.jobs.Job;
import app.slidewise.service.jobs.JobKind;
import app.slidewise.service.jobs.JobRunner;
import app.slidewise.service.jobs.Work;
import app.slidewise.solver.trace.Trace;
import app.slidewise.solver.trace.Trace.Watcher;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Runs the lab's searches as jobs. */
@Component
class Searches {

    private final JobRunner jobs;

    Searches(JobRunner jobs) {
        this.jobs = jobs;
    }

    /** Waits for one search. */
    TraceResult trace(String client, Exercise exercise) {
        return jobs.call(
                client,
                JobKind.TRACE,
                context -> TraceResult.of(exercise, run(exercise, (soFar, elapsed) -> context.cancelled())));
    }

    /** Starts several, one after another so that their times can be compared. The job's value lists those begun. */
    Job<List<ComparisonRow>> compare(String client, List<Exercise> exercises) {
        return jobs.submit(client, JobKind.TRACE, context -> runInTurn(exercises, context));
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

    private static Trace run(Exercise exercise, Watcher watcher) {
        return Trace.of(exercise.puzzle(), exercise.method(), exercise.caps(), watcher);
    }
}
