package app.slidewise.web.site.errors;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.testing.Browser;
import app.slidewise.testing.Client;
import app.slidewise.testing.Pages;
import app.slidewise.testing.Reply;
import app.slidewise.testing.SiteTest;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

@SiteTest
class ErrorsTest {
    @Test
    void unknownApiRouteGetsProblemDetailsAndNoCookie(Client client) {
        Reply reply = client.postJson("/api/v1/nothing", "{}");

        assertThat(reply.status()).isEqualTo(404);
        assertThat(reply.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(reply.json().path("detail").asString()).isEqualTo("There is nothing at this address.");
        assertThat(client.cookies()).isEmpty();
    }

    @Test
    void errorPageIsAccessible(Browser browser) {
        Page page = browser.expectErrors("status of 404").open("/nothing");

        assertThat(page.textContent("h1")).isEqualTo("Nothing here");
        Pages.assertAccessible(page);
    }
}
