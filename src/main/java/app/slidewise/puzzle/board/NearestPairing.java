package app.slidewise.puzzle.board;

import java.util.Arrays;

/**
 * Gives each tile of a puzzle with many goals a cell to end on, so that the sum of Manhattan distances is least. This
 * is the assignment problem, solved by the Hungarian method in its shortest-augmenting-path form.
 */
final class NearestPairing {

    private static final int FORBIDDEN = 1_000_000;
    private static final int NONE = -1;

    private final Puzzle puzzle;
    private final int cells;
    private final int[][] cost;

    private NearestPairing(Puzzle puzzle) {
        this.puzzle = puzzle;
        cells = puzzle.size().cells();
        cost = new int[cells][cells];
        int[] places = puzzle.board().cellsByTile();
        for (int tile = 0; tile < cells; tile++) {
            for (int cell = 0; cell < cells; cell++) {
                int distance = tile == Board.GAP ? 0 : puzzle.size().distance(places[tile], cell);
                cost[tile][cell] = puzzle.accepts(cell, tile) ? distance : FORBIDDEN;
            }
        }
    }

    /** The goal with the least tile distance, whether or not parity lets the board reach it. */
    static Board goal(Puzzle puzzle) {
        return new NearestPairing(puzzle).assign();
    }

    /** The nearest goal, mended by the cheapest swap if it is out of reach and some other goal is not. */
    static Board reachableGoal(Puzzle puzzle) {
        NearestPairing pairing = new NearestPairing(puzzle);
        Board nearest = pairing.assign();
        return new Puzzle(puzzle.board(), nearest).solvable() ? nearest : pairing.withOtherParity(nearest);
    }

    private Board withOtherParity(Board goal) {
        int[] homes = goal.cellsByTile();
        int leastRise = FORBIDDEN / 2;
        Swap best = null;
        for (int first = 0; first < cells; first++) {
            for (int second = first + 1; second < cells; second++) {
                // A swap with the gap changes parity only when it moves the gap an even distance.
                boolean flips = first != Board.GAP || puzzle.size().distance(homes[first], homes[second]) % 2 == 0;
                int rise = cost[first][homes[second]]
                        + cost[second][homes[first]]
                        - cost[first][homes[first]]
                        - cost[second][homes[second]];
                if (flips && rise < leastRise) {
                    leastRise = rise;
                    best = new Swap(first, second);
                }
            }
        }
        return best == null ? goal : best.applyTo(goal);
    }

    private Board assign() {
        int[] tilePotential = new int[cells];
        // Both have one more cell, on which each new tile begins its search.
        int[] cellPotential = new int[cells + 1];
        int[] tileOn = new int[cells + 1];
        Arrays.fill(tileOn, NONE);
        for (int tile = 0; tile < cells; tile++) {
            tileOn[cells] = tile;
            augment(tileOn, tilePotential, cellPotential);
        }
        return Board.of(puzzle.size(), Arrays.copyOf(tileOn, cells));
    }

    /** Dijkstra's search from the new tile to a free cell, then each tile on that path moves up by one. */
    private void augment(int[] tileOn, int[] tilePotential, int[] cellPotential) {
        int[] slack = new int[cells + 1];
        int[] previous = new int[cells + 1];
        boolean[] reached = new boolean[cells + 1];
        Arrays.fill(slack, Integer.MAX_VALUE);
        int at = cells;
        while (tileOn[at] != NONE) {
            reached[at] = true;
            int tile = tileOn[at];
            int next = NONE;
            for (int cell = 0; cell < cells; cell++) {
                if (!reached[cell]) {
                    int reduced = cost[tile][cell] - tilePotential[tile] - cellPotential[cell];
                    if (reduced < slack[cell]) {
                        slack[cell] = reduced;
                        previous[cell] = at;
                    }
                    next = next == NONE || slack[cell] < slack[next] ? cell : next;
                }
            }
            int step = slack[next];
            for (int cell = 0; cell <= cells; cell++) {
                if (reached[cell]) {
                    tilePotential[tileOn[cell]] += step;
                    cellPotential[cell] -= step;
                } else {
                    slack[cell] -= step;
                }
            }
            at = next;
        }
        for (; at != cells; at = previous[at]) {
            tileOn[at] = tileOn[previous[at]];
        }
    }
}
