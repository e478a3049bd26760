package app.slidewise.feature.solve;

import static app.slidewise.feature.solve.SolverPages.answerScans;
import static app.slidewise.feature.solve.SolverPages.board;
import static app.slidewise.feature.solve.SolverPages.scan;
import static app.slidewise.feature.solve.SolverPages.swap;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.testing.Browser;
import app.slidewise.testing.Pages;
import app.slidewise.testing.Site;
import app.slidewise.testing.SiteTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The page's side of a scan. Only the first test has the server read an image; the rest choose its answer. */
@SiteTest
class PhotoBrowserTest {

    @Test
    void aSureReadingGoesStraightToItsFirstStepBesideItsPhoto(Browser browser) {
        Page page = browser.onPhone().open("/solve?board=8.6.7-2.5.4-3.0.1");
        byte[] screenshot = page.screenshot();
        page.navigate(Site.shared().url("/solve"));
        assertThat(page.locator("#sources")).containsText("A photo is sent to us");

        assertThat(page.waitForFileChooser(() -> page.click("[data-choose=camera]"))
                        .element()
                        .getAttribute("capture"))
                .isEqualTo("environment");
        page.setInputFiles("#photo-file", new FilePayload("IMG_1.HEIC", "image/heic", new byte[] {1}));
        assertThat(page.locator("#problem")).containsText("cannot open a HEIC photo");

        choose(page, screenshot);

        assertThat(page.locator("#step-count")).hasText("Step 1 of 31");
        assertThat(board(page)).hasAttribute("data-board", "8 6 7/2 5 4/3 0 1");
        assertThat(page.locator("#seen > img")).isVisible();
        page.click("text=Not my board?");
        assertThat(SolverPages.headline(page)).hasText("Is this your puzzle?");
        assertThat(page.locator("#seen > img")).isVisible();
        page.navigate(Site.shared().url("/solve?board=1.2.3-4.5.6-7.0.8"));
        assertThat(page.locator("#board .live")).isVisible();
        assertThat(page.locator("#seen")).isHidden();
    }

    @Test
    void withNoBoardFoundTheCornersAreMarkedAndThenDoubtsAndAnotherBoardAreOffered(Browser browser) {
        Page page = browser.expectErrors("422").open("/solve");
        answerScans(page, 422, "{\"detail\": \"no puzzle was found\"}");
        choose(page, page.screenshot());
        assertThat(page.locator("#problem")).hasText("No puzzle was found.");
        Pages.assertAccessible(page);

        answerScans(page, 200, scan("numbers", "2 1 3/4 0 5", "[0, 1, 2]", scan("numbers", "1 2 3/0 4 5", "[]", "")));
        page.selectOption("#photo-size", "3x2");
        page.evaluate("""
                const send = fetch;
                window.fetch = (url, options) => {
                  sessionStorage.sent = options.body.get('size') + ' ' + options.body.get('corners');
                  return send(url, options);
                }; null""");
        page.click("#read-again");

        assertThat(page.locator("#doubts span")).hasText("We are not sure of 2, 1 and 3.");
        assertThat(page.evaluate("sessionStorage.sent")).isEqualTo("3x2 192,120,1088,120,1088,680,192,680");
        swap(page, 1, 2);
        assertThat(board(page)).hasAttribute("data-board", "1 2 3/4 0 5");
        swap(page, 1, 2);
        assertThat(board(page)).hasAttribute("data-board", "2 1 3/4 0 5");
        assertThat(page.locator("[data-mark]")).hasText("3");
        page.click("text=They are right");
        page.reload();
        assertThat(page.locator("#seen > img")).isVisible();
        assertThat(page.locator("[data-mark]")).hasCount(0);
        page.click("#other-board");
        assertThat(board(page)).hasAttribute("data-board", "1 2 3/0 4 5");
    }

