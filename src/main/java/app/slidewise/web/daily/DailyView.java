package app.slidewise.web.daily;

import app.slidewise.puzzle.game.Mark;
import app.slidewise.puzzle.notation.Link;
import app.slidewise.service.games.FinishedGame;
import app.slidewise.solver.practice.DailyBoard;
import app.slidewise.web.site.view.BoardView;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Today's board, for one player.
 *
 * @param par the length of a shortest route; null while it is not yet proven
 */
record DailyView(Streak streak, @Nullable Integer par) {

    private static final Set<Mark> HELP = Set.of(Mark.HINT, Mark.COACH, Mark.SOLVER);

    /** A day of the past week, with the moves that it took if it was solved. */
    record Day(String name, @Nullable Integer moves) {}

    public String date() {
        return written(streak.today(), "d MMMM");
    }

    public String shortDate() {
        return written(streak.today(), "d MMM");
    }

    public int days() {
        return streak.length();
    }

    public BoardView board() {
        return new BoardView(DailyBoard.on(streak.today()));
    }

    public Instant nextBoardAt() {
        return streak.today().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    public List<Day> week() {
        return streak.today()
                .minusDays(6)
                .datesUntil(streak.today().plusDays(1))
                .map(day -> new Day(
                        written(day, "EEE"),
                        streak.on(day).map(FinishedGame::length).orElse(null)))
                .toList();
    }

    /** Today's game. This and all that follow are for a day that is solved. */
    public FinishedGame result() {
        return streak.on(streak.today()).orElseThrow();
    }

    public String headline() {
        if (par == null) {
            return "Solved in " + result().length();
        }
        return result().length() == par ? "Par: the shortest possible" : (result().length() - par) + " over par";
    }

    /** It gives away no move. */
    public String resultLine() {
        FinishedGame game = result();
        String help =
                game.marks().stream().filter(HELP::contains).map(Mark::label).collect(Collectors.joining(", "));
        return "Slidewise daily " + streak.today() + ": " + game.length() + " moves"
                + (par == null ? "" : " (par " + par + ")")
                + " in " + game.time()
                + (help.isEmpty() ? "" : ", with help (" + help + ")")
                + (days() > 1 ? ". " + days() + " days in a row." : ".");
    }

    public String reviewPath() {
        return "/review?" + Link.query(result().puzzle(), result().route());
    }

    public String retryPath() {
        return Link.challengePath(result().puzzle(), result().length());
    }

    private static String written(LocalDate day, String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(day);
    }
}
