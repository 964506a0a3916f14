package dev.rackql.internal.cli.term;

import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Shows a prompt, and returns the reply. */
public interface Prompter extends UnaryOperator<String> {
  /** Gives up once the time has gone, and then returns nothing. A null time has no limit. */
  Optional<String> within(@Nullable Duration time, String prompt);

  @Override
  default String apply(String prompt) {
    return within(null, prompt).orElseThrow();
  }
}