    @Test
    void aRebuiltPictureIsMendedAndItsPiecesShowInTheSteps(Browser browser) {
        Page page = browser.open("/solve");
        answerScans(page, 200, scan("jigsaw", "3 2 1/5 0 4", "[]", ""));
        choose(page, page.screenshot());

        // The pieces 1 2 3/4 5 _ become 3 1 2/_ 4 5, then 3 2 1/_ 4 5, then 3 2 1/5 4 _.
        page.click("[data-shift=across]");
        for (int tile : new int[] {1, 2, 5, 0}) {
            page.click("#rebuilt-board [data-tile='" + tile + "']");
        }
        page.click("#confirm-picture");
        page.click("text=Not my board?");
        page.click("#photo-notes #mend");
        assertThat(page.locator("#rebuilt-board .board")).hasAttribute("data-board", "3 2 1/5 4 0");
        page.click("#confirm-picture");
        page.click(".goal-line");
        assertThat(page.locator(".goal-picture .pictured")).isVisible();
        assertThat(page.locator("[name=towards]")).hasCount(0);
        page.keyboard().press("Escape");
        page.click("#solve");

        assertThat(page.locator(".route-summary")).containsText("1 move in 1 slide.");
        assertThat(page.locator("#board .pictured.unnumbered")).isVisible();
        assertThat(page.locator("#step .piece")).hasCount(1);
        page.click("[data-opens=options-sheet]");
        page.check("[name=numbers]");
        assertThat(page.locator("#board .pictured:not(.unnumbered)")).isVisible();
    }

    @Test
    void anOpenGapHomeIsAskedBeforeAnyVerdict(Browser browser) {
        Page page = browser.onPhone().open("/solve");
        String choices = """
                {"gapChoices": [{"home": 5, "board": "2 1 3/4 0 5", "goal": "1 2 3/4 5 0"},
                                {"home": 0, "board": "3 1 2/4 0 5", "goal": "0 1 2/3 4 5"}],""";
        answerScans(page, 200, choices + scan("jigsaw", "2 1 3/4 0 5", "[]", "").substring(1));
        choose(page, page.screenshot());

        assertThat(page.locator("#rebuilt-help")).containsText("more than one way");
        assertThat(page.locator("#gap-choices [aria-pressed=true]"))
                .hasAttribute("aria-label", "Gap in row 2, column 3.");
        assertThat(page.locator("#solver-steps [href]")).hasCount(0);
        Pages.assertAccessible(page);
        page.getByLabel("Gap in row 1, column 1.").click();
        assertThat(page.locator("#rebuilt-board .board")).hasAttribute("data-board", "0 1 3/2 4 5");
        page.reload();
        assertThat(page.locator("#gap-choices [aria-pressed=true]"))
                .hasAttribute("aria-label", "Gap in row 1, column 1.");
        page.click("#confirm-picture");

        assertThat(page.locator("#step-count")).hasText("Step 1 of 2");
        assertThat(board(page)).hasAttribute("data-goal", "0 1 2/3 4 5");
        assertThat(page.locator("#finished img")).isVisible();
    }

    @Test
    void anotherLanguageKeepsThePhoto(Browser browser) {
        Page page = browser.open("/solve");
        answerScans(page, 200, scan("jigsaw", "2 1 3/4 0 5", "[]", ""));
        choose(page, page.screenshot());
        assertThat(page.locator("#rebuilt-board .board")).isVisible();

        page.click("#preferences summary");
        page.click("#preferences [lang=de]");

        assertThat(page.locator("#rebuilt-title")).hasText("Ist das das fertige Bild?");
        assertThat(page.locator("#rebuilt-board .board")).isVisible();
    }

