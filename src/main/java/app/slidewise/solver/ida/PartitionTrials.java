package app.slidewise.solver.ida;

import app.slidewise.solver.tables.AdditiveHeuristic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Finds the pair of partitions that makes one board's iterations smallest.
 *
 * <p>A table sees only the conflicts within its group, and which tiles are in each other's way differs from board to
 * board. The estimates at the root say little about that, so pairs are compared by real iterations, in the manner of
 * successive halving (Karnin, Koren and Somekh, 2013). Each round raises the bound by two, which makes a trial some seven
 * times as large, and keeps a fifth of the pairs. So the rounds cost about the same.
 */
final class PartitionTrials {

    private static final int PAIRS_FOR_EACH_KEPT = 5;

    /** Counts the nodes of an iteration from the root. It gives nothing if the search was stopped. */
    interface Trial {
        OptionalLong nodes(List<AdditiveHeuristic> pair, int bound);
    }

    record Result(List<AdditiveHeuristic> pair, long nodes) {}

    private PartitionTrials() {}

    /** The winner of rounds that end at a bound, or nothing if there is only one pair or a trial was stopped. */
    static Optional<Result> winner(List<AdditiveHeuristic> catalogue, int lastBound, Trial trial) {
        List<List<AdditiveHeuristic>> pairs = pairs(catalogue);
        List<Result> results = new ArrayList<>();
        for (int bound = lastBound - 2 * (rounds(pairs.size()) - 1); bound <= lastBound; bound += 2) {
            results.clear();
            for (List<AdditiveHeuristic> pair : pairs) {
                OptionalLong nodes = trial.nodes(pair, bound);
                if (nodes.isEmpty()) {
                    return Optional.empty();
                }
                results.add(new Result(pair, nodes.getAsLong()));
            }
            results.sort(Comparator.comparingLong(Result::nodes));
            pairs = results.stream().limit(kept(pairs.size())).map(Result::pair).toList();
        }
        return results.stream().findFirst();
    }

    private static List<List<AdditiveHeuristic>> pairs(List<AdditiveHeuristic> catalogue) {
        List<List<AdditiveHeuristic>> pairs = new ArrayList<>();
        for (int second = 1; second < catalogue.size(); second++) {
            for (int first = 0; first < second; first++) {
                pairs.add(List.of(catalogue.get(first), catalogue.get(second)));
            }
        }
        return pairs;
    }

    private static int rounds(int pairs) {
        return pairs <= 1 ? 0 : 1 + rounds(kept(pairs));
    }

    private static int kept(int pairs) {
        return (pairs + PAIRS_FOR_EACH_KEPT - 1) / PAIRS_FOR_EACH_KEPT;
    }
}
