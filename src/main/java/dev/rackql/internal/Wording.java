package dev.rackql.internal;

import org.jspecify.annotations.Nullable;

/** What one front end calls the fields of a request: an option, a box, a method. */
public interface Wording {
  Wording NONE = field -> null;

  /** Null if its users have no way to set the field. */
  @Nullable String of(String field);
}
