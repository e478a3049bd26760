import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The jar under load, in a process of its own, watched through its Prometheus metrics. */
final class ServerUnderLoad implements AutoCloseable {

    /** Tables stay here from run to run; the database does not. */
    private static final Path DATA = Path.of("target", "load", "data");

    static final Path LOG = Path.of("target", "load", "server.log");

    private final int port = freePort();
    private final int metricsPort = freePort();
    private final HttpConnection operator = new HttpConnection(metricsPort, "127.0.0.1");
    private final Process process;

    ServerUnderLoad(List<String> settings) throws IOException, InterruptedException {
        Files.createDirectories(DATA);
        for (String suffix : List.of("", "-wal", "-shm")) {
            Files.deleteIfExists(DATA.resolve("slidewise.db" + suffix));
        }
        List<String> command = new ArrayList<>(List.of(
                tool("java"),
                "-Xmx1g",
                "-jar",
                "target/slidewise.jar",
                "--slidewise.data-dir=" + DATA,
                "--server.port=" + port,
                "--slidewise.trusted-proxies=127.0.0.1/32",
                "--spring.profiles.include=metrics",
                "--management.server.port=" + metricsPort));
        command.addAll(settings);
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(LOG.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        awaitReady();
    }

    HttpConnection connect(String address) {
        return new HttpConnection(port, address);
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

    /** The processor time that the whole server has used so far, its compiler and collector included. */
    double processorMillis() {
        return process.info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** The heap in use after a full collection, apart from tables, which have a budget of their own. */
    double liveMegabytes() throws IOException, InterruptedException {
        new ProcessBuilder(tool("jcmd"), Long.toString(process.pid()), "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        String metrics = metrics();
        return heapMegabytes(metrics) - tableMegabytes(metrics);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private void awaitReady() throws IOException, InterruptedException {
        try (HttpConnection probe = connect("127.0.0.1")) {
            for (int tries = 0; tries < 600 && process.isAlive(); tries++) {
                try {
                    if (probe.send("GET", "/readyz", "", "").status() == 200) {
                        return;
                    }
                } catch (IOException notListeningYet) {
                    // Try again.
                }
                Thread.sleep(200);
            }
        }
        throw new IOException("The server did not start; see " + LOG);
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

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
