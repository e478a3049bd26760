package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import java.util.List;
import java.util.Random;

/** Seeded boards for the solver's tests. */
public final class Boards {

    private Boards() {}

    /** Any arrangement, with the gap anywhere. */
    public static Board anyGoal(Size size, Random random) {
        return Deal.solvable(NamedGoal.GAP_LAST.board(size), random).board();
    }

    /** The end of a random walk that never steps straight back. */
    public static Puzzle scrambled(Board goal, int moves, Random random) {
        Board before = goal;
        Board board = goal;
        for (int made = 0; made < moves; ) {
            List<Direction> legal = board.legalMoves();
            Board next = board.move(legal.get(random.nextInt(legal.size())));
            if (!next.equals(before)) {
                before = board;
                board = next;
                made++;
            }
        }
        return new Puzzle(board, goal);
    }
}
