package app.slidewise.testing;

import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a {@link SiteTest} its parameters. JUnit closes what is in a store when the test, or the run, ends. */
final class SiteExtension implements ParameterResolver {

    private static final Namespace OURS = Namespace.create(SiteExtension.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return Set.of(Site.class, Client.class, Browser.class)
                .contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        if (type != Browser.class) {
            return type == Site.class ? Site.shared() : Site.shared().client();
        }
        BrowserEngine engine = context.getRoot()
                .getStore(OURS)
                .getOrComputeIfAbsent("engine", key -> new BrowserEngine(), BrowserEngine.class);
        Browser browser = new Browser(engine);
        context.getStore(OURS).put(browser, browser);
        return browser;
    }
}
