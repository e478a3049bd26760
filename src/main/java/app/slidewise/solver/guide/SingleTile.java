package app.slidewise.solver.guide;

import java.util.List;
import java.util.Set;

/** Carries one tile straight home. This works for all but the last two tiles of a line. */
record SingleTile(TileMover board, int tile, String name, int home) implements PlacementRule {

    @Override
    public List<Integer> homes() {
        return List.of(home);
    }

    @Override
    public String text() {
        return "Bring " + name + " home. Move the gap in front of it, slide it in, and do that again.";
    }

    @Override
    public Advice next() {
        return new Advice(board.nextToCarry(tile, home, Set.of()), tile, home, text());
    }
}
