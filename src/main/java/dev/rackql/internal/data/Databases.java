package dev.rackql.internal.data;

import dev.rackql.internal.Caller;
import dev.rackql.internal.games.play.UnfinishedGames;
import dev.rackql.internal.games.stored.GameWriteHook;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.WriteHook;
import dev.rackql.internal.study.storage.CardWriteHook;
import dev.rackql.internal.wordlist.WordList;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The one place where a database is opened. It registers the hooks that keep cards and games up to
 * date, so no write can miss them.
 */
public final class Databases {
  private static final List<WriteHook> HOOKS =
      List.of(new CardWriteHook(), new GameWriteHook(), new UnfinishedGames.Hook());

  private Databases() {}

  public static Database open(Path file, Caller caller) {
    return open(file, WordList::bundled, caller);
  }

  /** A new file gets these words. */
  public static Database open(Path file, Supplier<WordList> words, Caller caller) {
    return Database.at(file, words, HOOKS, caller);
  }

  public static Database inMemory() {
    return Database.inMemory(WordList::bundled, HOOKS);
  }
}
