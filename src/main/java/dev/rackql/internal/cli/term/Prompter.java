package dev.rackql.internal.cli.term;

import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Shows a prompt, and returns the reply. */
public interface Prompter extends UnaryOperator<String> {
  /** What has been typed, and whether it was entered before the time ran out. */
  record Reply(String text, boolean isEntered) {}

  /**
   * Waits for a line.
   *
   * @param begun text that the reply starts with, and that may still be changed
   * @param time how long to wait; null for no limit
   */
  Reply ask(String prompt, String begun, @Nullable Duration time);

  /** Gives up once the time has gone, and then returns nothing. */
  default Optional<String> within(Duration time, String prompt) {
    return Optional.of(ask(prompt, "", time)).filter(Reply::isEntered).map(Reply::text);
  }

  @Override
  default String apply(String prompt) {
    return ask(prompt, "", null).text();
  }
}
