package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;

/** The oracle for boards too large to enumerate: textbook IDA* on the Manhattan distance, sharing no code with ours. */
public final class ReferenceSolver {

    private static final Direction[] DIRECTIONS = Direction.values();

    private final Size size;
    private final int[] tiles;
    private final int[] homes;

    private ReferenceSolver(Puzzle puzzle) {
        size = puzzle.size();
        tiles = puzzle.board().tiles();
        homes = puzzle.goal().cellsByTile();
    }

    public static int distance(Puzzle puzzle) {
        int bound = puzzle.manhattan();
        while (!new ReferenceSolver(puzzle).reaches(puzzle.board().gap(), Size.OUTSIDE, puzzle.manhattan(), bound)) {
            bound++;
        }
        return bound;
    }

    private boolean reaches(int gap, int previous, int manhattan, int movesLeft) {
        if (manhattan == 0 || manhattan > movesLeft) {
            return manhattan == 0;
        }
        for (Direction direction : DIRECTIONS) {
            int from = size.neighbour(gap, direction);
            if (from != Size.OUTSIDE && from != previous) {
                int tile = tiles[from];
                int change = size.distance(gap, homes[tile]) - size.distance(from, homes[tile]);
                tiles[gap] = tile;
                if (reaches(from, gap, manhattan + change, movesLeft - 1)) {
                    return true;
                }
                tiles[from] = tile;
            }
        }
        return false;
    }
}
