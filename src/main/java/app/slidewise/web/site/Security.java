package app.slidewise.web.site;

import app.slidewise.web.site.errors.Errors;
import app.slidewise.web.site.errors.Requests;
import app.slidewise.web.site.limits.Admission;
import app.slidewise.web.site.limits.Capacity;
import app.slidewise.web.site.limits.RequestLimits;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.header.writers.CrossOriginOpenerPolicyHeaderWriter.CrossOriginOpenerPolicy;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.web.server.ResponseStatusException;

/** There are no accounts, so security comes down to limits, CSRF tokens on the pages, and headers on everything. */
@Configuration(proxyBeanMethods = false)
class Security {

    /** Picture puzzles show images that never leave the browser, hence {@code blob:} and {@code data:}. */
    private static final String CONTENT_POLICY = String.join(
            "; ",
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src 'self' blob: data:",
            "font-src 'self'",
            "connect-src 'self'",
            "manifest-src 'self'",
            "form-action 'self'",
            "base-uri 'none'",
            "frame-ancestors 'none'");

    /** The longest that browsers keep a cookie. */
    private static final Duration TOKEN_LIFE = Duration.ofDays(400);

    @Bean
    SecurityFilterChain securityFilterChain(
            HttpSecurity http, RequestLimits limits, Capacity capacity, MeterRegistry registry) {
        // After the headers, which a refusal needs too, and before the CSRF check, which reads the body.
        return http.addFilterBefore(new Admission(limits, capacity, registry), CsrfFilter.class)
                .csrf(csrf -> csrf.csrfTokenRepository(tokenInCookie())
                        // The API reads no cookie, so there is no authority for another site to borrow.
                        .ignoringRequestMatchers(Requests::isForApi))
                .exceptionHandling(handling -> handling.accessDeniedHandler(
                        (request, response, denied) -> Errors.send(request, response, missingToken())))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
                        .crossOriginOpenerPolicy(opener -> opener.policy(CrossOriginOpenerPolicy.SAME_ORIGIN))
                        .permissionsPolicyHeader(
                                permissions -> permissions.policy("camera=(), geolocation=(), microphone=()")))
                // Each of these would look up the session, which in a cluster is a query, to find no login in it.
                .securityContext(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .anonymous(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .build();
    }

    /** Timing each filter of each request would cost more than the filters do. */
    @Bean
    SecurityObservationSettings securityObservations() {
        return SecurityObservationSettings.noObservations();
    }

    /** A token in a cookie outlives restarts and sessions, holds on every node, and stores nothing for a crawler. */
    private static CsrfTokenRepository tokenInCookie() {
        CookieCsrfTokenRepository tokens = new CookieCsrfTokenRepository();
        tokens.setCookieCustomizer(cookie -> cookie.sameSite("Lax").maxAge(TOKEN_LIFE));
        return tokens;
    }

    private static ResponseStatusException missingToken() {
        return new ResponseStatusException(
                HttpStatus.FORBIDDEN, "This page is out of date, or cookies are blocked. Reload it and try again.");
    }
}
