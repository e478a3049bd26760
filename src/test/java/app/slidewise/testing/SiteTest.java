package app.slidewise.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Lets a class's tests take as parameters the shared {@link Site}, and a new {@link Client} or {@link Browser} that
 * visits it. Each parameter is a different visitor.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith({SiteExtension.class, ProgramCondition.class})
public @interface SiteTest {}
