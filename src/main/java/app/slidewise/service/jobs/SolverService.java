package app.slidewise.service.jobs;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.solver.search.Solution;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** The former door, kept until its callers use {@link JobRunner}. */
@Service
public class SolverService implements SolveJobs {

    private final JobRunner jobs;

    SolverService(JobRunner jobs) {
        this.jobs = jobs;
    }

    @Override
    public SolveJob start(String client, Puzzle puzzle, Duration timeLimit) {
        return jobs.start(client, SolveRequest.of(puzzle, timeLimit));
    }

    @Override
    public Optional<SolveJob> find(String id) {
        return jobs.find(id);
    }

    @Override
    public Optional<SolveJob> cancel(String id) {
        return jobs.cancel(id);
    }

    public Solution solveNow(Puzzle puzzle, Duration timeLimit) {
        return jobs.solveNow("", JobKind.ROUTE, SolveRequest.of(puzzle, timeLimit));
    }

    public <T> Task<T> submit(String client, Work<T> work) {
        return new Task<>(jobs.submit(client, JobKind.REVIEW, work));
    }

    public <T> T call(String client, Work<T> work) {
        return jobs.call(client, JobKind.REVIEW, work);
    }
}
