package dev.rackql.internal.query;

import java.util.Locale;

/** A filter or a setting of a search. Every front end offers it under the same name. */
public interface FindOption {
  String name();

  /** What its argument is called. Empty if it is only on or off. */
  String label();

  String help();

  /** Whether it may be given many times. If not, the last one counts. */
  default boolean addsUp() {
    return false;
  }

  /** The field's name, as users type it. */
  default String field() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
