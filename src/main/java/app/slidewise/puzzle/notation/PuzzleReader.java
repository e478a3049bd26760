package app.slidewise.puzzle.notation;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.puzzle.board.Variant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one reader of boards, for links, the paste box, files, the API and the command line.
 *
 * <p>It knows no formats. {@link PlainText} takes off markup and comments, {@link Sheet} sorts what is left into rows
 * and captions, {@link Contents} looks for rows that hold each tile once, and this class settles shapes and goals.
 * Numbers seldom hold each tile once by chance, which is what lets the earlier steps be lenient.
 */
public final class PuzzleReader {

    private final Contents contents;
    private final @Nullable Goal chosen;
    private final Goal usual;
    private final Variant variant;

    private PuzzleReader(String text, @Nullable String goalText, Goal usual) {
        this.usual = usual;
        contents = new Contents(text);
        chosen = goalText == null || goalText.isBlank() ? null : Goal.read(VariantText.without(goalText));
        variant = goalText == null ? Variant.PLAIN : VariantText.read(goalText);
    }

    /**
     * The one puzzle in a text. With no goal given, it is the one the text names, or else gap-last.
     *
     * @throws BadInputException unless the text holds one board, to be read in one way
     */
    public static Puzzle puzzle(String boardText, @Nullable String goalText) {
        try {
            List<Finding> findings = new PuzzleReader(boardText, goalText, Goal.usual()).findings();
            if (findings.size() > 1) {
                throw new BadInputException("the text holds " + findings.size() + " boards: give one at a time");
            }
            return findings.get(0).puzzle();
        } catch (Fault fault) {
            // A link has no lines to speak of.
            throw boardText.strip().lines().limit(2).count() > 1 ? fault : new BadInputException(fault.reason());
        }
    }

    /**
     * Every board in a text, and how it was read.
     *
     * @throws BadInputException naming the line and the cause, if a board is damaged or there is none
     */
    public static Reading read(String text, @Nullable String goalText) {
        return new PuzzleReader(text, goalText, Goal.usual()).reading(text);
    }

    /** As {@link #read}, under a page's lower limit. The goal that it shows stays unless the text names another. */
    public static Reading readForPage(String text, @Nullable Board shownGoal) {
        TextFile.requireWithin(TextFile.PAGE_LIMIT, text.length());
        return new PuzzleReader(text, null, shownGoal == null ? Goal.usual() : Goal.like(shownGoal)).reading(text);
    }

    /** A goal's name, or a board of this size. Null or blank means gap-last. */
    public static Board goal(@Nullable String text, Size size) {
        Goal goal = text == null || text.isBlank() ? Goal.usual() : Goal.read(VariantText.without(text));
        return goal.fitting(size).orElseThrow(() -> new BadInputException(goal.misfit(size)));
    }

    private Reading reading(String text) {
        List<Integer> leftOut = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            String said = lines.next();
            if (!contents.uses(line) && said.chars().anyMatch(Character::isLetterOrDigit)) {
                leftOut.add(line);
            }
        }
        return new Reading(findings(), leftOut);
    }

    private List<Finding> findings() {
        return IntStream.range(0, contents.starts().size())
                .mapToObj(this::finding)
                .toList();
    }

    private Finding finding(int index) {
        Contents.Start start = contents.starts().get(index);
        Arrangement found = start.arrangement();
        List<String> notes = new ArrayList<>(found.notes());
        Optional<Goal> stated = contents.goalOf(index);
        if (stated.isPresent()) {
            notes.add(chosen == null ? "The goal was taken from the text." : "The goal in the text was overruled.");
        }
        Goal goal = chosen != null ? chosen : stated.orElse(usual);
        List<Puzzle> choices = new ArrayList<>();
        for (Board board : found.boards()) {
            goal.fitting(board.size()).ifPresent(fitting -> choices.add(new Puzzle(board, fitting, variant)));
        }
        if (choices.isEmpty()) {
            throw new Fault(found.line(), goal.misfit(found.size()));
        }
        if (found.list() && choices.size() > 1) {
            narrow(choices, contents.sidesOf(start));
        }
        Size size = choices.get(0).size();
        if (found.list() && choices.size() == 1 && size.columns() != size.rows()) {
            notes.add("The tiles were laid out " + size.columns() + " wide and " + size.rows() + " high.");
        }
        if (found.list() && !start.sides().allow(size)) {
            notes.add("The size in the text does not fit the number of tiles, and was left out.");
        }
        return new Finding(found.line(), List.copyOf(choices), doubt(found, choices), List.copyOf(notes));
    }

    /** A stated size decides. Failing that, 16 numbers are a 4x4 and not an 8x2. */
    private static void narrow(List<Puzzle> choices, Sides sides) {
        if (choices.stream().anyMatch(choice -> sides.allow(choice.size()))) {
            choices.removeIf(choice -> !sides.allow(choice.size()));
        }
        Size squarest = choices.get(0).size();
        if (squarest.columns() == squarest.rows()) {
            choices.subList(1, choices.size()).clear();
        }
    }

    private static String doubt(Arrangement found, List<Puzzle> choices) {
        if (choices.size() == 1) {
            return "";
        }
        Board first = choices.get(0).board();
        Size size = first.size();
        if (!found.list()) {
            return "row " + (size.row(first.gap()) + 1) + " is one cell short, and the gap could be anywhere in it:"
                    + " write 0 where it is";
        }
        String shapes = choices.stream().map(choice -> choice.size().toString()).collect(Collectors.joining(" or "));
        return size.cells() + " numbers in a row could be " + shapes + " (columns by rows): put / between the rows,"
                + " or begin with \"" + size + ":\"";
    }
}
