package app.slidewise.cli;

import app.slidewise.puzzle.board.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that the commands that read boards share. */
final class BoardOptions {

    @Option(
            names = "--goal",
            paramLabel = "G",
            description =
                    "gap-last, gap-first, spiral, snake or a board. Default: the goal the input names, else gap-last.")
    @Nullable
    String goal;

    @Option(names = "--json", description = "Print a line of JSON for each board.")
    boolean json;

    /** Several words, so that a board typed without quotes works too. */
    @Parameters(
            arity = "1..*",
            paramLabel = "BOARD|FILE|-",
            hideParamSyntax = true,
            description = "A board such as \"1 2 3/4 5 6/7 0 8\", a file of boards, or - for standard input.")
    List<String> source = new ArrayList<>();

    List<Puzzle> puzzles(Terminal terminal) {
        return BoardSource.read(terminal, String.join(" ", source), goal);
    }

    BoardSource open(Terminal terminal, boolean streamed, Consumer<Puzzle> requirement) {
        String argument = String.join(" ", source);
        return streamed
                ? BoardSource.streamed(terminal, argument, goal, requirement)
                : BoardSource.whole(terminal, argument, goal, requirement);
    }
}
