package app.slidewise.service.jobs;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.solver.search.Progress;
import app.slidewise.solver.search.TriedPath;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A solve at one moment.
 *
 * @param id unguessable, because it is all that is needed to read or cancel the job
 * @param placeInQueue 1 for the next to run, and 0 unless the job is queued
 * @param progress absent until a route is known, and always for an impossible board
 * @param tried the latest batch of paths that the search has tried, if the request asked for samples
 */
public record SolveJob(
        String id,
        SolveRequest request,
        JobState state,
        int placeInQueue,
        @Nullable Progress progress,
        List<TriedPath> tried) {

    public static SolveJob fresh(SolveRequest request) {
        return new SolveJob(UUID.randomUUID().toString(), request, JobState.QUEUED, 0, null, List.of());
    }

    public Puzzle puzzle() {
        return request.puzzle();
    }

    public Duration timeLimit() {
        return request.timeLimit();
    }

    /** The same job at another moment. */
    public SolveJob at(JobState newState, int place, @Nullable Progress newProgress) {
        return new SolveJob(id, request, newState, place, newProgress, tried);
    }

    public SolveJob having(List<TriedPath> paths) {
        return new SolveJob(id, request, state, placeInQueue, progress, paths);
    }

    /** Whether there is nothing left to search for: the board is impossible, its route is proven, or time is up. */
    public boolean answered() {
        return progress == null
                ? !puzzle().solvable()
                : progress.best().optimal() || progress.best().searchTime().compareTo(timeLimit()) >= 0;
    }
}
