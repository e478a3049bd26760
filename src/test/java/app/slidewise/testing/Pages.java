package app.slidewise.testing;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Route;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Plays on an open page, and looks at it in both themes. */
public final class Pages {

    /** Light comes last, so that the page is left as it was found. */
    private static final List<ColorScheme> THEMES = List.of(ColorScheme.DARK, ColorScheme.LIGHT);

    /** A theme changes nothing but colours, so the other rules are tried in one theme. */
    private static final List<String> COLOUR_RULES = List.of("color-contrast", "link-in-text-block");

    private Pages() {}

    /** Makes moves with the arrow keys, once the page's script has taken the board over. */
    public static void playByKeys(Page page, Route route) {
        page.waitForSelector(".playable[role=application]");
        for (Direction move : route.moves()) {
            page.keyboard()
                    .press("Arrow" + move.letter() + move.name().substring(1).toLowerCase(Locale.ROOT));
        }
    }

    /** Firefox's driver sends no event for a touch, and reports no error, so there the mouse stands in. */
    public static void tap(Locator target) {
        if (BrowserEngine.FIREFOX) {
            target.click();
        } else {
            target.tap();
        }
    }

    /** Firefox's driver would add to what a number field holds. */
    public static void fillNumber(Page page, String selector, String number) {
        page.locator(selector).clear();
        page.fill(selector, number);
    }

    /** Both taps carry their own time stamps, so a busy machine cannot pull them apart. */
    public static void doubleTap(Locator target) {
        if (BrowserEngine.FIREFOX) {
            // Its driver's double click arrives as two single clicks.
            target.click(new Locator.ClickOptions().setTrial(true));
            target.evaluate("""
                    element => {
                      const { x, y, width, height } = element.getBoundingClientRect();
                      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
                      for (const detail of [1, 2]) {
                        document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new MouseEvent('click', { ...at, detail }));
                      }
                    }""");
            return;
        }
        target.tap(new Locator.TapOptions().setTrial(true));
        BoundingBox box = target.boundingBox();
        String finger = "{x: " + (box.x + box.width / 2) + ", y: " + (box.y + box.height / 2) + "}";
        CDPSession device = target.page().context().newCDPSession(target.page());
        // In the past, so that the test's next tap is not taken for a third.
        double seconds = System.currentTimeMillis() / 1000.0 - 1;
        for (int step = 0; step < 4; step++) {
            String touch = step % 2 == 0 ? "touchStart, touchPoints: [" + finger + "]" : "touchEnd, touchPoints: []";
            String event = "{type: " + touch + ", timestamp: " + (seconds + 0.07 * step) + "}";
            device.send(
                    "Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
        }
    }

    /** The addresses that the page asks for from now on, of those that contain a text. */
    public static List<String> requests(Page page, String containing) {
        List<String> addresses = new ArrayList<>();
        page.onRequest(request -> {
            if (request.url().contains(containing)) {
                addresses.add(request.url());
            }
        });
        return addresses;
    }

    /** Asserts that axe finds no violation in the page as it now stands, in either theme. */
    public static void assertAccessible(Page page) {
        page.evaluate(AxeBuilder.getAxeScript());
        for (ColorScheme theme : THEMES) {
            show(page, theme);
            // AxeBuilder.analyze is slower: it loads axe each time, and describes every element that passes.
            Object violations = page.evaluate("""
                    async runOnly => {
                      const { violations } = await axe.run({ resultTypes: ['violations'], ...(runOnly && { runOnly }) });
                      return violations.flatMap(({ id, nodes }) => nodes.map(node => [id, node.html, node.failureSummary]));
                    }""", theme == ColorScheme.DARK ? COLOUR_RULES : null);
            assertThat((List<?>) violations)
                    .as("axe on %s in the %s theme", page.url(), theme)
                    .isEmpty();
        }
    }

    /** Colours that are still fading would be judged by some shade in between. */
    private static void show(Page page, ColorScheme theme) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        // Scripts hear of the new theme only at the next frame.
        page.waitForFunction("""
                () => [...document.querySelectorAll('#theme-switch')].every(button =>
                  button.ariaPressed === String(getComputedStyle(document.documentElement).colorScheme === 'dark'))""");
        page.evaluate("""
                () => {
                  const ending = () => document.getAnimations()
                      .filter(a => a.playState === 'running' && a.effect.getComputedTiming().endTime < Infinity);
                  for (let round = 0; round < 10 && ending().length; round++) ending().forEach(a => a.finish());
                }""");
    }
}
