package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.MovePruning;
import app.slidewise.solver.ida.MovePruningFsm;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.runtime.BeamPacer;
import app.slidewise.solver.search.Boards;
import app.slidewise.solver.search.ReferenceSolver;
import app.slidewise.solver.tables.PdbLease;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PdbBeamTest {

    /** On 3x3 the tables are exact, so the bound leaves only shortest routes, and a beam must lose none as a repeat. */
    @Test
    void aBeamWithRoomForEveryNodeFindsAShortestRoute() {
        Size size = Size.square(3);
        MovePruningFsm fsm = MovePruning.inverseOnly(size);
        Random random = new Random(1);
        try (Tables tables = new Tables(TestFolders.tables())) {
            for (int trial = 0; trial < 50; trial++) {
                Puzzle puzzle = Deal.solvable(Boards.anyGoal(size, random), random);
                int distance = ReferenceSolver.distance(puzzle);
                try (PdbLease lease = tables.lease(puzzle.goal())) {
                    NodeLayout layout = NodeLayout.withBoards(
                            puzzle,
                            lease.heuristics(),
                            fsm,
                            fsm.start(puzzle.board().gap()),
                            distance);

                    assertThat(new PdbBeam(layout, BeamPacer.fixed(500)).run(() -> distance, nodes -> true))
                            .map(Route::length)
                            .contains(distance);
                }
            }
        }
    }
}
