package app.slidewise.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.ida.NodeLayout;
import app.slidewise.solver.runtime.BeamPacer;
import app.slidewise.solver.search.Boards;
import app.slidewise.solver.search.ReferenceSolver;
import app.slidewise.solver.tables.PdbLease;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PdbBeamTest {

    /** On 3x3 the tables are exact, so the bound leaves only shortest routes, and a beam must lose none as a repeat. */
    @Test
    void aBeamWithRoomForEveryNodeFindsAShortestRoute() {
        Size size = Size.square(3);
        Random random = new Random(1);
        try (Tables tables = new Tables(TestFolders.tables())) {
            for (int trial = 0; trial < 50; trial++) {
                Puzzle puzzle = Deal.solvable(Boards.anyGoal(size, random), random);
                int distance = ReferenceSolver.distance(puzzle);
                try (PdbLease lease = tables.lease(puzzle.goal())) {
                    NodeLayout layout = PairFitter.layout(puzzle, lease, distance);

                    assertThat(new PdbBeam(layout, BeamPacer.fixed(500), PairPenalty.fitted(size))
                                    .run(() -> distance, nodes -> true))
                            .map(Route::length)
                            .contains(distance);
                }
            }
        }
    }

    @Test
    void noLayerGrowsBeyondTheWidth() {
        int width = 2000;
        int bound = 200;
        Size size = Size.square(5);
        Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(size), new Random(1));
        List<Long> childrenByLayer = new ArrayList<>();
        AtomicLong children = new AtomicLong();
        // The pacer reads its clock once a layer.
        BeamPacer pacer = new BeamPacer(width, 1, () -> {
            childrenByLayer.add(children.getAndSet(0));
            return 0;
        });
        pacer.begin(width, 0);
        try (Tables tables = new Tables(TestFolders.tables());
                PdbLease lease = tables.lease(puzzle.goal())) {
            NodeLayout layout = PairFitter.layout(puzzle, lease, bound);
            new PdbBeam(layout, pacer, PairPenalty.fitted(size))
                    .run(() -> bound, nodes -> children.addAndGet(nodes) >= 0);
        }

        assertThat(childrenByLayer).anyMatch(count -> count > width).allMatch(count -> count <= 3L * width);
    }
}
