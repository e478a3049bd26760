package app.slidewise.testing;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Ends a run with one line on the tests that lacked a program. JUnit finds it through META-INF/services. */
public final class SkippedTestsNotice implements TestExecutionListener {

    private final Set<Program> missing = EnumSet.noneOf(Program.class);

    static String reasonFor(Program program) {
        return program.label() + " is not installed";
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        Arrays.stream(Program.values())
                .filter(program -> reasonFor(program).equals(reason))
                .forEach(missing::add);
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        if (!missing.isEmpty()) {
            System.out.printf(
                    "Skipped the tests that need %s. To run them, install what is missing (.ci/run does so on Debian"
                            + " and Ubuntu) or give its path in %s, then run ./mvnw verify again.%n",
                    missing.stream().map(Program::label).collect(joining(" and ")),
                    missing.stream().map(Program::name).collect(joining(" and ")));
        }
    }
}
