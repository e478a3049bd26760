package app.slidewise.web.solve;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.testing.Browser;
import app.slidewise.testing.Client;
import app.slidewise.testing.Pages;
import app.slidewise.testing.SiteTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

@SiteTest
class FollowBrowserTest {

    private static final String EXAMPLE = "/follow?board=1.2.3.4-5.6.7.8-9.14.11.12-13.15.10.0&moves=DRURDLLU";

    @Test
    void goesStepByStepInEachWordingAndKeepsItsPlace(Browser browser) {
        Page page = browser.onPhone().open(EXAMPLE);
        Locator words = page.locator("#step-words");
        assertThat(words).hasText("Slide 12 down");
        assertThat(page.locator("#coming [aria-hidden]")).hasText(new String[] {"11 →", "10 ↑", "15 →", "14 ↓"});
        assertThat(page.locator("#mistake")).isInViewport();

        page.keyboard().press("Space");
        page.tap("#step");
        page.tap("#back");
        for (int step = 0; step < 4; step++) {
            page.locator("#step:focus").waitFor();
            page.keyboard().press("Space");
        }
        assertThat(page.locator("#step-count")).hasText("Step 6 of 7");
        assertThat(words).hasText("Push 11 left, with 10");
        page.check("[value=tile]");
        assertThat(words).hasText("Slide 2 tiles left");
        page.check("[value=gap]");
        assertThat(words).hasText("Move the gap right 2 squares");
        page.uncheck("[name=merged]");
        assertThat(page.locator("#step-count")).hasText("Step 6 of 8");

        page.waitForCondition(() -> Boolean.TRUE.equals(page.evaluate("history.state?.made === 5")));
        page.reload();
        assertThat(words).hasText("Move the gap right");
        assertThat(page.locator(".follow-stage .board"))
                .hasAttribute("data-board", "1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12");
        Pages.assertAccessible(page);
    }

    @Test
    void advancesAtASetPace(Browser browser) {
        browser.context().clock().install();
        Page page = browser.open(EXAMPLE);
        page.check("[name=pace][value='8']");
        page.clock().pauseAt(System.currentTimeMillis() + 600_000);
        page.click("#auto");
        page.clock().runFor(17_000);
        assertThat(page.locator("#step-count")).hasText("Step 3 of 7");
        page.clock().runFor(60_000);
        assertThat(page.locator("#step-sign")).hasText("Solved");
        assertThat(page.locator("#auto")).hasAttribute("aria-pressed", "false");
    }

    @Test
    void solvesAfreshFromACorrectedBoard(Browser browser) {
        Page page = browser.open("/follow?board=1.2.3-4.5.6-0.7.8");
        assertThat(page.locator("#step-words")).hasText("Push 8 left, with 7");
        page.click("#mistake");
        swap(page, 1, 2);
        assertThat(page.locator("#unreachable")).isVisible();
        assertThat(page.locator("#resume")).isDisabled();
        swap(page, 1, 2);
        swap(page, 4, 0);
        page.click("#resume");
        page.waitForURL("**moves=ULL");
        assertThat(page.locator("#step-words")).hasText("Slide 4 up");

        page.click("#mistake");
        page.click("#paste summary");
        page.fill("#paste textarea", "1 2 3\n4 5 _\n7 8 6");
        page.click("text=Use this board");
        page.click("#resume");
        assertThat(page.locator("#step-words")).hasText("Slide 6 up");
    }

    @Test
    void finishesAnUnfinishedRouteAndSearchesNoImpossibleBoard(Client client) {
        assertThat(client.get("/follow?board=1.2.3-4.5.6-0.7.8&moves=D")
                        .html()
                        .select("main")
                        .attr("data-moves"))
                .isEqualTo("DULL");
        assertThat(client.get("/follow?board=2.1.3-4.5.6-7.8.0").body()).contains("This board is impossible.");
    }

    private static void swap(Page page, int first, int second) {
        page.click(".follow-stage [data-tile='" + first + "']");
        page.click(".follow-stage [data-tile='" + second + "']");
    }
}
