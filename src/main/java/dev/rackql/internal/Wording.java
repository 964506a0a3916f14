package dev.rackql.internal;

import org.jspecify.annotations.Nullable;

/** How one front end names the fields and commands that a {@link Message} mentions. */
public interface Wording {
  Wording NONE = field -> null;

  /** Names a field as an option, a box or a method. Null if users here cannot set it. */
  @Nullable String of(String field);

  /** Names the way to do what a command line does. Null if users here have none. */
  default @Nullable String command(Message line) {
    return null;
  }
}