    @Test
    void aWorksheetsSecondGridIsOfferedAsTheGoal(Browser browser) {
        Page page = browser.open("/solve");
        answerScans(page, 200, scan("numbers", "2 1 3/4 0 5", "[]", scan("numbers", "2 1 3/0 4 5", "[]", "")));
        choose(page, page.screenshot());

        assertThat(page.locator("#other-goal .board")).hasAttribute("data-board", "2 1 3/0 4 5");
        Pages.assertAccessible(page);
        page.dblclick("text=Use it as the goal", new Page.DblclickOptions().setDelay(100));

        assertThat(board(page)).hasAttribute("data-goal", "2 1 3/0 4 5");
        assertThat(page.locator("#other-goal")).isHidden();
        page.click("#solve");
        assertThat(page.locator("#step-count")).hasText("Step 1 of 1");
    }

    @Test
    void aPictureThatWasConfirmedIsRecognisedInAScreenshotPastedOnALaterStep(Browser browser) {
        Page page = browser.open("/solve");
        String paste = """
                async tiles => {
                  const picture = new Image();
                  picture.src = '/gallery/windmill.svg';
                  await picture.decode();
                  const [whole, shot] = [new OffscreenCanvas(480, 500), new OffscreenCanvas(900, 700)];
                  whole.getContext('2d').drawImage(picture, 0, 0, 480, 500);
                  const corner = cell => [cell % 3 * 160, Math.floor(cell / 3) * 250, 160, 250];
                  const pen = shot.getContext('2d');
                  pen.translate(400, 150);
                  [...tiles].forEach((tile, cell) => +tile && pen.drawImage(whole, ...corner(tile - 1), ...corner(cell)));
                  const clipboardData = new DataTransfer();
                  clipboardData.items.add(new File([await shot.convertToBlob()], 'image.png', { type: 'image/png' }));
                  document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
                }""";
        answerScans(page, 200, scan("jigsaw", "1 2 3/0 4 5", "[]", ""));
        page.waitForSelector(".key");
        page.evaluate(paste, "123045");
        page.click("#confirm-picture");
        assertThat(page.locator("#step-count")).hasText("Step 1 of 2");

        // This time the server fits the pieces together wrongly.
        answerScans(page, 200, scan("jigsaw", "0 5 4/3 2 1", "[]", ""));
        page.evaluate(paste, "013425");
        assertThat(page.locator("#step-count")).hasText("Step 1 of 3");
        assertThat(board(page)).hasAttribute("data-board", "0 1 3/4 2 5");
        page.click("text=Not my board?");
        page.click("#photo-notes #mend");
        assertThat(page.locator("#rebuilt-board .board")).hasAttribute("data-board", "5 2 4/3 1 0");
    }

    @Test
    void aFinishedPictureIsShownCanBeRemovedAndDoesNotPassToTheNextPhoto(Browser browser) {
        Page page = browser.expectErrors("422").open("/solve");
        FilePayload image = new FilePayload("shot.png", "image/png", page.screenshot());
        List<Boolean> withPicture = new ArrayList<>();
        page.exposeFunction("sent", sent -> withPicture.add((Boolean) sent[0]));
        page.evaluate("""
                const send = fetch;
                window.fetch = async (url, options) => (await sent(options.body.has('picture')), send(url, options));
                null""");
        answerScans(page, 422, "{\"detail\": \"no puzzle was found\"}");
        Consumer<String> upload = chooser -> {
            page.waitForResponse(SolverPages.SCANS, () -> page.setInputFiles(chooser, image));
            assertThat(page.locator("#corners")).isVisible();
        };

        upload.accept("#photo-file");
        upload.accept("#finished-file");
        page.click("#remove-finished");
        page.waitForResponse(SolverPages.SCANS, () -> page.click("#read-again"));
        upload.accept("#finished-file");
        assertThat(page.locator("#attached-finished")).isVisible();
        upload.accept("#photo-file");

        assertThat(page.locator("#attached-finished")).isHidden();
        assertThat(withPicture).containsExactly(false, true, false, true, false);
    }

    private static void choose(Page page, byte[] image) {
        page.waitForSelector(".key");
        page.waitForFileChooser(() -> page.click("#sources [data-choose=photo]:visible"))
                .setFiles(new FilePayload("shot.png", "image/png", image));
    }
}
