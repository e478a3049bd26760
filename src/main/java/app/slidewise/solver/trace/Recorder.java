package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.trace.Step.Child;
import app.slidewise.solver.trace.Step.Fate;
import app.slidewise.solver.trace.Trace.Counts;
import app.slidewise.solver.trace.Trace.Outcome;
import app.slidewise.solver.trace.Trace.Watcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Counts, records and watches the caps, so that the searches hold nothing but the algorithm. */
final class Recorder {

    private static final int STEPS_BETWEEN_CLOCK_READINGS = 256;

    private final Caps caps;
    private final Watcher watcher;
    private final long started = System.nanoTime();
    private final List<Step> steps = new ArrayList<>();
    private OptionalInt bound = OptionalInt.empty();
    private Outcome capReached = Outcome.TIME_CAP;
    private int expanded;
    private int generated;
    private int repeats;
    private int largestFrontier;

    Recorder(Caps caps, Watcher watcher) {
        this.caps = caps;
        this.watcher = watcher;
    }

    /** Whether the caps allow one more step, with so many nodes on the open list and so many in memory. */
    boolean mayGoOn(int open, int stored) {
        largestFrontier = Math.max(largestFrontier, open);
        if (generated >= caps.generated()) {
            capReached = Outcome.NODE_CAP;
            return false;
        }
        if (stored >= caps.stored()) {
            capReached = Outcome.MEMORY_CAP;
            return false;
        }
        return expanded % STEPS_BETWEEN_CLOCK_READINGS != 0
                || (!watcher.stopsAt(counts(), elapsed()) && elapsed().compareTo(caps.time()) < 0);
    }

    void beginPass(int limit) {
        bound = OptionalInt.of(limit);
    }

    void expand(Node node, @Nullable Node runnerUp) {
        if (++expanded <= caps.steps()) {
            steps.add(new Step(node, runnerUp, bound, new ArrayList<>(), new ArrayList<>()));
        }
    }

    void child(Node child, Fate fate) {
        generated++;
        if (fate == Fate.SEEN) {
            repeats++;
        }
        if (expanded <= caps.steps()) {
            steps.get(expanded - 1).children().add(new Child(child, fate));
        }
    }

    void prune(List<Node> nodes) {
        if (expanded <= caps.steps()) {
            steps.get(expanded - 1).pruned().addAll(nodes);
        }
    }

    Trace found(Route route) {
        return trace(Outcome.SOLVED, Optional.of(route));
    }

    /** For a search that ran to its own end without the goal. */
    Trace failed(Outcome outcome) {
        return trace(outcome, Optional.empty());
    }

    Trace gaveUp() {
        return trace(capReached, Optional.empty());
    }

    private Trace trace(Outcome outcome, Optional<Route> route) {
        return new Trace(outcome, route, List.copyOf(steps), counts(), elapsed());
    }

    private Counts counts() {
        return new Counts(expanded, generated, repeats, largestFrontier);
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }
}
