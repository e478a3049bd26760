package app.slidewise.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One visitor in a real browser, with cookies and storage of their own. A script's exception, a failed request or a
 * breach of the Content-Security-Policy fails the test, unless the test {@linkplain #expectErrors expects} it.
 */
public final class Browser implements AutoCloseable {

    /** A driver can click a new page before its modules have run. It waits while the target takes no pointer events. */
    private static final String HOLD_CLICKS_UNTIL_SCRIPTS_RUN = """
            {
              const sheet = new CSSStyleSheet();
              sheet.replaceSync("* { pointer-events: none !important }");
              document.adoptedStyleSheets = [sheet];
              addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
            }""";

    private final BrowserEngine engine;
    private final NewContextOptions options =
            new NewContextOptions().setViewportSize(1280, 800).setServiceWorkers(ServiceWorkerPolicy.BLOCK);
    private final List<String> errors = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();
    private @Nullable BrowserContext profile;

    Browser(BrowserEngine engine) {
        this.engine = engine;
    }

    /** Changes the device, before the first page is opened. */
    public Browser with(Consumer<NewContextOptions> change) {
        assertThat(profile).as("a page is open already").isNull();
        change.accept(options);
        return this;
    }

    /** A touch screen 360 px wide. */
    public Browser onPhone() {
        return with(device -> device.setViewportSize(360, 740).setHasTouch(true).setIsMobile(true));
    }

    /** The worker is off otherwise, as it fetches every file again and hides requests from a test's routes. */
    public Browser withServiceWorker() {
        return with(device -> device.setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    }

    public Browser withoutScripts() {
        skipInFirefox("turn scripts off");
        return with(device -> device.setJavaScriptEnabled(false));
    }

    /** Lets the test read what a page has copied. Firefox under a driver needs no permission, and knows of none. */
    public Browser withClipboard() {
        if (!BrowserEngine.FIREFOX) {
            context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        }
        return this;
    }

    /** Skips the rest of a test that needs what Playwright cannot do in a stock Firefox, such as "send touches". */
    public static void skipInFirefox(String ability) {
        assumeFalse(BrowserEngine.FIREFOX, "Firefox's driver cannot " + ability);
    }

    /** Lets pass the errors that contain this text, such as {@code "status of 400"} or {@code "net::ERR_"}. */
    public Browser expectErrors(String containing) {
        expected.add(containing);
        return this;
    }

    /** Opens a path of the shared site in a new tab. */
    public Page open(String path) {
        return open(Site.shared(), path);
    }

    public Page open(Server server, String path) {
        Page page = context().newPage();
        page.navigate(server.url(path));
        return page;
    }

    /** For routes, permissions and cookies. */
    public BrowserContext context() {
        if (profile == null) {
            profile = engine.newProfile(options);
            if (!Boolean.FALSE.equals(options.javaScriptEnabled)) {
                profile.addInitScript(HOLD_CLICKS_UNTIL_SCRIPTS_RUN);
            }
            profile.onWebError(error -> errors.add(error.error()));
            // The browser reports failed requests and policy violations on the console.
            profile.onConsoleMessage(message -> {
                if (message.type().equals("error")) {
                    errors.add(message.text() + " at " + message.location());
                }
            });
        }
        return profile;
    }

    @Override
    public void close() {
        if (profile != null) {
            profile.close();
        }
        assertThat(errors)
                .filteredOn(error -> expected.stream().noneMatch(error::contains))
                .as("errors in the browser")
                .isEmpty();
    }
}
