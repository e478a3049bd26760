package app.slidewise.solver.tables;

import app.slidewise.puzzle.board.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The tables for one size and one home of the gap, with groups of one size.
 *
 * @param heuristics partitions of the tiles into groups
 * @param bytesByPattern the tables that those groups need
 */
record PdbTier(List<List<TileGroup>> heuristics, Map<Pattern, Long> bytesByPattern) {

    static PdbTier of(Size size, int gap, List<List<Integer>> partitions) {
        List<List<TileGroup>> heuristics = partitions.stream()
                .map(partition -> partition.stream()
                        .map(homes -> TileGroup.of(size, homes, gap))
                        .toList())
                .toList();
        Map<Pattern, Long> tables = new LinkedHashMap<>();
        heuristics.stream()
                .flatMap(List::stream)
                .forEach(group -> tables.computeIfAbsent(group.pattern, Pattern::bytes));
        return new PdbTier(heuristics, tables);
    }

    long bytes() {
        return bytesByPattern.values().stream().mapToLong(Long::longValue).sum();
    }
}
