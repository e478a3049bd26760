package app.slidewise.web.site.view;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.testing.Browser;
import app.slidewise.testing.SiteTest;
import com.microsoft.playwright.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SiteTest
class StaticFilesTest {

    @Test
    void allThatAPageLoadsIsFingerprintedAndCompressed(Browser browser) {
        List<Response> files = new ArrayList<>();
        browser.context().onResponse(response -> {
            if (response.url().matches(".*\\.(js|css)")) {
                files.add(response);
            }
        });

        browser.open("/");

        // No template names rules.js: it comes by an import.
        assertThat(files).anyMatch(file -> file.url().endsWith("/js/site/rules.js"));
        assertThat(files).allSatisfy(file -> {
            assertThat(file.url()).containsPattern("/[0-9a-f]{10}/(js|css)/|/webjars/[^/]+/\\d+\\.");
            assertThat(file.headers().get("cache-control")).contains("max-age=31536000", "immutable");
            if (file.body().length > 1024) {
                assertThat(file.headers()).containsEntry("content-encoding", "gzip");
            }
        });
    }

    @Test
    void theFingerprintFollowsTheContents(@TempDir Path folder) throws IOException {
        Path module = Files.createDirectory(folder.resolve("js")).resolve("module.js");
        String location = folder.toUri().toString();
        Files.writeString(module, "one");
        String first = StaticFiles.fingerprint(location);

        Files.writeString(module, "two");
        assertThat(StaticFiles.fingerprint(location)).isNotEqualTo(first);
        Files.writeString(module, "one");
        assertThat(StaticFiles.fingerprint(location)).isEqualTo(first);
    }
}
