package app.slidewise.testing;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Route;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.CheckedNode;
import com.deque.html.axecore.results.Rule;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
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

    /** Asserts that axe finds no violation in the page as it now stands, in either theme. */
    public static void assertAccessible(Page page) {
        for (ColorScheme theme : THEMES) {
            show(page, theme);
            // The other mode opens a second tab, which only pages with frames need.
            AxeBuilder axe = new AxeBuilder(page).setLegacyMode(true);
            List<Rule> violations = (theme == ColorScheme.DARK ? axe.withRules(COLOUR_RULES) : axe)
                    .analyze()
                    .getViolations();
            assertThat(violations.stream()
                            .flatMap(rule -> rule.getNodes().stream().map(node -> describe(rule, node))))
                    .as("axe on %s in the %s theme", page.url(), theme)
                    .isEmpty();
        }
    }

    /** Colours that are still fading would be judged by some shade in between. */
    private static void show(Page page, ColorScheme theme) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        page.evaluate("""
                () => {
                  const ending = () => document.getAnimations()
                      .filter(a => a.playState === 'running' && a.effect.getComputedTiming().endTime < Infinity);
                  for (let round = 0; round < 10 && ending().length; round++) ending().forEach(a => a.finish());
                }""");
    }

    private static String describe(Rule rule, CheckedNode node) {
        return rule.getId() + ": " + node.getHtml() + "\n" + node.getFailureSummary() + "\n";
    }
}
