package app.slidewise.service.jobs;

import org.jspecify.annotations.Nullable;

/** Kept until its callers use {@link Job}. */
public record Task<T>(Job<T> job) {

    public record Snapshot<T>(
            JobState state, int placeInQueue, @Nullable T value) {}

    public Snapshot<T> snapshot() {
        Job.Snapshot<T> now = job.snapshot();
        return new Snapshot<>(now.state(), now.placeInQueue(), now.value());
    }

    public void cancel() {
        job.cancel();
    }
}
