package app.slidewise.solver.trace;

import app.slidewise.puzzle.board.Board;
import java.util.function.ToIntFunction;

/** The ways to estimate the moves left. An admissible one never estimates too many. */
public enum Heuristic implements Choice {
    MISPLACED("Misplaced tiles"),
    MANHATTAN("Manhattan"),
    LINEAR_CONFLICT("Linear conflict"),
    PATTERN_DATABASE("Pattern databases"),
    /** The common mistake in linear conflict, kept to show what an overestimate does. */
    PAIRWISE_CONFLICT("Pairwise conflict (inadmissible)");

    private final String title;

    Heuristic(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean admissible() {
        return this != PAIRWISE_CONFLICT;
    }

    /** The function h, for boards that can reach this goal. */
    public ToIntFunction<Board> towards(Board goal) {
        return towards(goal, MoveCost.UNIT);
    }

    /** The function h under a cost of moves. An admissible heuristic is admissible under either. */
    public ToIntFunction<Board> towards(Board goal, MoveCost cost) {
        TileDistances distances = new TileDistances(goal, cost);
        return switch (this) {
            case MISPLACED -> distances::misplaced;
            case MANHATTAN -> distances::manhattan;
            case LINEAR_CONFLICT -> distances::linearConflict;
            case PAIRWISE_CONFLICT -> distances::pairwiseConflict;
            case PATTERN_DATABASE -> {
                PatternDatabases tables = PatternDatabases.towards(goal);
                yield cost == MoveCost.UNIT ? tables::estimate : tables::estimateTileCost;
            }
        };
    }
}
