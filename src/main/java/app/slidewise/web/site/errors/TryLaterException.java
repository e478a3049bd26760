package app.slidewise.web.site.errors;

import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A refusal that waiting will cure. It is answered with its message and a {@code Retry-After} header. */
public final class TryLaterException extends ResponseStatusException {

    private static final long serialVersionUID = 1L;
    private static final Duration WHEN_BUSY = Duration.ofSeconds(2);

    private final Duration wait;

    /** The status is 429 when this client has asked for too much, and 503 when everyone together has. */
    public TryLaterException(HttpStatus status, String message, Duration wait) {
        super(status, message);
        this.wait = wait;
    }

    @Override
    public HttpHeaders getHeaders() {
        long secondsRoundedUp = Math.max(1, wait.plusSeconds(1).minusNanos(1).toSeconds());
        HttpHeaders headers = new HttpHeaders();
        headers.set(HttpHeaders.RETRY_AFTER, Long.toString(secondsRoundedUp));
        return headers;
    }

    public static TryLaterException busy() {
        return new TryLaterException(
                HttpStatus.SERVICE_UNAVAILABLE,
                "Slidewise is very busy just now. Please try again in a few seconds.",
                WHEN_BUSY);
    }
}
