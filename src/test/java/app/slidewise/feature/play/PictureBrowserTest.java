package app.slidewise.feature.play;

import static app.slidewise.feature.play.PicturePage.COLOURS;
import static app.slidewise.feature.play.PicturePage.quarters;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.awt.Color.BLUE;
import static java.awt.Color.GREEN;
import static java.awt.Color.RED;
import static java.awt.Color.YELLOW;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.testing.Browser;
import app.slidewise.testing.Pages;
import app.slidewise.testing.Site;
import app.slidewise.testing.SiteTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

@SiteTest
class PictureBrowserTest {

    /** An Exif segment that holds only orientation 6: turn a quarter clockwise to show. */
    private static final byte[] HELD_UPRIGHT = HexFormat.of()
            .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000");

    @Test
    void aPictureIsPlayedAtAnySizeAndShowsOnNoOtherBoardAndNeverLeavesTheBrowser(Browser browser) throws IOException {
        List<Integer> sent = new ArrayList<>();
        PicturePage picture = PicturePage.open(browser);
        browser.context()
                .onRequest(request -> sent.add(
                        request.postData() == null ? 0 : request.postData().length()));
        Page page = picture.page();
        picture.choose("Choose a picture", quarters(600, 400));
        page.selectOption("#columns", "3");
        page.selectOption("#rows", "2");
        page.uncheck("#numbers");
        Pages.assertAccessible(page);

        picture.press("Shuffle and play");
        page.waitForSelector("#game .pictured.unnumbered[data-columns='3'][data-rows='2']");
        assertThat(picture.quartersOf("#game [data-tile='1']")).containsOnly(RED);
        assertThat(picture.quartersOf("#game [data-tile='5']")).containsExactly(BLUE, YELLOW, BLUE, YELLOW);
        assertThat(picture.quartersOf("#picture-bar img")).isEqualTo(COLOURS);
        new PlayPage(page).more("Pictures");
        page.click("[data-switch=numbers]");
        String board = requireNonNull(page.getAttribute("#game .pictured", "data-board"));

        page.reload();
        assertThat(page.locator("#game .pictured:not(.unnumbered)")).hasAttribute("data-board", board);
        for (String other : List.of("/daily/play", "/b/1.2.3-4.0.5", "/follow?board=1.2.3-4.0.5")) {
            page.navigate(Site.shared().url(other));
            assertThat(page.locator(".board.live").first()).isVisible();
            assertThat(page.locator(".pictured")).hasCount(0);
        }
        assertThat(sent).as("the lengths of request bodies").allMatch(length -> length < 500);
    }

    @Test
    void aPhonePhotoComesOutUprightCanBeTurnedAndOutlastsABadFileUntilRemoved(Browser browser) throws IOException {
        byte[] sideways = quarters(400, 300);
        byte[] photo = ByteBuffer.allocate(sideways.length + HELD_UPRIGHT.length)
                .put(sideways, 0, 2)
                .put(HELD_UPRIGHT)
                .put(sideways, 2, sideways.length - 2)
                .array();
        PicturePage picture = PicturePage.open(browser.onPhone());

        picture.send("paste", photo);
        assertThat(picture.quartersOf("#crop-overlay canvas")).containsExactly(BLUE, RED, YELLOW, GREEN);

        picture.press("Turn");
        picture.page().waitForSelector("#crop-overlay canvas[width='400']");
        picture.page().reload();
        assertThat(picture.quartersOf("#crop-overlay canvas")).containsExactly(YELLOW, BLUE, GREEN, RED);

        Page page = picture.page();
        picture.choose("Replace", "1 2 3".getBytes(UTF_8));
        assertThat(page.locator("#problem")).containsText("“photo.jpg” is not an image");
        assertThat(picture.quartersOf("#crop-overlay canvas")).containsExactly(YELLOW, BLUE, GREEN, RED);

        picture.press("Remove");
        assertThat(picture.control("Choose a picture")).isVisible();
        assertThat(page.evaluate("Object.keys(localStorage).join()")).asString().doesNotContain("picture");
        page.reload();
        assertThat(picture.control("Choose a picture")).isVisible();
    }

    @Test
    void theCropDecidesWhatThePiecesShow(Browser browser) throws IOException {
        PicturePage picture = PicturePage.open(browser);
        Page page = picture.page();
        picture.send("drop", quarters(400, 400));

        page.locator("#crop-overlay .overlay-corner").first().hover();
        BoundingBox frame = requireNonNull(page.locator("#crop-overlay canvas").boundingBox());
        page.mouse().down();
        page.mouse().move(frame.x + frame.width * 0.6, frame.y + frame.height * 0.6);
        page.mouse().up();
        for (int step = 0; step < 12; step++) {
            page.press("#crop-overlay .overlay-frame", "Shift+ArrowUp");
        }
        page.reload();
        picture.press("I'm stuck");

        assertThat(picture.quartersOf(".key[data-face='1']")).endsWith(GREEN);
        assertThat(picture.quartersOf(".key[data-face='16']")).endsWith(GREEN);
    }

