package app.slidewise.web.lab;

import app.slidewise.web.site.limits.ClientAddress;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.StandardCharsets;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** A whole trace in one answer: for programs, and as the files that the lab exports. */
@RestController
class TracesController {

    private static final MediaType CSV = new MediaType("text", "csv", StandardCharsets.UTF_8);

    private final Searches searches;

    TracesController(Searches searches) {
        this.searches = searches;
    }

    @Operation(summary = "Run a textbook search, and list its steps")
    @PostMapping("/api/v1/traces")
    TraceResult trace(@RequestBody TraceRequest asked, HttpServletRequest request) {
        return searches.trace(ClientAddress.of(request), asked.read());
    }

    @GetMapping("/lab/trace.json")
    ResponseEntity<TraceResult> json(TraceRequest asked, HttpServletRequest request) {
        TraceResult trace = trace(asked, request);
        return download(trace, "json").contentType(MediaType.APPLICATION_JSON).body(trace);
    }

    @GetMapping("/lab/trace.csv")
    ResponseEntity<String> csv(TraceRequest asked, HttpServletRequest request) {
        TraceResult trace = trace(asked, request);
        return download(trace, "csv").contentType(CSV).body(TraceCsv.of(trace));
    }

    private static ResponseEntity.BodyBuilder download(TraceResult trace, String extension) {
        ContentDisposition file = ContentDisposition.attachment()
                .filename("trace-" + trace.algorithm() + "." + extension)
                .build();
        return ResponseEntity.ok().header(HttpHeaders.CONTENT_DISPOSITION, file.toString());
    }
}
