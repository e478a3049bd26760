package app.slidewise.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** What a command takes from its surroundings. Results go to {@code out}, and all else to {@code err}. */
record Terminal(InputStream in, OutputStream out, PrintStream err, Path dataFolder) {

    static Terminal system() {
        String chosen = System.getenv("SLIDEWISE_DATA_DIR");
        Path dataFolder = chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".slidewise")
                : Path.of(chosen);
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, dataFolder);
    }

    Path tablesFolder() {
        return dataFolder.resolve("tables");
    }

    void print(String line) {
        write(line.concat(System.lineSeparator()));
    }

    /** Prints in one unbuffered write. Unlike {@code System.out} it fails when the reader has gone. */
    void write(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the results: " + e.getMessage(), e);
        }
    }
}
