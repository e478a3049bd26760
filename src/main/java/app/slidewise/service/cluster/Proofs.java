package app.slidewise.service.cluster;

import app.slidewise.puzzle.board.Route;
import app.slidewise.service.cluster.JobRows.Row;
import app.slidewise.service.cluster.SharedTasks.Branch;
import app.slidewise.service.jobs.JobState;
import app.slidewise.service.jobs.SolveJob;
import app.slidewise.solver.search.Probe;
import app.slidewise.solver.search.Progress.Iteration;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/**
 * The bookkeeping of IDA* across nodes, one bound at a time.
 *
 * <p>A branch is struck off only on a report that it was searched to its end, and the lower bound rises only in the
 * transaction that strikes off the last. So a task that is lost, cut short or run twice can delay a proof, but never
 * fake one.
 */
@Component
@Profile("cluster")
class Proofs {

    /** A few tenths of a second: long beside the cost of scheduling, and short enough that nodes finish together. */
    private static final long NODES_A_BRANCH = 4_000_000;

    /** Roughly how much larger each iteration is than the one before. */
    private static final int GROWTH = 8;

    private static final int FEWEST_BRANCHES = 32;
    private static final int MOST_BRANCHES = 16_384;

    private final JobRows rows;
    private final SharedTasks agenda;

    Proofs(JobRows rows, SharedTasks agenda) {
        this.rows = rows;
        this.agenda = agenda;
    }

    static StoredProgress tallyOf(SolveJob job) {
        return StoredProgress.of(Objects.requireNonNull(job.progress(), "a proof begins from a route"));
    }

    static int branchesWanted(StoredProgress tally) {
        long largest =
                tally.iterations().stream().mapToLong(Iteration::nodes).max().orElse(0);
        return (int) Math.max(FEWEST_BRANCHES, Math.min(MOST_BRANCHES, largest * GROWTH / NODES_A_BRANCH));
    }

    /** Begins a bound, unless another task has. */
    Optional<SolveJob> open(String id, int bound, List<Route> openings) {
        return update(id, Duration.ZERO, tally -> {
            if (tally.nextBound() != bound || agenda.hasOpenBranches(id)) {
                return tally;
            }
            agenda.open(id, bound, openings);
            return ruleOutIfExhausted(id, bound, tally);
        });
    }

    /** Charges the job for a stretch of searching. */
    Optional<SolveJob> charge(String id, Duration worked) {
        return update(id, worked, tally -> tally);
    }

    /** Records how a probe ended, after a last stretch of searching. */
    Optional<SolveJob> report(Branch branch, Probe probe, Duration worked) {
        return update(branch.job(), worked, before -> {
            if (before.nextBound() != branch.bound()) {
                return before;
            }
            StoredProgress tally = before.plusNodes(branch.bound(), probe.nodes());
            if (probe.route().isPresent()) {
                return tally.offer(probe.route().get());
            }
            boolean struckOff = probe.exhausted() && agenda.close(branch);
            return struckOff ? ruleOutIfExhausted(branch.job(), branch.bound(), tally) : tally;
        });
    }

    private StoredProgress ruleOutIfExhausted(String id, int bound, StoredProgress tally) {
        if (agenda.hasOpenBranches(id)) {
            return tally;
        }
        agenda.advance(id);
        return tally.ruleOut(bound);
    }

    private Optional<SolveJob> update(String id, Duration worked, UnaryOperator<StoredProgress> change) {
        return rows.change(id, row -> {
            StoredProgress tally = change.apply(tallyOf(row.job()).plusTime(notYetCharged(row, worked)));
            return row.job().at(JobState.RUNNING, 0, tally.progress());
        });
    }

    /** Search time is time on the clock while any node works, so what another has just reported does not count again. */
    private static Duration notYetCharged(Row row, Duration worked) {
        return worked.compareTo(row.unworked()) < 0 ? worked : row.unworked();
    }
}
