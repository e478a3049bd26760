package app.slidewise.cli;

import app.slidewise.puzzle.board.BadInputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point of the commands. */
@Command(
        name = "slidewise",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        versionProvider = Cli.Version.class,
        description = "Sliding-tile puzzles. With no command, serves the site on 127.0.0.1:8080.")
public final class Cli {

    private Cli() {}

    /** Whether these arguments are for a command. The server's own options all have the form {@code --name=value}. */
    public static boolean handles(String... args) {
        return args.length > 0 && (!args[0].startsWith("-") || args[0].matches("-h|--help|-V|--version"));
    }

    /** Runs a command on the standard streams, and gives its exit code. */
    public static int run(String... args) {
        return run(Terminal.system(), args);
    }

    static int run(Terminal terminal, String... args) {
        return new CommandLine(new Cli())
                .addSubcommand(new SolveCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new GuideCommand(terminal))
                .addSubcommand(new ScanCommand(terminal))
                .addSubcommand(new GenerateCommand(terminal))
                .addSubcommand(new BenchCommand(terminal))
                .addSubcommand(new HelpCommand())
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExecutionExceptionHandler(Cli::report)
                .execute(args);
    }

    private static int report(Exception fault, CommandLine command, ParseResult parsed) throws Exception {
        if (!(fault instanceof BadInputException || fault instanceof UncheckedIOException)) {
            throw fault;
        }
        command.getErr().println("slidewise: " + fault.getMessage());
        return fault instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Cli.class.getPackage().getImplementationVersion();
            return new String[] {"Slidewise " + (version == null ? "(not packaged)" : version)};
        }
    }
}
