package dev.rackql.testing;

import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Marks a test that takes many seconds, as those that kill, race or fill a limit do. CI runs them
 * all, and a plain {@code mvn verify} leaves them out to stay short.
 */
@Retention(RUNTIME)
@Target(METHOD)
@Tag("slow")
@EnabledIfSystemProperty(
    named = "slow",
    matches = "true",
    disabledReason = "It is slow. Give -Dslow to run it, as .ci/run does.")
public @interface Slow {}
