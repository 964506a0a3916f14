package dev.rackql.internal.wordlist;

/** Is told what opening a user's file finds out. */
public interface Findings {
  void detected(String fact);

  void warn(String warning);
}
