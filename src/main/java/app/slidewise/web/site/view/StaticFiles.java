package app.slidewise.web.site.view;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.ResourceResolver;
import org.springframework.web.servlet.resource.ResourceResolverChain;

/**
 * Serves scripts and styles under one fingerprint of them all, as in {@code /3fa85f6457/js/site/board.js}, to be cached
 * for good. With a fingerprint in each file's name, a module's relative imports would have none; in a leading folder
 * they inherit it, and no bundler is needed.
 */
@Configuration(proxyBeanMethods = false)
class StaticFiles implements WebMvcConfigurer {

    private static final String FOLDER = "classpath:/static/";
    private static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final String fingerprint;

    StaticFiles() throws IOException {
        fingerprint = fingerprint(FOLDER);
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry handlers) {
        handlers.addResourceHandler("/" + fingerprint + "/**")
                .addResourceLocations(FOLDER)
                .setCacheControl(FOR_GOOD)
                .resourceChain(true);
        // The chain adds a library's version to its links.
        handlers.addResourceHandler("/webjars/**")
                .addResourceLocations("classpath:/META-INF/resources/webjars/")
                .setCacheControl(FOR_GOOD)
                .resourceChain(true);
        // This one adds the fingerprint to the links in templates, and serves whoever asks without it.
        handlers.addResourceHandler("/**")
                .addResourceLocations(FOLDER)
                .setCacheControl(CacheControl.noCache())
                .resourceChain(true)
                .addResolver(new Fingerprinting());
    }

    /** Every link on a page comes here, and most are to pages: those are passed over without a search of the jar. */
    private final class Fingerprinting implements ResourceResolver {

        @Override
        public @Nullable String resolveUrlPath(
                String path, List<? extends Resource> folders, ResourceResolverChain chain) {
            boolean isFile = path.startsWith("js/") || path.startsWith("css/") || path.equals("favicon.svg");
            return isFile ? fingerprint + "/" + path : null;
        }

        @Override
        public @Nullable Resource resolveResource(
                @Nullable HttpServletRequest request,
                String path,
                List<? extends Resource> folders,
                ResourceResolverChain chain) {
            return chain.resolveResource(request, path, folders);
        }
    }

    /** Depends on contents alone, so every node that runs one build agrees on it. */
    static String fingerprint(String folder) throws IOException {
        List<String> digests = new ArrayList<>();
        for (Resource file : new PathMatchingResourcePatternResolver().getResources(folder + "**/*.*")) {
            try (InputStream content = file.getInputStream()) {
                digests.add(file.getFilename() + DigestUtils.md5DigestAsHex(content));
            }
        }
        Collections.sort(digests);
        return DigestUtils.md5DigestAsHex(digests.toString().getBytes(StandardCharsets.UTF_8))
                .substring(0, 10);
    }
}
