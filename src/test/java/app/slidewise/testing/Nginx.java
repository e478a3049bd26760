package app.slidewise.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real nginx on loopback, set up by the lines that docs/operations.md shows. */
public final class Nginx implements Server, AutoCloseable {

    public static final String PREFIX = "/puzzle";

    private final int port = SiteProcess.freePort();
    private final Process process;

    /** The site must serve under {@link #PREFIX}. */
    public Nginx(Server site) throws IOException {
        Path program = Program.NGINX.path();
        Path folder = Files.createTempDirectory(TestFolders.named("test-data"), "nginx");
        String manual = Files.readString(Path.of("docs", "operations.md"));
        String lines = manual.replaceFirst("(?s).*```nginx(.*?)```.*", "$1");
        String settings = """
                daemon off;
                master_process off;
                pid nginx.pid;
                events {}
                http {
                    access_log off;
                    client_body_temp_path body;
                    proxy_temp_path proxy;
                    fastcgi_temp_path fastcgi;
                    uwsgi_temp_path uwsgi;
                    scgi_temp_path scgi;
                    server {
                        listen 127.0.0.1:%d;
                        %s
                    }
                }
                """.formatted(port, lines.replace("http://127.0.0.1:8080", site.url("")));
        Files.writeString(folder.resolve("nginx.conf"), settings);
        process = new ProcessBuilder(program.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr")
                .redirectError(folder.resolve("error.log").toFile())
                .start();
        Jobs.patiently()
                .failFast("nginx ended; see " + folder, () -> !process.isAlive())
                .ignoreException(UncheckedIOException.class)
                .until(() -> client().get("/readyz").status() == 200);
    }

    @Override
    public String url(String path) {
        return "http://127.0.0.1:" + port + PREFIX + path;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
