package dev.rackql.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.disk.SpaceReclaimer;
import dev.rackql.internal.store.h2.WritablePath;
import dev.rackql.internal.store.usersql.Account;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that release 0.1.0 wrote, by the script beside it. */
class UpgradeTest {
  @TempDir Path folder;
  TestDb db;
  byte[] old;

  @BeforeEach
  void unpack() throws IOException {
    db = TestDb.ofFirstRelease(folder);
    old = Files.readAllBytes(db.file());
  }

  /** The rows as H2 alone reads them, with no upgrade. */
  private static List<String> rowsOf(Path file, String query) throws SQLException {
    String url = "jdbc:h2:" + file.toString().replace(".mv.db", ";ACCESS_MODE_DATA=r");
    try (Connection reader = DriverManager.getConnection(url + ";SCHEMA=USER_DATA", "reader", "")) {
      return DSL.using(reader).fetch(query).formatCSV().lines().toList();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1.0", "0.2.0"})
  void functionsRefuseAnOldFileUntilItIsUpgraded(String release) throws IOException, SQLException {
    TestDb released =
        TestDb.unpack(
            Path.of("src/test/resources/releases", release), folder.resolve("released.mv.db"));
    List<String> calls =
        List.of("select word from public.rack_words('?')", "select public.word_score('?')");
    for (String call : calls) {
      assertThatThrownBy(() -> rowsOf(released.file(), call))
          .hasMessageContaining("Open it once with rackql");
    }
    assertThat(rowsOf(released.file(), "select name from public.lexicons")).hasSizeGreaterThan(1);
    released.run("lexicon", "list").succeeded();
    for (String call : calls) {
      assertThat(rowsOf(released.file(), call)).isNotEmpty();
    }
  }

  private TestDb secondReleaseWith(String script) throws IOException, SQLException {
    TestDb released =
        TestDb.unpack(
            Path.of("src/test/resources/releases/0.2.0"), folder.resolve("released.mv.db"));
    // Only in a copy that is being written do the functions answer for an old file.
    String base = released.file().toString().replace(".mv.db", "");
    try (Connection admin =
            Account.ADMIN.connect("jdbc:h2:" + WritablePath.open(base, SpaceReclaimer.NONE));
        Statement sql = admin.createStatement()) {
      sql.execute(script);
    } finally {
      WritablePath.close(base);
    }
    return released;
  }

  @Test
  void namesThatOursHaveTakenSinceStayTheUsers() throws IOException, SQLException {
    TestDb released =
        secondReleaseWith(
            """
            create table user_data.puzzles as select 'qi' word, 1 turn, 'tired' cause, 'no' offensive;
            create view user_data.offensive as select puzzles.word, offensive from english.words natural join user_data.puzzles;
            create view user_data.cause as select move, cause from public.turns t, user_data.puzzles p where t.turn = p.turn
            """);
    assertThat(released.sql("table puzzles")).containsExactly("qi,1,tired,no");
    assertThat(released.sql("table offensive")).containsExactly("qi,no");
    assertThat(released.sql("table cause")).containsExactly("8G AT,tired");
    released.after("study add -l english --mistakes --limit 1");
    assertThat(released.sql("select count(*) from public.puzzles")).containsExactly("1");
  }

  /** H2 calls a function of constants as it reads each definition, which is before the upgrade. */
  @Test
  void viewsAndChecksThatCallFunctionsSurvive() throws IOException, SQLException {
    TestDb released =
        secondReleaseWith(
            """
            create view user_data.sorted(tiles) as select public.alphagram('?a');
            create table user_data.anagrams (word varchar check (public.alphagram(word) = public.alphagram('?a')),
              score int generated always as (public.word_score(word)));
            insert into user_data.anagrams (word) values ('a?')
            """);
    assertThat(released.run("lexicon", "list").succeeded().err()).doesNotContain("could not");
    assertThat(released.sql("select tiles from sorted")).containsExactly("a?");
    assertThat(released.sql("select word from anagrams where score > 0")).containsExactly("a?");
    released
        .run("sql", "--write", "insert into anagrams (word) values ('aa')")
        .refused("constraint");
  }

  @Test
  void theOldFileIsKeptAndNamed() throws IOException {
    Path taken = Files.writeString(folder.resolve("old-before-upgrade.mv.db"), "someone else's");
    Path backup = folder.resolve("old-before-upgrade-2.mv.db");
    Outcome first = db.run("find", "tac", "--format", "words");
    assertThat(first.lines()).containsExactly("cat");
    assertThat(first.err()).contains("Upgrading", "kept as " + backup);
    assertThat(backup).hasBinaryContent(old);
    assertThat(taken).hasContent("someone else's");
    assertThat(db.run("lexicon", "verify").succeeded().err()).isEmpty();
  }

  @Test
  void everyTableAndViewHasTheRowsThatItHad() throws SQLException {
    db.run("lexicon", "list").succeeded();
    Path backup = folder.resolve("old-before-upgrade.mv.db");
    List<String> names =
        db.sql(
            "select rawtohex(table_name) from information_schema.tables where table_schema ="
                + " 'USER_DATA' and table_name not in ('LOST', 'LOST_TOO', 'STAR', 'WHOLE',"
                + " 'MADE_BY_A_FUNCTION')");
    assertThat(names).hasSize(18);
    // Functions refuse the old file, so the rows that this view had there are spelt out.
    assertThat(rowsOf(db.file(), "table made_by_a_function"))
        .containsExactly("WORD,COMMONNESS", "cat,mine");
    for (String hex : names) {
      String query = "table U&\"" + hex.replaceAll("....", "\\\\$0") + "\"";
      assertThat(rowsOf(db.file(), query)).hasSizeGreaterThan(1).isEqualTo(rowsOf(backup, query));
    }
    for (String view : List.of("star", "whole")) {
      String query = "select * except (definition) from " + view;
      assertThat(rowsOf(db.file(), query)).isEqualTo(rowsOf(backup, query));
    }
    assertThat(db.sql("select count(*) from my_words")).containsExactly("13");
    assertThat(db.sql("select remarks from information_schema.views where remarks is not null"))
        .containsExactly("it's {mine}?");
  }

  @Test
  void aViewThatCannotBeRestoredIsToldOfAndStopsNothing() {
    assertThat(db.run("find", "cat").succeeded().err())
        .contains("the view lost could not be restored", "the view lost_too could not");
    assertThat(
            db.run(
                    "sql",
                    "select view_definition from information_schema.views where table_name ="
                        + " 'LOST'")
                .out())
        .contains("_ROWID_");
    db.run("lexicon", "edit", "english", "--add", "ta").succeeded();
    db.run("sql", "--write", "drop view lost_too; drop view lost").succeeded();
  }

  @Test
  void checksAndDefaultsMeanWhatTheyMeant() {
    db.run("sql", "--write", "insert into checked (word) values ('at')").succeeded();
    assertThat(db.sql("select playability, fits from checked where word = 'at'"))
        .containsExactly("2,11");
    db.run("sql", "--write", "insert into checked (word, playability) values ('za', 10)")
        .refused("IS_WORTH");
    db.run("sql", "--write", "insert into checked (word, playability) values ('act', 10)")
        .refused("constraint");
    db.run("sql", "--write", "insert into notes values ('xyzzy')").refused("constraint");
  }

  @Test
  void theBundledLexiconKeepsItsWordsAndGainsEveryFact() {
    assertThat(db.words("find -l english --sort word")).contains("ao", "ew").doesNotContain("tab");
    String facts = "find -l english --columns word,definition,commonness,playability --pattern ";
    for (String word : List.of("cats", "the", "qi", "ew")) {
      assertThat(db.rows(facts + word)).isEqualTo(TestDb.english().rows(facts + word));
    }
    // The bundled list lacks this word, so its plays were never counted.
    assertThat(db.rows(facts + "ao")).singleElement().asString().endsWith(",");
  }

  @Test
  void otherLexiconsKeepWhatTheyHadAndGainCommonness() {
    assertThat(db.rows("lexicon list --columns name,default"))
        .containsExactly("commonness,false", "english,false", "playability,true");
    String facts = " --sort word --columns word,definition,frequency,commonness,playability";
    assertThat(db.rows("find" + facts))
        .containsExactly("cat,a list's own,5,5,", "qi,,9,1,", "zzz,,1,0,");
    assertThat(db.rows("find -l commonness" + facts))
        .containsExactly("aa,,3,0,", "caca,,900,5,", "cha,,70,2,", "ña,,,,");
    assertThat(db.rows("sql", "-l", "commonness", "select leave_value('a?')"))
        .isEqualTo(db.sql("table before"));
  }

  @Test
  void aListThatTookTheBundledNameGetsNoDefinitions() throws SQLException {
    db.tamper("update lexicons set source = 'mine.txt' where name = 'english'");
    assertThat(
            db.sql(
                "select count(definition), count(playability), count(commonness) from"
                    + " english.words"))
        .containsExactly("0,0,13");
  }

  @Test
  void damageDoesNotGetAFreshChecksum() throws SQLException, IOException {
    db.tamper("delete from playability.words where word = 'qi'");
    byte[] damaged = Files.readAllBytes(db.file());
    Outcome outcome = db.run("find", "cat");
    assertThat(outcome.exit()).isEqualTo(3);
    assertThat(outcome.err()).contains("is damaged", "playability");
    assertThat(db.file()).hasBinaryContent(damaged);
  }

  @Test
  void newerFactsFillOnlyTheGaps() throws SQLException {
    db.pipe("cat\ta pet of mine", "lexicon", "define", "english", "-", "--replace").succeeded();
    db.tamper(
        "update lexicons set facts_version = 0; update english.words set definition = null where"
            + " word = 'za'");
    List<String> before = rowsOf(db.file(), "table ambiguous");
    assertThat(
            db.sql(
                "select definition from english.words where word in ('cat', 'za') order by word"))
        .containsExactly("a pet of mine", "\"n. pizza, in slang [model-written]\"");
    assertThat(rowsOf(db.file(), "table ambiguous")).isEqualTo(before);
  }
}
