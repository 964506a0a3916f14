package dev.rackql.internal.study;

import dev.rackql.internal.Progress;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.wordlist.WordList;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The one place where a database is opened, so that no write goes past the cards. */
public final class Databases {
  private Databases() {}

  public static Database open(Path file, Progress progress) {
    return open(file, WordList::bundled, progress);
  }

  /** A new file gets these words. */
  public static Database open(Path file, Supplier<WordList> words, Progress progress) {
    return Database.at(file, words, new CardUpkeep(), progress);
  }

  public static Database inMemory() {
    return Database.inMemory(WordList::bundled, new CardUpkeep());
  }
}
