package dev.rackql.internal.input;

/** Is told what opening a user's file finds out. */
public interface Findings {
  void detected(String fact);

  void warn(String warning);
}
