package app.slidewise.service.cluster;

import app.slidewise.puzzle.board.Route;
import app.slidewise.service.cluster.SharedTasks.Branch;
import app.slidewise.service.jobs.BestRoutes;
import app.slidewise.service.jobs.Job;
import app.slidewise.service.jobs.Job.Snapshot;
import app.slidewise.service.jobs.JobExecutor;
import app.slidewise.service.jobs.JobState;
import app.slidewise.service.jobs.SolveJob;
import app.slidewise.service.jobs.SolveWork;
import app.slidewise.service.jobs.Work;
import app.slidewise.solver.search.Probe;
import app.slidewise.solver.search.Progress;
import app.slidewise.solver.search.Solver;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/**
 * Runs this node's share of the durable tasks. The search itself runs on the solver's executor, while the scheduler's
 * thread carries its news to the database, and the database's back.
 *
 * <p>Each method tells whether its task is over. One that is not is scheduled again, for any node to take.
 */
@Component
@Profile("cluster")
class Worker {

    private static final Duration REPORT_EVERY = Duration.ofMillis(200);

    private final JobRows rows;
    private final SharedTasks agenda;
    private final Proofs proofs;
    private final Solver solver;
    private final JobExecutor executor;
    private final BestRoutes bestRoutes;
    private final ClusterSettings settings;
    private final Counter branchesSearched;

    Worker(
            JobRows rows,
            SharedTasks agenda,
            Proofs proofs,
            Solver solver,
            JobExecutor executor,
            BestRoutes bestRoutes,
            ClusterSettings settings,
            MeterRegistry registry) {
        this.rows = rows;
        this.agenda = agenda;
        this.proofs = proofs;
        this.solver = solver;
        this.executor = executor;
        this.bestRoutes = bestRoutes;
        this.settings = settings;
        branchesSearched = registry.counter("slidewise.cluster.branches");
    }

    boolean advance(String id) {
        SolveJob job = rows.find(id).filter(Worker::unfinished).orElse(null);
        if (job == null) {
            return true;
        }
        if (!hasGoodRoute(job) || !solver.canProve(job.puzzle())) {
            return searchOn(job);
        }
        StoredProgress tally = Proofs.tallyOf(job);
        List<Route> openings = solver.branches(job.puzzle(), tally.nextBound(), Proofs.branchesWanted(tally));
        proofs.open(id, tally.nextBound(), openings);
        return true;
    }

    boolean probe(Branch branch) {
        SolveJob job = rows.find(branch.job()).filter(Worker::unfinished).orElse(null);
        Route opening = agenda.opening(branch).orElse(null);
        if (job == null || opening == null) {
            return true;
        }
        Duration timeLeft = job.timeLimit().minus(Proofs.tallyOf(job).searchTime());
        Stopwatch stretch = new Stopwatch();
        Snapshot<Probe> end = supervise(
                job, context -> solver.probe(job.puzzle(), opening, branch.bound(), context.effort(timeLeft)), now -> {
                    Duration worked = stretch.lap();
                    return goesOn(proofs.charge(job.id(), now.state() == JobState.RUNNING ? worked : Duration.ZERO));
                });
        Probe probe = end.value();
        if (probe == null) {
            return end.state() == JobState.FAILED;
        }
        branchesSearched.increment();
        return !goesOn(proofs.report(branch, probe, stretch.lap())) || probe.exhausted();
    }

    /** A proof does not shorten the route until it ends, so a search that was cut off early first goes on alone. */
    private boolean hasGoodRoute(SolveJob job) {
        return job.progress() != null && Proofs.tallyOf(job).searchTime().compareTo(settings.localTime()) >= 0;
    }

    /** Searches on this node alone: for a good first route, or for a shorter one on a board too large to prove. */
    private boolean searchOn(SolveJob job) {
        Stopwatch turn = new Stopwatch();
        Snapshot<SolveJob> end = supervise(job, new SolveWork(job), now -> {
            boolean hadItsTurn = now.value() != null && turn.elapsed().compareTo(settings.localTime()) > 0;
            return goesOn(record(job.id(), JobState.RUNNING, now.value()))
                    && !(hadItsTurn && (solver.canProve(job.puzzle()) || agenda.tasksWait()));
        });
        JobState state = end.state() == JobState.DONE ? JobState.DONE : JobState.RUNNING;
        return !goesOn(record(job.id(), state, end.value()));
    }

    private Optional<SolveJob> record(String id, JobState state, @Nullable SolveJob searched) {
        Progress progress = searched == null ? null : searched.progress();
        return rows.change(id, row -> {
            // A node that was taken for dead must not write over a proof that others have begun since.
            boolean news = progress != null && !agenda.hasOpenBranches(id);
            return row.job().at(state, 0, news ? progress : row.job().progress());
        });
    }

    /** Runs work to its end, and stops it early when a report says that it is no longer wanted. */
    private <T> Snapshot<T> supervise(SolveJob job, Work<T> work, Predicate<Snapshot<T>> report) {
        Job<T> task = executor.runAdmitted(work);
        try {
            while (!task.finishesWithin(REPORT_EVERY)) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new IllegalStateException("The scheduler is stopping");
                }
                if (!report.test(task.snapshot())) {
                    task.cancel();
                }
            }
        } finally {
            task.cancel();
        }
        if (task.snapshot().state() == JobState.FAILED) {
            record(job.id(), JobState.FAILED, null);
        }
        return task.snapshot();
    }

    private boolean goesOn(Optional<SolveJob> job) {
        job.ifPresent(bestRoutes::store);
        return job.filter(Worker::unfinished).isPresent();
    }

    private static boolean unfinished(SolveJob job) {
        return !job.state().finished();
    }

    private static final class Stopwatch {

        private long since = System.nanoTime();

        Duration elapsed() {
            return Duration.ofNanos(System.nanoTime() - since);
        }

        Duration lap() {
            Duration lap = elapsed();
            since += lap.toNanos();
            return lap;
        }
    }
}