    @Test
    void piecesAreTappedInAndThoseThatLookAlikeMayTradePlaces(Browser browser) {
        PicturePage picture = PicturePage.open(browser);
        Page page = picture.page();
        picture.choose("Choose a picture", quarters(400, 400));
        picture.press("I'm stuck");
        page.waitForSelector(".key .piece");

        // With plain numbers this would be impossible, but 1 and 2 are both red.
        page.keyboard().type("2 1 3 4 5 6 7 8 9 10 11 12 13 14 0 15 ");
        page.click("#solve");

        assertThat(page.locator(".route-summary")).containsText("1 move in 1 slide");
        assertThat(page.locator("#step .piece")).hasCount(1);
    }

    @Test
    void storageFormatOneKeepsItsPictureOnItsGamesAndItsArrangementForTheSolver(Browser browser, Site site)
            throws IOException {
        PlayPage play = new PlayPage(browser.open("/b/1.2.3-4.5.6-0.7.8"));
        Page page = play.page();
        play.keys("D");
        play.awaitSaved();
        keepAsFormatOneDid(page);
        page.navigate(site.url("/"));
        page.waitForCondition(() -> page.evaluate("localStorage['slidewise.format']") != null);
        assertThat(page.locator(".pictured")).hasCount(0);

        site.bean(JdbcClient.class)
                .sql("update games set times = '' where id = ?")
                .param(PlayPage.stored("id", browser, site).get(0))
                .update();
        page.evaluate(
                "Object.keys(localStorage).filter(key => key.includes('.log.')).forEach(key => delete localStorage[key])");
        page.reload();
        PicturePage picture = new PicturePage(page);
        assertThat(page.locator("#game .pictured")).hasAttribute("data-board", "1 2 3/0 5 6/4 7 8");
        assertThat(picture.quartersOf("#picture-bar img")).isEqualTo(COLOURS);

        page.navigate(site.url("/picture"));
        picture.press("I'm stuck");
        assertThat(page.locator("#board .pictured")).hasAttribute("data-board", "1 0/2 3");
        assertThat(page.locator("#board .pictured")).hasAttribute("data-goal", "0 1/2 3");
    }

    @Test
    void aGameKeepsItsPictureThroughManyOthersAndThroughRemove(Browser browser, Site site) throws IOException {
        PicturePage picture = PicturePage.open(browser);
        Page page = picture.page();
        picture.choose("Choose a picture", quarters(400, 400));
        // The player leaves before the play page's script has run.
        page.route(
                "**/play/play.js",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody("")));
        picture.press("Shuffle and play");
        page.waitForSelector("#game .pictured");
        page.unroute("**/play/play.js");

        page.navigate(site.url("/picture"));
        Object kept = page.evaluate("""
                async () => {
                  const scripts = document.querySelector("script[src$='/ui/layout.js']").src;
                  const { keepPicture, pictureUrl } = await import(new URL("pictures.js", scripts));
                  const tokens = [];
                  for (let width = 1; width <= 15; width++) {
                    tokens.push(await keepPicture(Object.assign(document.createElement("canvas"), { width })));
                  }
                  return (await Promise.all(tokens.map(pictureUrl))).filter(Boolean).length;
                }""");
        picture.press("Remove");
        assertThat(picture.control("Choose a picture")).isVisible();
        page.navigate(site.url("/"));

        assertThat(kept).as("pictures that no game shows").isEqualTo(12);
        assertThat(picture.quartersOf("#picture-bar img")).isEqualTo(COLOURS);
    }

    private static void keepAsFormatOneDid(Page page) {
        page.evaluate("""
                encoded => {
                  localStorage.removeItem('slidewise.format');
                  localStorage.setItem('slidewise.picture.image', 'data:image/jpeg;base64,' + encoded);
                  localStorage.setItem('slidewise.picture.settings', JSON.stringify({
                    columns: 2, rows: 2, crop: { left: 0, top: 0, right: 1, bottom: 1 }, square: true,
                    missing: 0, homes: [1, 0, 2, 3], doubtful: [], shown: true, numbers: true, preview: true }));
                }""", Base64.getEncoder().encodeToString(quarters(200, 200)));
    }
}
