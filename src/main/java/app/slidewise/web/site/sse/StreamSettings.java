package app.slidewise.web.site.sse;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Limits on the server-sent event streams that are open on this node.
 *
 * @param most streams of everyone together; 0 means one for each megabyte of heap, up to 2000, since each holds about
 *     200 KB of the web server's buffers
 * @param mostPerAddress streams of one address
 */
@ConfigurationProperties("slidewise.streams")
record StreamSettings(
        @DefaultValue("0") int most, @DefaultValue("600") int mostPerAddress) {

    StreamSettings {
        if (most == 0) {
            most = (int) Math.min(2000, Runtime.getRuntime().maxMemory() >> 20);
        }
    }
}
