package app.slidewise.puzzle.notation;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A goal before the board's shape is known: a name fits any shape, and a list of tiles may fit several. */
final class Goal {

    private final String description;
    private final Function<Size, Optional<Board>> shaping;
    /** A file's thousands of boards share one goal board. */
    private final Map<Size, Optional<Board>> shaped = new HashMap<>();

    private Goal(String description, Function<Size, Optional<Board>> shaping) {
        this.description = description;
        this.shaping = shaping;
    }

    static Goal named(NamedGoal goal) {
        return new Goal(goal.label(), size -> Optional.of(goal.board(size)));
    }

    static Goal usual() {
        return named(NamedGoal.GAP_LAST);
    }

    /** A named goal carries over to any shape. Any other holds for its own shape, and gives way to the usual one. */
    static Goal like(Board goal) {
        NamedGoal otherwise = NamedGoal.of(goal).orElse(NamedGoal.GAP_LAST);
        return new Goal(
                otherwise.label(), size -> Optional.of(size.equals(goal.size()) ? goal : otherwise.board(size)));
    }

    static Goal drawn(Arrangement goal) {
        if (!goal.list() && goal.boards().size() > 1) {
            throw new Fault(goal.line(), "a row is one cell short: write 0 where the gap is");
        }
        return new Goal(
                goal.size().toString(),
                size -> goal.boards().stream()
                        .filter(board -> board.size().equals(size))
                        .findFirst());
    }

    /** Reads a goal that is given apart from the board. */
    static Goal read(String text) {
        Optional<NamedGoal> named = NamedGoal.named(text.strip().replaceAll("[ _]", "-"));
        if (named.isPresent()) {
            return named(named.get());
        }
        try {
            List<Contents.Start> boards = new Contents(text).starts();
            if (boards.size() > 1) {
                throw new Fault(1, "it must be one board, not " + boards.size());
            }
            return drawn(boards.get(0).arrangement());
        } catch (Fault fault) {
            throw new BadInputException("in the goal, " + fault.reason());
        } catch (BadInputException noBoard) {
            throw new BadInputException(unknown(text));
        }
    }

    static String unknown(String name) {
        return BadInputException.quote(name) + " is not a goal: use gap-last, gap-first, spiral, snake or a board";
    }

    Optional<Board> fitting(Size size) {
        return shaped.computeIfAbsent(size, shaping);
    }

    String misfit(Size size) {
        return "the board is " + size + " but the goal is " + description;
    }
}
