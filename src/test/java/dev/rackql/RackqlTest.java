package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.rackql.internal.Progress;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.words.EditRequest;
import dev.rackql.internal.words.Scope;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RackqlTest {
  @TempDir Path folder;

  @Test
  void findsChecksAndCounts() {
    try (var rackql = Rackql.open(TestDb.small(folder).file())) {
      assertThat(rackql.words(WordQuery.rack("ca?").anagram()))
          .extracting(Word::word, Word::score, Word::blanks)
          .containsExactly(tuple("act", 4, "t"), tuple("cat", 4, "t"));
      assertThat(rackql.count(WordQuery.all().length(2, 2))).isEqualTo(4);
      assertThat(rackql.check("CAT").orElseThrow())
          .extracting(Word::word, Word::frontHooks, Word::backHooks)
          .containsExactly("cat", "s", "s");
      assertThat(rackql.check("ca")).isEmpty();
      assertThat(rackql.sql("select count(*) as n from words")).containsExactly(Map.of("n", 11L));
      assertThatThrownBy(() -> rackql.words("ab3"))
          .isInstanceOfSatisfying(RackqlException.class, e -> assertThat(e.isBadInput()).isTrue());
    }
  }

  @Test
  void managesLexicons() {
    try (var rackql = Rackql.open(TestDb.small(folder).file())) {
      Path file = folder.resolve("twos.csv");
      rackql.export(WordQuery.all().length(2, 2), file);
      rackql.importLexicon("twos", file.toString(), "wwf");
      rackql.useLexicon("twos");
      assertThat(rackql.words(WordQuery.all().sort("word").reverse().limit(1)))
          .extracting(Word::word)
          .containsExactly("za");
      assertThat(rackql.lexicon("english").count(WordQuery.all())).isEqualTo(11);
      rackql.deleteLexicon("english");
      assertThat(rackql.lexicons()).containsExactly("twos");
    }
  }

  @Test
  void aConnectionKeepsItsStateWhileNewOnesSeeAChange() throws SQLException {
    TestDb db = TestDb.small(folder);
    try (var rackql = Rackql.open(db.file());
        Connection before = rackql.dataSource().getConnection()) {
      db.run("lexicon", "edit", "english", "--add", "dog").succeeded();
      try (Connection after = rackql.dataSource().getConnection()) {
        assertThat(DSL.using(after).fetchValue("select count(*) from words")).isEqualTo(12L);
        assertThat(DSL.using(before).fetchValue("select count(*) from words")).isEqualTo(11L);
        assertThatThrownBy(() -> DSL.using(after).execute("delete from words"))
            .hasMessageContaining("read only");
      }
    }
  }

  @Test
  void anInterruptedThreadDoesNotCloseTheFileForOthers() {
    try (var rackql = Rackql.open(TestDb.english().file())) {
      int words = rackql.words("cat").size();
      Thread.currentThread().interrupt();
      try {
        assertThat(rackql.words("zyzzyvas")).isNotEmpty();
      } finally {
        Thread.interrupted();
      }
      assertThat(rackql.words("act")).hasSize(words);
      assertThat(rackql.words("jukebox")).extracting(Word::word).startsWith("jukebox");
    }
  }

  @Test
  void worksInMemory() throws IOException {
    try (var database =
        Database.inMemory(() -> WordList.of(TileSet.builtIn("english"), TestDb.FEW_WORDS))) {
      var scope = new Scope(database, null, Progress.SILENT);
      new EditRequest("english", List.of("tac"), List.of("act")).run(scope);
      assertThat(
              scope.<List<String>>read(finder -> finder.texts(Search.ALL.withRack("cat"), "word")))
          .containsExactly("cat", "tac", "at");
    }
  }
}
