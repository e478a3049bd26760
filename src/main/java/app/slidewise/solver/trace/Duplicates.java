package app.slidewise.solver.trace;

/** What a search does with a child whose board it has met before. */
public enum Duplicates implements Choice {
    /** Keeps a table of the boards reached, and drops a child that is no better a way to its board. */
    GRAPH("Graph search: drop them"),
    /** Drops nothing. */
    TREE("Tree search: keep them all"),
    /** Tree search that drops only the move that undoes the last. */
    NO_UNDO("Tree search: never undo a move");

    private final String title;

    Duplicates(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
