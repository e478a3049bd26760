package app.slidewise.web.site.sse;

import static app.slidewise.testing.Jobs.patiently;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.servlet.context.AnnotationConfigServletWebServerApplicationContext;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** A bare Tomcat, since a real job's events are too small to fill the network's buffers quickly. */
class EventStreamsTest {

    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final EventStreams streams = new EventStreams(new StreamSettings(1, 1), metrics);
    private final AtomicBoolean closed = new AtomicBoolean();

    @Test
    void aStreamThatIsNeverReadIsClosedAndFreesItsPlace() throws IOException {
        try (var server = startServer();
                Socket reader = new Socket(
                        InetAddress.getLoopbackAddress(), server.getWebServer().getPort())) {
            reader.getOutputStream().write("GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(reader.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");

            patiently().untilTrue(closed);

            assertThat(metrics.get("slidewise.streams.open").gauge().value()).isZero();
        }
    }

    private AnnotationConfigServletWebServerApplicationContext startServer() {
        TomcatServletWebServerFactory tomcat = new TomcatServletWebServerFactory(0);
        tomcat.setAddress(InetAddress.getLoopbackAddress());
        // Tomcat gives a write as long as server.tomcat.connection-timeout.
        tomcat.addConnectorCustomizers(connector -> connector.setProperty("connectionTimeout", "1000"));
        var server = new AnnotationConfigServletWebServerApplicationContext();
        server.registerBean(TomcatServletWebServerFactory.class, () -> tomcat);
        server.registerBean(DispatcherServlet.class, () -> new DispatcherServlet(server));
        server.getBeanFactory().registerSingleton("streams", streams);
        server.getBeanFactory().registerSingleton("events", new EndlessEvents());
        server.refresh();
        return server;
    }

    /** An inner class, which the real site's component scan passes over. */
    @RestController
    class EndlessEvents {

        @GetMapping("/events")
        ResponseEntity<SseEmitter> events() {
            String megabytes = "x".repeat(4 << 20);
            return streams.open(
                    "reader", Object::new, news -> new StreamEvent(megabytes, false), () -> closed.set(true));
        }
    }
}
