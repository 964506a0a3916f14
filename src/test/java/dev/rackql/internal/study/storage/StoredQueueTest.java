package dev.rackql.internal.study.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.StudyDays;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredQueueTest {
  @TempDir Path folder;

  /** Reads the queue, and compares it with one that is made from every card. */
  private static List<QueueEntry> checked(Database database) {
    return database.read(
        snapshot -> {
          WordTable words = snapshot.table(null);
          var tables = new StudyTables(words.publicSql());
          StudyDays days = tables.schedule().days();
          List<QueueEntry> queue = StoredQueue.of(words, days);
          assertThat(queue)
              .isEqualTo(
                  tables.cardsIn(words.lexicon().name()).values().stream()
                      .map(card -> QueueEntry.of(card, days))
                      .toList());
          return queue;
        });
  }

  @Test
  void afterAnyWriteOnlyTheChangedPagesAreReadAndTheQueueIsRight() throws IOException {
    String[] words =
        Files.readAllLines(Path.of("wordlists/english.txt")).stream()
            .filter(word -> word.length() == 3)
            .toArray(String[]::new);
    TestDb db = TestDb.small(folder).withLexicon("english", "english", words).after("study add");
    try (Database database = db.open()) {
      List<QueueEntry> before = checked(database);
      db.after("study answer act good");
      List<QueueEntry> after = checked(database);
      assertThat(after).isNotEqualTo(before).hasSizeGreaterThan(500);
      assertThat(after.get(0)).isSameAs(before.get(0));

      for (String line :
          List.of(
              "study remove --score 8-12",
              "study move --includes e --to-deck other",
              "data undo",
              "study add --kind hooks --starts b",
              "study reschedule --day-starts 23")) {
        db.after(line);
        checked(database);
      }
    }
  }
}
