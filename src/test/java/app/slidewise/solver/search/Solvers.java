package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.ida.MovePruning;
import app.slidewise.solver.tables.Tables;
import app.slidewise.testing.TestFolders;
import java.time.Duration;

/** What the solver's tests search with. */
final class Solvers {

    static final Effort PATIENT = Effort.upTo(Duration.ofMinutes(5));

    /** Its budget keeps a few of the smallest tables, and allows no others on 4x4 or 5x5. */
    static final Solver ON_STARTER_TABLES = new Solver(new Tables(TestFolders.tables(), 1_500_000));

    private Solvers() {}

    /** A probe on starter tables and the strong move pruning from its first node, whatever has run before. */
    static Probe settledProbe(Puzzle puzzle, int bound) {
        MovePruning.requestStrong(puzzle.size()).join();
        return ON_STARTER_TABLES.probe(puzzle, Route.EMPTY, bound, PATIENT);
    }
}
