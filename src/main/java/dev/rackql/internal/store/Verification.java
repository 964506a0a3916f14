package dev.rackql.internal.store;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.store.h2.FileChecksum;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.wordlist.WordList;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads all that a database holds, to find the damage that opening it does not show. */
final class Verification {
  private Verification() {}

  static void run(Storage storage, Snapshot snapshot) {
    checkChecksum(storage);
    readEveryPage(storage, snapshot.admin());
    for (Lexicon lexicon : snapshot.catalog().lexicons()) {
      try {
        checkWords(snapshot.table(lexicon.name()));
      } catch (RuntimeException e) {
        throw changed(storage, lexicon, e);
      }
    }
  }

  static void readEveryPage(Storage storage, Connection connection) {
    try {
      H2.readEveryPage(connection);
    } catch (SQLException | RuntimeException e) {
      throw DamageException.unreadable(storage, e);
    }
  }

  static FailureException changed(Storage storage, Lexicon lexicon, @Nullable Throwable cause) {
    return new DamageException(
        storage.name(), "the lexicon " + lexicon.name() + " is not as it was saved", cause);
  }

  /** Throws if the checksum is wrong. Returns whether the file has one. */
  static boolean checkChecksum(Storage storage) {
    FileChecksum checksum = storage.checksum();
    if (checksum == FileChecksum.BROKEN) {
      throw DamageException.badChecksum(storage.name(), null);
    }
    return checksum == FileChecksum.INTACT;
  }

  /** Checks that the words of the table, and of the graph, have the hash in the catalog. */
  private static void checkWords(WordTable table) {
    List<String> inTable = table.sql().select(WORDS.WORD).from(WORDS).fetch(WORDS.WORD);
    List<String> inGraph = new ArrayList<>();
    table
        .storedDawg()
        .forEach(
            (word, length, rank) -> inGraph.add(table.tiles().text(Arrays.copyOf(word, length))));
    if (!Stream.of(inTable, inGraph)
        .map(words -> WordList.hash(words, table.tiles()))
        .allMatch(table.lexicon().hash()::equals)) {
      throw new IllegalStateException("Its words have changed");
    }
  }
}
