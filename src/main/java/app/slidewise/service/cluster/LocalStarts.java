package app.slidewise.service.cluster;

import app.slidewise.service.cluster.JobRows.Row;
import app.slidewise.service.jobs.JobState;
import app.slidewise.service.jobs.LocalSolves;
import app.slidewise.service.jobs.SolveJob;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The first seconds of each job, on the node that took it. Nearly all jobs end here, as fast as in a single process.
 * The rest are handed to the scheduler with the progress they have made.
 */
@Component
@Profile("cluster")
class LocalStarts {

    private final LocalSolves local;
    private final JobRows rows;
    private final SharedTasks tasks;
    private final ClusterSettings settings;

    /** For each stored job's id, the local job as it was last copied to the database. */
    private final Map<String, SolveJob> copied = new ConcurrentHashMap<>();

    LocalStarts(LocalSolves local, JobRows rows, SharedTasks tasks, ClusterSettings settings) {
        this.local = local;
        this.rows = rows;
        this.tasks = tasks;
        this.settings = settings;
    }

    SolveJob begin(String client, SolveJob job) {
        Duration time = job.timeLimit().compareTo(settings.localTime()) < 0 ? job.timeLimit() : settings.localTime();
        return copy(job.id(), local.start(client, job.request().within(time))).orElse(job);
    }

    /** Stops the job's search if it runs here, and gives what it had found. */
    Optional<SolveJob> stop(String id) {
        return Optional.ofNullable(copied.remove(id)).flatMap(known -> local.cancel(known.id()));
    }

    /** Takes over a job whose node has fallen silent, or whose tasks have been lost. */
    void adopt(String id) {
        rows.change(id, row -> {
            if (!row.durable()) {
                return handOver(row.job());
            }
            // Another node may have done this a moment ago.
            if (row.unworked().compareTo(settings.lostAfter()) >= 0) {
                tasks.restore(id);
            }
            return row.job();
        });
    }

    @Scheduled(fixedDelay = 100)
    void copyNews() {
        copied.forEach((id, known) -> {
            SolveJob now = local.find(known.id()).orElse(null);
            if (now == null) {
                // It expired while the database was away. With no sign of life, any node will take the job over.
                copied.remove(id);
            } else if (!now.equals(known)) {
                copy(id, now);
            }
        });
    }

    @Scheduled(fixedDelay = 1000)
    void showSignsOfLife() {
        Set<String> ids = new HashSet<>(copied.keySet());
        if (!ids.isEmpty()) {
            rows.keepLocal(ids).forEach(ids::remove);
            ids.forEach(this::stop);
        }
    }

    @EventListener(ContextClosedEvent.class)
    void handOverAll() {
        copied.keySet().forEach(id -> stop(id).ifPresent(stopped -> copy(id, stopped)));
    }

    private Optional<SolveJob> copy(String id, SolveJob now) {
        Optional<SolveJob> stored = rows.change(id, row -> merge(row, now));
        copied.put(id, now);
        if (now.state().finished()) {
            copied.remove(id);
        } else if (stored.filter(job -> !job.state().finished()).isEmpty()) {
            stop(id);
        }
        return stored;
    }

    private SolveJob merge(Row row, SolveJob now) {
        if (row.durable()) {
            return row.job();
        }
        SolveJob job = row.job()
                .at(now.state(), now.placeInQueue(), now.progress())
                .withTried(now.tried())
                .withAllRoutes(now.allRoutes());
        boolean over = job.answered()
                || now.state() == JobState.FAILED
                || (now.state() == JobState.DONE && now.timeLimit().equals(job.timeLimit()));
        return now.state().finished() && !over ? handOver(job) : job;
    }

    private SolveJob handOver(SolveJob job) {
        rows.makeDurable(job.id());
        tasks.advance(job.id());
        return job.at(JobState.RUNNING, 0, job.progress());
    }
}
