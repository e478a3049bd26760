package app.slidewise.cli;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.solver.search.Solution;
import app.slidewise.solver.tables.Tables;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The figures of a benchmark, as lines. */
final class BenchReport {

    private static final double MILLION = 1e6;

    private BenchReport() {}

    static List<String> lines(List<Solution> solutions, int threads, Tables.Usage tables) {
        int boards = solutions.size();
        double[] millis = solutions.stream()
                .mapToDouble(solution -> solution.searchTime().toNanos() / MILLION)
                .sorted()
                .toArray();
        double total = Arrays.stream(millis).sum();
        long nodes = solutions.stream().mapToLong(Solution::nodes).sum();
        long proven = solutions.stream().filter(Solution::optimal).count();
        long steps = solutions.stream().mapToLong(Solution::cost).sum();
        String measure = solutions.get(0).metric() == Metric.SLIDES ? "Slides" : "Length";
        return List.of(
                String.format(Locale.ROOT, "Boards   %,d, of which %,d proven shortest", boards, proven),
                String.format(Locale.ROOT, "%s   %.2f on average", measure, (double) steps / boards),
                String.format(Locale.ROOT, "Threads  %d", threads),
                String.format(
                        Locale.ROOT,
                        "Time     %,.3f ms a board; median %,.3f, longest %,.3f, in all %,.0f",
                        total / boards,
                        millis[boards / 2],
                        millis[boards - 1],
                        total),
                String.format(
                        Locale.ROOT,
                        "Nodes    %,d; %,d a board, %.1f million a second",
                        nodes,
                        nodes / boards,
                        nodes / Math.max(total, 0.001) / 1000),
                String.format(
                        Locale.ROOT,
                        "Tables   %d, %.1f MB of a budget of %.0f MB",
                        tables.tablesInMemory(),
                        tables.bytesInMemory() / MILLION,
                        tables.budgetBytes() / MILLION));
    }
}
