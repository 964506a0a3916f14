package dev.rackql.testing;

import dev.rackql.internal.wordlist.WordList;

/** The bundled list, read once for all the tests of a process. */
public final class English {
  public static final WordList LIST = WordList.bundled();

  private English() {}
}
