package app.slidewise.solver.trace;

/** The searches of a first course. */
public enum Algorithm implements Choice {
    BFS("Breadth-first"),
    GREEDY("Greedy"),
    ASTAR("A*"),
    WEIGHTED_ASTAR("Weighted A*"),
    IDASTAR("IDA*"),
    DFS("Depth-first"),
    DEPTH_LIMITED("Depth-limited"),
    IDDFS("Iterative deepening"),
    UCS("Uniform cost"),
    BIDIRECTIONAL("Bidirectional breadth-first"),
    HILL_CLIMBING("Hill climbing"),
    BEAM("Beam search");

    private final String title;

    Algorithm(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean usesHeuristic() {
        return switch (this) {
            case GREEDY, ASTAR, WEIGHTED_ASTAR, IDASTAR, HILL_CLIMBING, BEAM -> true;
            case BFS, DFS, DEPTH_LIMITED, IDDFS, UCS, BIDIRECTIONAL -> false;
        };
    }

    /** Whether the open list is last in, first out. */
    public boolean usesStack() {
        return this == DFS || this == DEPTH_LIMITED || this == IDDFS || this == IDASTAR;
    }

    /** Whether the open list is first in, first out. */
    public boolean usesQueue() {
        return this == BFS || this == BIDIRECTIONAL;
    }

    public boolean usesTieBreak() {
        return !usesStack() && !usesQueue();
    }

    /** A bidirectional search ends when its two halves meet. */
    public boolean usesGoalTest() {
        return this != BIDIRECTIONAL;
    }

    /** A bidirectional search needs its reached boards to meet, and hill climbing never comes back to a board. */
    public boolean usesDuplicates() {
        return this != BIDIRECTIONAL && this != HILL_CLIMBING;
    }

    /** The searches that are taught for their small memory keep no table of boards unless they are asked to. */
    Duplicates usualDuplicates() {
        return switch (this) {
            case IDASTAR, IDDFS, DEPTH_LIMITED -> Duplicates.NO_UNDO;
            case HILL_CLIMBING -> Duplicates.TREE;
            default -> Duplicates.GRAPH;
        };
    }
}
