package app.slidewise.bench.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The jar under load, in a process of its own, watched through its Prometheus metrics. */
final class ServerUnderLoad implements AutoCloseable {

    private static final int SECONDS_UNTIL_SPARES_ARE_DROPPED = 9;

    private final int metricsPort = ServerProcess.freePort();
    private final HttpConnection operator = new HttpConnection(metricsPort, "127.0.0.1");
    private final ServerProcess process;

    ServerUnderLoad(List<String> settings) throws IOException, InterruptedException {
        List<String> all = new ArrayList<>(
                List.of("--spring.profiles.include=metrics", "--management.server.port=" + metricsPort));
        all.addAll(settings);
        process = new ServerProcess(ServerProcess.JAR, Path.of("target", "load"), List.of("-Xmx1g"), all);
    }

    HttpConnection connect(String address) {
        return process.connect(address);
    }

    /** Reads the metrics each second until then. The least heap in use is what the collector could not free. */
    String sampleUntil(long nanoTime) throws IOException, InterruptedException {
        double leastHeap = Double.MAX_VALUE;
        String metrics;
        do {
            LoadPhase.sleepUntil(Math.min(nanoTime, System.nanoTime() + TimeUnit.SECONDS.toNanos(1)));
            metrics = metrics();
            leastHeap = Math.min(leastHeap, heapMegabytes(metrics));
        } while (System.nanoTime() < nanoTime);
        return "least heap %4.0f MB (tables %.0f); %4.0f streams; searches: %.0f running, %.0f waiting"
                .formatted(
                        leastHeap,
                        tableMegabytes(metrics),
                        sum(metrics, "slidewise_streams_open"),
                        sum(metrics, "slidewise_queue_running"),
                        sum(metrics, "slidewise_queue_waiting"));
    }

    /** The heap in use after a full collection, apart from tables, which have a budget of their own. */
    double liveMegabytes() throws IOException, InterruptedException {
        TimeUnit.SECONDS.sleep(SECONDS_UNTIL_SPARES_ARE_DROPPED);
        process.collectGarbage();
        String metrics = metrics();
        return heapMegabytes(metrics) - tableMegabytes(metrics);
    }

    @Override
    public void close() {
        process.close();
    }

    private String metrics() throws IOException {
        return operator.send("GET", "/actuator/prometheus", "", "").body();
    }

    private static double heapMegabytes(String metrics) {
        return sum(metrics, "jvm_memory_used_bytes{area=\"heap\"") / (1 << 20);
    }

    private static double tableMegabytes(String metrics) {
        return sum(metrics, "slidewise_tables_memory_bytes") / (1 << 20);
    }

    private static double sum(String metrics, String name) {
        return metrics.lines()
                .filter(line -> line.startsWith(name))
                .map(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .reduce(Double::sum)
                .orElseThrow(() -> new IllegalStateException("The server has no metric " + name));
    }
}
