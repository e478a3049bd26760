package app.slidewise.testing;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Skips what lacks its program, and the browser tests in the quick run. Under {@code CI=true} a missing program skips
 * nothing, so its tests fail.
 */
final class ProgramCondition implements ExecutionCondition {

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        Optional<Program> needed = AnnotationSupport.findAnnotation(context.getElement(), Needs.class)
                .map(Needs::value)
                .or(() -> Optional.of(BrowserEngine.PROGRAM).filter(browser -> takesBrowser(context)));
        if (needed.isPresent() && Boolean.getBoolean("slidewise.quick-tests")) {
            return ConditionEvaluationResult.disabled("left out of the quick run");
        }
        return needed.filter(program -> program.find().isEmpty() && !"true".equals(System.getenv("CI")))
                .map(program -> ConditionEvaluationResult.disabled(SkippedTestsNotice.reasonFor(program)))
                .orElse(ConditionEvaluationResult.enabled("nothing is missing"));
    }

    /** A class needs a browser when its set-up takes one. */
    private static boolean takesBrowser(ExtensionContext context) {
        Class<?> type = context.getRequiredTestClass();
        Stream<? extends Executable> methods = context.getTestMethod().isPresent()
                ? context.getTestMethod().stream()
                : Stream.concat(
                        Arrays.stream(type.getDeclaredConstructors()),
                        Arrays.stream(type.getDeclaredMethods()).filter(ProgramCondition::isSetUp));
        return methods.anyMatch(method -> List.of(method.getParameterTypes()).contains(Browser.class));
    }

    private static boolean isSetUp(Method method) {
        return method.isAnnotationPresent(BeforeEach.class) || method.isAnnotationPresent(BeforeAll.class);
    }
}
