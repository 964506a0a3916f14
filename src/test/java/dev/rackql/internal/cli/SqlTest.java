package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.words.SchemaListing;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlTest {
  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void create() {
    db = TestDb.small(folder);
  }

  @Test
  void runsQueriesFromEverySource() throws IOException {
    assertThat(db.sql("select word, score from words where word = 'QI'")).containsExactly("qi,11");
    assertThat(db.pipe("select ';' a; -- ;\nselect 2 b", "sql", "-", "--format", "words").lines())
        .containsExactly(";", "", "2");
    Path file =
        Files.writeString(
            folder.resolve("q.sql"), "select count(*) from words;\r\n", StandardCharsets.UTF_16);
    assertThat(db.rows("sql --file " + file)).containsExactly("11");
    db.run("sql", "selec 1").refused("Syntax error");
    db.run("sql", "--file", "absent.sql").refused("absent.sql");
  }

  @Test
  void aViewMayCallAFunctionOfConstants() {
    db.run(
            "sql",
            "--write",
            "create view zas as select word from words where alphagram = alphagram('za')")
        .succeeded();
    assertThat(db.sql("table zas")).containsExactly("za");
  }

  @Test
  void functionsFollowTheConnectionsLexicon() {
    db.withLexicon("friends", "wwf", "cat", "tic");
    String query =
        "select r.word, r.score, word_score(r.word), w.length from rack_words('ct?') r join words w"
            + " on w.word = r.word where r.word <> 'ACT' and w.length = 3 order by 1";
    assertThat(db.sql(query)).containsExactly("cat,4,5,3");
    assertThat(db.rows("sql", query, "-l", "friends")).containsExactly("cat,5,6,3", "tic,5,6,3");
    db.run("sql", "select * from rack_words('ab3')").refused("'3'");
  }

  @Test
  void nothingChangesWithoutWrite() throws IOException {
    byte[] before = Files.readAllBytes(db.file());
    for (String sql :
        List.of(
            "delete from words",
            "create table t(a int)",
            "select * from old table (delete from words)",
            "create local temporary table t(a int)")) {
      db.run("sql", sql).refused("Refused");
    }
    assertThat(db.file()).hasBinaryContent(before);
  }

  @Test
  void neitherModeReachesFilesCodeOrLexicons() {
    Path target = folder.resolve("out");
    for (String sql :
        List.of(
            "select file_read('pom.xml')",
            "call file_write('x', '" + target + "')",
            "call csvwrite('" + target + "', 'select 1')",
            "select * from csvread('pom.xml')",
            "runscript from 'pom.xml'",
            "script to '" + target + "'",
            "create alias x for 'java.lang.Math.random'",
            "set password 'x'",
            "set query_timeout 0",
            "execute immediate 'set password ''x'''",
            "drop schema user_data",
            "update words set score = 0",
            "drop table words",
            "truncate table english.words",
            "delete from lexicons",
            "drop alias public.word_score",
            "create table english.t(a int)",
            "create index i on english.words(score)",
            "shutdown")) {
      assertThat(db.run("sql", sql).exit()).as(sql).isEqualTo(2);
      assertThat(db.run("sql", "--write", "create table t(a int); " + sql).exit())
          .as(sql)
          .isEqualTo(2);
    }
    assertThat(target).doesNotExist();
    db.run("sql", "table t").refused("not found");
  }

  @Test
  void usersTablesAndViewsSurviveChangesToLexicons() {
    db.withLexicon("club", "english", "ant", "bee");
    db.run(
            "sql",
            "--write",
            "create table to_learn as select word from words where length = 2; create view"
                + " club_words as select word from club.words; create view fits as select * from"
                + " rack_words('zat')")
        .succeeded();
    db.withLexicon("club", "english", "cow")
        .run("lexicon", "edit", "club", "--add", "emu")
        .succeeded();
    assertThat(db.sql("table club_words")).containsExactly("cow", "emu");
    assertThat(db.sql("select count(*) from to_learn join fits using (word)")).containsExactly("2");
    db.run("lexicon", "delete", "club").refused("club_words");
    db.run("sql", "--write", "drop view club_words").succeeded();
    db.run("lexicon", "delete", "club").succeeded();
  }

  @Test
  void aTimeoutStopsAQuery() {
    db.run(
            "sql",
            "--timeout",
            "0.2",
            "select sum(a.x * b.x) from system_range(1, 1000000) a, system_range(1, 1000000) b")
        .refused("timed out");
  }

  @Test
  void everyShippedQueryGivesItsAnswer() throws IOException {
    Map<String, String> expected =
        Map.ofEntries(
            Map.entry("q-without-u", "qat,12"),
            Map.entry("vowel-dumps", "aalii,4"),
            Map.entry("two-to-make-three", ",aa,hls"),
            Map.entry("best-stems", "aeinst,"),
            Map.entry("anagram-families", "aeprs,12"),
            Map.entry("new-words", "aalii,5"),
            Map.entry("word-ladder", "4,warm"),
            Map.entry("letter-boxed", "geographic,calyx"),
            Map.entry("spelling-bee", " "),
            Map.entry("no-hooks", "fez,15"),
            Map.entry("no-vowels", "crwth,13"),
            Map.entry("power-tiles", "jo,9"),
            Map.entry("likeliest-sevens", "1,adeinor,aneroid"),
            Map.entry("bingos-from-a-stem", "z,zaniest"));
    try (Stream<Path> files = Files.list(Path.of("db/queries"))) {
      // StudyTest and SeasonTest have the cards and the games that the others need.
      for (Path file :
          files.filter(each -> !each.toString().matches(".*(study|games)-.*")).toList()) {
        String name = file.getFileName().toString().replace(".sql", "");
        assertThat(TestDb.reference("enable1").rows("sql --file " + file))
            .as(name)
            .anyMatch(row -> row.contains(expected.get(name)));
      }
    }
  }

  @Test
  void theLadderIsAsShortAsCanBe() {
    db.withLexicon(
        "english", "english", "cold cord card ward warm bold bald bard barm wold".split(" "));
    assertThat(db.rows("sql --file db/queries/word-ladder.sql"))
        .containsExactly("0,cold", "1,cord", "2,card", "3,ward", "4,warm");
    db.withLexicon("english", "english", "cold cord ward warm".split(" "));
    assertThat(db.rows("sql --file db/queries/word-ladder.sql")).isEmpty();
    db.withLexicon("english", "english", "cold cord card ward".split(" "));
    db.run("sql", "--file", "db/queries/word-ladder.sql").refused("two words of the lexicon");
  }

  @Test
  void letterBoxedKeepsToItsRules() {
    db.withLexicon(
        "english", "english", "geographic calyx cargo lexicography gal pal oil ill".split(" "));
    assertThat(db.rows("sql --file db/queries/letter-boxed.sql --columns first_word,second_word"))
        .containsExactlyInAnyOrder(
            "geographic,calyx", "gal,lexicography", "pal,lexicography", "oil,lexicography");
  }

  @Test
  void puzzlesAreReadAsPeopleTypeThem() {
    db.withLexicon("english", "english", "geographic calyx cold cord cat cats scat".split(" "));
    assertThat(worked("word-ladder", "from=COLD", "to=Cord").out()).contains("1  cord");
    worked("word-ladder", "to=cat").refused("of one length");
    assertThat(worked("letter-boxed", "sides=GIY, ERC, POL, AHX").out())
        .contains("geographic  calyx");
    worked("letter-boxed", "sides=giy erc").refused("twelve letters");
    assertThat(worked("bingos-from-a-stem", "stem=ACT").out()).contains("cats scat");
  }

  private Outcome worked(String query, String... params) {
    return db.run(
        Stream.concat(
                Stream.of("sql", "--file", "db/queries/" + query + ".sql"),
                Stream.of(params).map(param -> "--param=" + param))
            .toArray(String[]::new));
  }

  @Test
  void aTransactionMustEndInItsOwnScript() {
    db.run("sql", "--write", "create table t as values 1; begin; delete from t; rollback")
        .succeeded();
    db.run("sql", "--write", "begin; delete from t").refused("Nothing was saved");
    db.run("sql", "--write", "rollback").refused("nothing to roll back");
    assertThat(db.sql("table t")).containsExactly("1");
  }

  @Test
  void aUsersTableCalledWordsIsWarnedOfAndDoesNotMisleadFind() {
    assertThat(db.run("sql", "--write", "create table words(x int)").succeeded().err())
        .contains("hides");
    assertThat(db.words("find qi")).containsExactly("qi");
    try (Database database = db.open()) {
      assertThat(SchemaListing.tables(new Scope(database, null, Caller.SILENT)).toMaps())
          .extracting(row -> row.get("name"))
          .contains("words", "tiles");
    }
  }
}
