package app.slidewise.puzzle.board;

/** Boards worth knowing, all towards gap-last. */
public enum Preset {
    LOYD("Loyd's 14-15", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"),
    RISING_DISTANCE("The distance must rise", "1 2 3 4/5 6 7 8/9 14 11 12/13 15 10 0"),
    HARDEST_3X3("A 31-move 3×3", "8 6 7/2 5 4/3 0 1"),
    HARDEST_4X4("An 80-move 4×4", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");

    private final String title;
    private final String board;

    Preset(String title, String board) {
        this.title = title;
        this.board = board;
    }

    public String title() {
        return title;
    }

    public Puzzle puzzle() {
        return Puzzle.of(Board.parse(board));
    }
}
