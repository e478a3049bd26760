package app.slidewise.solver.guide;

import app.slidewise.puzzle.board.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A guide as the command and the API give it. An impossible board has no length and no stages. */
public record GuideResult(
        String board,
        String goal,
        boolean solvable,
        @Nullable Integer length,
        List<GuideStage> stages) {

    public record GuideStage(List<Integer> places, String text, String moves) {}

    public static GuideResult of(Puzzle puzzle) {
        String board = puzzle.board().toString();
        String goal = puzzle.goal().toString();
        if (!puzzle.solvable()) {
            return new GuideResult(board, goal, false, null, List.of());
        }
        List<GuideStage> stages = Guide.stages(puzzle).stream()
                .map(stage -> new GuideStage(
                        stage.places(), stage.text(), stage.route().toString()))
                .toList();
        int length = stages.stream().mapToInt(stage -> stage.moves().length()).sum();
        return new GuideResult(board, goal, true, length, stages);
    }
}
