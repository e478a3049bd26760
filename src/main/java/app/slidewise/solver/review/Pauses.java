package app.slidewise.solver.review;

import java.util.List;
import java.util.stream.IntStream;

/** Finds where a player stopped, measured against their own pace in that game. */
public final class Pauses {

    /** A wait before a move, which is counted from 1. */
    public record Pause(int move, long millis) {}

    /** About the time that it takes to react to something seen. */
    private static final long SHORTEST_MILLIS = 200;

    private static final int TIMES_THE_USUAL_WAIT = 4;

    private Pauses() {}

    /** The pauses, given when each move was made. The moves of one slide share a time, so waits of 0 set no pace. */
    public static List<Pause> in(List<Long> times) {
        List<Pause> waits = IntStream.range(1, times.size())
                .mapToObj(index -> new Pause(index + 1, times.get(index) - times.get(index - 1)))
                .filter(wait -> wait.millis() > 0)
                .toList();
        long median = waits.stream()
                .mapToLong(Pause::millis)
                .sorted()
                .skip(Math.max(0, waits.size() - 1) / 2)
                .findFirst()
                .orElse(0);
        long shortest = Math.max(SHORTEST_MILLIS, TIMES_THE_USUAL_WAIT * median);
        return waits.stream().filter(wait -> wait.millis() >= shortest).toList();
    }
}
