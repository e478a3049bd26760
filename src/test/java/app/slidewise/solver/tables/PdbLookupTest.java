package app.slidewise.solver.tables;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Size;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PdbLookupTest {

    @ParameterizedTest
    @CsvSource({"4x4, 8, 35347", "4x4, 7, 27748", "5x5, 6, 251400"})
    void thereAreAsManyCohortsAsPublished(String size, int tiles, int cohorts) {
        assertThat(Cohorts.of(Size.parse(size), tiles).count()).isEqualTo(cohorts);
    }

    @Test
    void eachOrderHasItsOwnRank() {
        for (int tiles = 1; tiles <= Permutations.MOST_TILES; tiles++) {
            assertThat(Arrays.stream(Permutations.all(tiles))
                            .map(Permutations::rank)
                            .toArray())
                    .isEqualTo(IntStream.range(0, Permutations.count(tiles)).toArray());
        }
    }

    /** Homes are in hexadecimal, a bit for each cell. Some of them wall the gap's home in. */
    @ParameterizedTest
    @CsvSource({"3x3, 1f, 8", "3x3, aa, 4", "4x3, c44, 0", "2x6, 1c8, 11", "4x4, 4b00, 15", "5x3, 4210, 7", "5x5, 22, 0"
    })
    void aLookupAgreesWithAPlainSearchAlongARandomWalk(String written, String homesInHex, int goalGap) {
        Size size = Size.parse(written);
        int homes = Integer.parseInt(homesInHex, 16);
        Map<List<Integer>, Integer> distances = plainDistances(size, homes, goalGap);
        TileGroup group = TileGroup.of(size, homes, goalGap);
        PdbLookup lookup = new PdbLookup(group, TableBuilder.build(group.pattern, 2, () -> false, share -> {}));
        int[] homeByCell = IntStream.range(0, size.cells()).toArray();
        int gap = goalGap;
        long placement = lookup.place(homeByCell, gap);
        int followed = 0;
        Random random = new Random(1);
        for (int turn = 0; turn < 5000; turn++) {
            int step = GapMove.of(gap, random.nextInt(4));
            int from = GapMove.source(size, step);
            if (from == Size.OUTSIDE) {
                continue;
            }
            if (lookup.covers(homeByCell[from])) {
                long slid = lookup.slide(placement, step);
                long[] sets = {lookup.set(slid)};
                lookup.fetchSets(sets, 0, 1);
                int rise = PdbLookup.rise(slid, lookup.read(lookup.entry(slid, sets[0], step)));
                placement = PdbLookup.settled(slid, rise);
                followed += 2 * rise - 1;
            }
            homeByCell[gap] = homeByCell[from];
            homeByCell[from] = goalGap;
            gap = from;
            int expected = distances.get(seen(homeByCell, homes, goalGap));

            assertThat(followed).isEqualTo(expected);
            assertThat(lookup.place(homeByCell, gap)).isEqualTo(placement);
            assertThat(lookup.distance(placement, gap)).isEqualTo(expected);
        }
    }

    /** A board as a pattern sees it: other tiles are all -1. */
    private static List<Integer> seen(int[] homeByCell, int homes, int goalGap) {
        return Arrays.stream(homeByCell)
                .mapToObj(home -> home == goalGap || ((homes >> home) & 1) == 1 ? home : -1)
                .toList();
    }

    /** Breadth-first search in which the moves of other tiles are free. */
    private static Map<List<Integer>, Integer> plainDistances(Size size, int homes, int goalGap) {
        List<Integer> goal = seen(IntStream.range(0, size.cells()).toArray(), homes, goalGap);
        Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(goal, 0));
        Deque<List<Integer>> open = new ArrayDeque<>(List.of(goal));
        while (!open.isEmpty()) {
            List<Integer> board = open.remove();
            int gap = board.indexOf(goalGap);
            for (Direction direction : Direction.values()) {
                int from = size.neighbour(gap, direction);
                if (from == Size.OUTSIDE) {
                    continue;
                }
                List<Integer> next = new ArrayList<>(board);
                Collections.swap(next, gap, from);
                boolean free = board.get(from) < 0;
                int distance = distances.get(board) + (free ? 0 : 1);
                if (distance < distances.getOrDefault(next, Integer.MAX_VALUE)) {
                    distances.put(next, distance);
                    if (free) {
                        open.addFirst(next);
                    } else {
                        open.addLast(next);
                    }
                }
            }
        }
        return distances;
    }
}
