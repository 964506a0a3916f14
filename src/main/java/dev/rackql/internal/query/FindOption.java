package dev.rackql.internal.query;

import java.util.Locale;

/** What a search takes beside its rack. Every front end offers it under the same name. */
public interface FindOption {
  String name();

  /** What its argument is called. Empty if it is only on or off. */
  String label();

  String help();

  /** Whether it may be given many times. Else the last one counts. */
  default boolean addsUp() {
    return false;
  }

  /** The field's name, as users type it. */
  default String field() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
