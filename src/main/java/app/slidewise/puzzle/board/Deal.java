package app.slidewise.puzzle.board;

import java.util.random.RandomGenerator;

/** Uniformly random boards. */
public final class Deal {

    private Deal() {}

    /** A board that can reach the goal and is not there yet. */
    public static Puzzle solvable(Board goal, RandomGenerator random) {
        while (true) {
            Puzzle puzzle = shuffled(goal, random);
            if (puzzle.solvable() && !puzzle.solved()) {
                return puzzle;
            }
        }
    }

    /** A board that cannot reach the goal. Half of all boards are such, so two draws are needed on average. */
    public static Puzzle impossible(Board goal, RandomGenerator random) {
        while (true) {
            Puzzle puzzle = shuffled(goal, random);
            if (!puzzle.solvable()) {
                return puzzle;
            }
        }
    }

    private static Puzzle shuffled(Board goal, RandomGenerator random) {
        int[] tiles = new int[goal.size().cells()];
        for (int tile = 0; tile < tiles.length; tile++) {
            int cell = random.nextInt(tile + 1);
            tiles[tile] = tiles[cell];
            tiles[cell] = tile;
        }
        return new Puzzle(Board.of(goal.size(), tiles), goal);
    }
}
