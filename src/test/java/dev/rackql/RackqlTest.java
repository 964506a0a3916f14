package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.rackql.testing.Season;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RackqlTest {
  private static final String EMPTY_BOARD = "15/".repeat(14) + "15";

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
  void bindsParametersAndKeepsTheUsersTables() {
    Path file = TestDb.small(folder).file();
    try (var rackql = Rackql.open(file)) {
      rackql.write(
          "create table missed(word varchar, played date); insert into missed select word, :played"
              + " from words where word = any(:words)",
          Map.of("played", LocalDate.of(2026, 3, 1), "words", new String[] {"qi", "za", "o'er"}));
      assertThatThrownBy(() -> rackql.write("delete from missed; delete from words"))
          .isInstanceOf(RackqlException.class);
      assertThatThrownBy(() -> rackql.sql("delete from missed where word = :w", Map.of("w", "qi")))
          .hasMessageContaining("read-only");
      assertThatThrownBy(() -> rackql.sql("select :w"))
          .hasMessageContaining(":w has no value")
          .hasMessageNotContaining("--");
    }
    try (var rackql = Rackql.open(file)) {
      assertThat(
              rackql.sql(
                  "select word from missed where year(played) = :year order by 1",
                  Map.of("year", 2026)))
          .containsExactly(Map.of("word", "qi"), Map.of("word", "za"));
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

  @Slow
  @Test
  void worksInMemoryOnTheBundledList(@TempDir Path lists) throws IOException {
    Path list = Files.writeString(lists.resolve("club.txt"), "emu\nmew\n");
    Rackql rackql = Rackql.inMemory();
    try (rackql) {
      assertThat(rackql.count(WordQuery.all())).isEqualTo(275_189);
      assertThat(rackql.words("eobmagl").get(0)).hasToString("gamble 11");
      assertThat(rackql.moves(EMPTY_BOARD + " JOG/").get(0).score()).isEqualTo(22);
      rackql.importLexicon("club", list.toString(), "english");
      rackql.useLexicon("club");
      assertThat(rackql.words("wume")).extracting(Word::word).containsExactly("mew", "emu");
      assertThat(rackql.sql("select count(*) n from club.words join english.words using (word)"))
          .containsExactly(Map.of("n", 2L));
    }
    assertThatThrownBy(() -> rackql.words("emu")).hasMessageContaining("closed");
  }

  @Test
  void aPositionIsPlayedOnWithoutChanging(@TempDir Path own) {
    Position start;
    try (var rackql = Rackql.open(TestDb.small(own).file())) {
      start = rackql.position(EMPTY_BOARD + " ACTQI?B/SZ 7/9");
      assertThat(start.plays()).isEqualTo(rackql.moves(start.toString()));
      assertThat(rackql.position(start.toString())).isEqualTo(start);
    }
    Play cats = start.play("8g cats");
    assertThat(start.plays()).contains(cats);
    assertThat(List.of(cats.word(), cats.score(), cats.leave())).containsExactly("CATs", 10, "BIQ");
    assertThat(start.placedBy(cats)).hasToString("[G8 C, H8 A, I8 T, J8 ?S]");

    Position next = start.after(cats);
    assertThat(next.tiles()).isEqualTo(start.placedBy(cats));
    assertThat(List.of(next.rack(), next.score(), next.opponentScore()))
        .containsExactly("SZ", 9, 17);
    assertThat(next.placedBy(next.play("H7 ZA")))
        .singleElement()
        .satisfies(
            tile ->
                assertThat(List.of(tile.row(), tile.column(), tile.letter(), tile.isBlank()))
                    .containsExactly(6, 7, "Z", false));
    assertThat(next.after("pass").rack()).isEqualTo("BIQ");
    assertThat(next.withRack("b").plays()).hasToString("[]");
    assertThat(start.tiles()).isEmpty();
    Map.of(
            "8G TAC",
            "not in the lexicon",
            "1A CAT",
            "must cover",
            "8H ZA",
            "lacks Z",
            "exchange ZZ",
            "lacks",
            "cat",
            "square")
        .forEach(
            (move, why) ->
                assertThatThrownBy(() -> start.withRack("ACTQIBB").after(move))
                    .isInstanceOf(RackqlException.class)
                    .hasMessageContaining(why));
  }

  @Test
  void aReviewIsTyped(@TempDir Path own) {
    try (var rackql = Rackql.open(Season.database(own).file())) {
      List<Turn> turns = rackql.review(Season.BLUNDERS, Duration.ofMillis(50));
      assertThat(turns).extracting(Turn::number).containsExactly(1, 2, 4, 5, 6);
      Turn phony = turns.get(1);
      assertThat(List.of(phony.player(), phony.isWithdrawn(), phony.method()))
          .containsExactly("bob", true, "simulation");
      assertThat(phony.phonies()).contains("nerdias");
      assertThat(phony.position().plays()).contains(phony.best().orElseThrow());
      assertThat(phony.winLoss().orElseThrow()).isBetween(0.0, phony.win().orElseThrow());
      assertThat(turns.get(0).missedBingos()).contains("nastier");
      assertThat(turns.get(4).loss()).isEmpty();
      assertThat(turns.get(4).method()).isEqualTo("not judged: rack unknown");
    }
  }
}
