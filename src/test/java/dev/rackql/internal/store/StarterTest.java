package dev.rackql.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarterTest {
  @TempDir Path folder;

  /** A load, as against a copy, gives the one word ZA. */
  private TestDb startedFrom(Path starter, String name) {
    Path file = folder.resolve("data/" + name + ".mv.db");
    try (var database =
        Databases.open(
            file, () -> WordList.of(TileSet.builtIn("english"), List.of("za")), Caller.SILENT)) {
      database.startingFrom(starter).read().close();
    }
    return new TestDb(file);
  }

  @Test
  void aNewDatabaseIsACopyThatCanBeChangedAndIsNeverReplaced() throws IOException {
    Path starter = TestDb.small(folder).file();
    byte[] before = Files.readAllBytes(starter);
    TestDb db = startedFrom(starter, "mine");
    assertThat(db.words("find --sort word")).isEqualTo(TestDb.FEW_WORDS);
    db.run("sql", "--write", "create table notes as select 7 as n").succeeded();
    assertThat(startedFrom(starter, "mine").run("sql", "table notes").out()).contains("7");
    assertThat(starter).hasBinaryContent(before);
  }

  @Test
  void theWordsAreLoadedIfTheStarterIsMissingCutOrDamaged() throws IOException {
    byte[] bytes = Files.readAllBytes(TestDb.small(folder).file());
    bytes[bytes.length / 2] ^= 1;
    Files.write(folder.resolve("damaged"), bytes);
    Files.write(folder.resolve("cut"), new byte[100]);
    for (String name : List.of("missing", "cut", "damaged")) {
      assertThat(startedFrom(folder.resolve(name), name).words("find")).containsExactly("za");
    }
  }
}
