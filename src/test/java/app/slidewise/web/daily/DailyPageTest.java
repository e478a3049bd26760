package app.slidewise.web.daily;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.service.games.FinishedGame;
import app.slidewise.service.games.PastGames;
import app.slidewise.service.jobs.JobKind;
import app.slidewise.service.jobs.JobRunner;
import app.slidewise.service.jobs.SolveRequest;
import app.slidewise.solver.practice.DailyBoard;
import app.slidewise.testing.Browser;
import app.slidewise.testing.Pages;
import app.slidewise.testing.Site;
import app.slidewise.testing.SiteTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Cookie;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@SiteTest
class DailyPageTest {

    private static final Map<Direction, String> KEYS = Map.of(
            Direction.UP, "ArrowUp",
            Direction.DOWN, "ArrowDown",
            Direction.LEFT, "ArrowLeft",
            Direction.RIGHT, "ArrowRight");

    @Test
    void solvingTodaysBoardExtendsTheStreakAndGivesALineToShare(Site site, Browser browser) {
        Instant now = Instant.now();
        LocalDate today = DailyBoard.dayOf(now);
        assumeTrue(DailyBoard.dayOf(now.plusSeconds(180)).equals(today), "the board is about to change");
        Puzzle puzzle = DailyBoard.on(today);
        Route shortest = site.bean(JobRunner.class)
                .solveNow("test", JobKind.ROUTE, SolveRequest.of(puzzle, Duration.ofMinutes(1)))
                .route();
        Route played = shortest.part(0, 1).then(shortest.part(0, 1).reversed()).then(shortest);
        FinishedGame yesterday =
                PastGames.game(DailyBoard.on(today.minusDays(1)), played, 1, now.minus(Duration.ofDays(1)));
        String player = PastGames.playerWith(site.bean(DataSource.class), List.of(yesterday));
        browser.context().addCookies(List.of(new Cookie(PastGames.PLAYER_COOKIE, player).setUrl(site.url("/"))));
        browser.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));

        Page page = browser.open("/daily");
        assertThat(page.locator("#daily-banner")).containsText("Par " + shortest.length() + " Streak 1");
        assertThat(page.locator(".board.playable"))
                .hasAttribute("data-board", puzzle.board().toString());
        played.moves().forEach(move -> page.keyboard().press(KEYS.getOrDefault(move, "")));
        page.getByText("See your result").click();

        assertThat(page.locator("h1")).hasText("2 over par");
        page.getByText("Copy result").click();
        assertThat(page.locator("#copy-result")).hasText("Copied");
        assertThat(String.valueOf(page.evaluate("navigator.clipboard.readText()")))
                .startsWith("Slidewise daily %s: %d moves (par %d) in "
                        .formatted(today, played.length(), shortest.length()))
                .endsWith(". 2 days in a row.\n" + site.url("/daily"));
        Pages.assertAccessible(page);
    }
}
