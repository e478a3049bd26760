package app.slidewise.service.jobs;

import app.slidewise.puzzle.board.Puzzle;
import java.time.Duration;
import java.util.Optional;

/** Kept until its callers use {@link JobRunner}. */
public interface SolveJobs {

    SolveJob start(String client, Puzzle puzzle, Duration timeLimit);

    Optional<SolveJob> find(String id);

    Optional<SolveJob> cancel(String id);
}
