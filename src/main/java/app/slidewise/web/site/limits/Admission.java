package app.slidewise.web.site.limits;

import app.slidewise.service.jobs.BusyException;
import app.slidewise.web.site.errors.Errors;
import app.slidewise.web.site.errors.Problems;
import app.slidewise.web.site.errors.Requests;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.springframework.util.StringUtils;
import org.springframework.util.unit.DataSize;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.server.ResponseStatusException;

/** Refuses a request that is beyond the {@link RequestLimits}, before its body is read or any work is done for it. */
public final class Admission extends OncePerRequestFilter {

    /** A body counts as one more request for each so many bytes. */
    private static final int BYTES_PER_REQUEST = 16 << 10;

    /** Text takes many times its size while it is decoded and split, so large bodies share this part of the heap. */
    private static final int HEAP_PER_BODY_BYTE = 32;

    private final RequestLimits limits;
    private final Capacity capacity;
    private final MeterRegistry registry;
    private final RateLimiter requests;
    private final RateLimiter sessions;
    private final Semaphore roomForBodies;

    public Admission(RequestLimits limits, Capacity capacity, MeterRegistry registry) {
        this.limits = limits;
        this.capacity = capacity;
        this.registry = registry;
        requests = new RateLimiter(
                limits.perSecond(),
                limits.burst(),
                "Your address is sending requests too fast. Please try again in a moment.");
        sessions = new RateLimiter(
                limits.newSessionsPerSecond(),
                limits.newSessionsBurst(),
                "Too many new players have come from your address. Please try again in a moment.");
        long share = Runtime.getRuntime().maxMemory() / HEAP_PER_BODY_BYTE;
        roomForBodies =
                new Semaphore(weight(Math.max(share, limits.largestUpload().toBytes())));
        Gauge.builder("slidewise.requests.waiting", capacity::requestsWaitingForAThread)
                .register(registry);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String client = ClientAddress.of(request);
        DataSize largest = StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/")
                ? limits.largestUpload()
                : limits.largestBody();
        int weight = weight(request.getContentLengthLong());
        try {
            if (request.getContentLengthLong() > largest.toBytes()) {
                throw Problems.tooLarge(largest);
            }
            requests.spend(client, 1L + weight);
            if (overloaded(request) || !roomForBodies.tryAcquire(weight)) {
                throw BusyException.serverFull();
            }
        } catch (ResponseStatusException refusal) {
            String status = Integer.toString(refusal.getStatusCode().value());
            registry.counter("slidewise.requests.refused", "status", status).increment();
            Errors.send(request, response, refusal);
            return;
        }
        try {
            chain.doFilter(new LimitedRequest(request, largest, () -> sessions.spend(client, 1)), response);
        } finally {
            roomForBodies.release(weight);
        }
    }

    /** Refusing is far quicker than serving, so it drains the queue. A busy node must still pass its health check. */
    private boolean overloaded(HttpServletRequest request) {
        return capacity.requestsWaitingForAThread() > limits.mostWaiting() && !Requests.isForOperator(request);
    }

    private static int weight(long bytes) {
        return (int) (Math.max(0, bytes) / BYTES_PER_REQUEST);
    }
}
