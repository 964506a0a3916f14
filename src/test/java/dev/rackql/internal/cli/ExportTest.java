package dev.rackql.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void create() {
    db =
        TestDb.small(folder)
            .withLexicon(
                "club",
                "english",
                "word\tdefinition",
                "ate\t=1+1",
                "eat\t<b>it's, \"so\" | \\",
                "true",
                "word",
                "tea");
    db.run("lexicon", "use", "club").succeeded();
  }

  private Path export(String name, String... options) {
    Path file = folder.resolve(name);
    db.run(
            Stream.concat(Stream.of("export", file.toString()), Stream.of(options))
                .toArray(String[]::new))
        .succeeded();
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"txt", "csv", "tsv", "json", "jsonl", "xlsx", "zyzzyva"})
  void anExportImportsAsTheSameWords(String extension) {
    db.run("lexicon", "import", "again", export("words." + extension).toString()).succeeded();
    String columns = extension.matches("txt|zyzzyva") ? "word" : "word,definition";
    assertThat(db.rows("find -l again --columns " + columns))
        .hasSize(5)
        .isEqualTo(db.rows("find --columns " + columns));
  }

  @Test
  void definitionsStayText() throws IOException {
    assertThat(export("a.csv")).content().contains(",'=1+1");
    assertThat(export("a.html")).content().contains("&lt;b&gt;").doesNotContain("<b>it");
    assertThat(export("a.anki"))
        .content()
        .contains("AET\t<strong>ATE</strong>")
        .doesNotContain("<b>");
    assertThat(export("a.md")).content().contains("&lt;b&gt;it's, \"so\" \\| \\\\ |");
    try (var workbook = new ReadableWorkbook(export("a.xlsx", "--sort", "word").toFile())) {
      var cell = workbook.getFirstSheet().read().get(1).getCell(7);
      assertThat(List.of(cell.getType(), cell.getText())).containsExactly(CellType.STRING, "=1+1");
    }
  }

  @Test
  void questionsComeInTheOrderAskedFor() {
    assertThat(export("a.txt", "--format", "zyzzyva", "--sort", "word"))
        .hasContent("Q: AET\nA: ATE\nA: EAT\nA: TEA\n\nQ: ERTU\nA: TRUE\n\nQ: DORW\nA: WORD\n\n");
  }

  @Test
  void theSqlScriptLoadsIntoSqlite() throws IOException, SQLException {
    try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite::memory:");
        Statement sql = sqlite.createStatement()) {
      sql.executeUpdate(Files.readString(export("a.sql")));
      ResultSet rows =
          sql.executeQuery("select sum(score), max(definition), min(definition) from words");
      assertThat(List.of(rows.getInt(1), rows.getString(2), rows.getString(3)))
          .containsExactly(21, "=1+1", "<b>it's, \"so\" | \\");
    }
  }

  private static List<String> sqlite3(Path file, String sql) {
    return Launch.of(List.of(Shared.program("sqlite3").toString(), file.toString(), sql), Map.of())
        .finish()
        .lines();
  }

  @Test
  void aSqliteFileHasEveryColumnWithItsType() {
    Path file = export("a.sqlite", "--columns", "all");
    assertThat(sqlite3(file, "pragma integrity_check")).containsExactly("ok");
    assertThat(String.join(",", sqlite3(file, "select name from pragma_table_info('words')")))
        .isEqualTo(db.run("sql", "table words", "--format", "csv").lines().get(0));
    assertThat(
            sqlite3(
                file,
                "select word, typeof(word), score + t, typeof(score), inner_front_hook,"
                    + " quote(definition) from words where word in ('ate', 'true') order by 1"))
        .containsExactly("ate|text|4|integer|0|'=1+1'", "true|text|5|integer|0|NULL");
  }

  @Test
  void anyRowsKeepTheirValuesInSqlite() {
    Path file = folder.resolve("a.db");
    db.run(
            "sql",
            "select '007' as \"a \"\"b\", 1.5 as half, cast(2 as numeric) as whole, true as yes,"
                + " 12345678901234567890 as huge",
            "-o",
            file.toString())
        .succeeded();
    String table = sqlite3(file, ".tables").get(0).strip();
    assertThat(sqlite3(file, "select name, type from pragma_table_info('" + table + "')"))
        .containsExactly("a \"b|TEXT", "half|REAL", "whole|INTEGER", "yes|INTEGER", "huge|TEXT");
    assertThat(sqlite3(file, "select * from " + table))
        .containsExactly("007|1.5|2|1|12345678901234567890");
    assertThat(sqlite3(export("none.db", "q"), "select count(*) from words")).containsExactly("0");
    db.onTerminal("find", "tea", "--format", "sqlite").refused("sqlite");
  }

  @Test
  void aFileAppearsWholeAndIsKeptWithoutForce() {
    Path file = export("a.txt", "--limit", "1");
    db.run("export", file.toString()).refused("--force");
    db.run(
            "sql",
            "select 1 / (x - 9000) from system_range(1, 9999)",
            "-o",
            file.toString(),
            "--force")
        .refused("Division by zero");
    assertThat(file).hasContent("word");
    assertThat(folder).isDirectoryNotContaining("glob:**.part");
    assertThat(export("a.txt", "--force", "tea", "--limit", "1")).hasContent("ate");
    db.run("export", folder.resolve("a.pdf").toString()).refused("--format");
  }

  @Test
  void jsonIsAnArrayOfTypedObjects() {
    assertThat(
            db.run("check", "tea", "--format", "json", "--columns", "word,valid,score,definition")
                .lines())
        .containsExactly(
            "[", "{\"word\":\"tea\",\"valid\":true,\"score\":3,\"definition\":null}", "]");
    assertThat(db.run("find", "q", "--format", "json").lines()).containsExactly("[]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"anki", "zyzzyva", "html"})
  void aCardHoldsEveryAnagram(String format) {
    TestDb db = TestDb.english();
    List<String> family = db.words("find aeginst --anagram");
    assertThat(family).hasSize(11);
    for (String search :
        List.of(
            "--length 7 --ends ings",
            "--pattern eatings",
            "aeginst --anagram --limit 1",
            "--starts eatin --length 7 --limit 1")) {
      assertThat(
              db.run(("export - --format " + format + " " + search).split(" "))
                  .succeeded()
                  .out()
                  .toLowerCase(Locale.ROOT))
          .as(search)
          .contains(family);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--length 7 --ends ings",
        "--starts qua",
        "aeinrs? --ends ing",
        "aeinst --through g* --bonus",
        "--probability 1-3 --length 4",
        "--where word<'ac'"
      })
  void anySearchCanTakeItsAnagramsAlong(String search) {
    TestDb db = TestDb.english();
    List<String> alphagrams = db.words("find " + search + " --columns alphagram");
    String plain =
        alphagrams.stream()
            .distinct()
            .collect(joining("','", "select word from words where alphagram in ('", "')"));
    List<String> rows = db.rows("find --with-anagrams " + search);
    assertThat(rows)
        .extracting(row -> row.split(",", 2)[0])
        .hasSizeGreaterThan(alphagrams.size())
        .containsExactlyInAnyOrderElementsOf(db.sql(plain));
    assertThat(rows).containsSubsequence(db.rows("find " + search));
    assertThat(db.rows("find --with-anagrams --limit 2 " + search)).isEqualTo(rows.subList(0, 2));
    assertThat(db.sql(db.run(("find --with-anagrams --show-sql " + search).split(" ")).out()))
        .isEqualTo(rows);
  }

  @Test
  void theLastLineSaysWhatToDoWithAFileOfCards() {
    TestDb db = TestDb.small(folder);
    Function<String, String> lastLine =
        line ->
            db.run(line.replace("@", folder + "/").split(" "))
                .succeeded()
                .err()
                .strip()
                .replaceFirst("(?s).*\n", "");
    assertThat(lastLine.apply("export @a.anki")).contains("rename", ".txt", "File > Import");
    assertThat(lastLine.apply("find cat -o @a.txt --format anki"))
        .contains("File > Import")
        .doesNotContain("rename");
    assertThat(lastLine.apply("export @a.zyzzyva")).contains("does not load", ".txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"table", "csv", "tsv", "sql", "json", "jsonl", "markdown", "html", "anki"})
  void noEscapeCodeReachesATerminal(String format) {
    String definition =
        "a small \u001b[2J\u009b31m\u0007 feline that lives with people and hunts their mice";
    TestDb db =
        TestDb.small(folder)
            .withLexicon(
                "pets",
                "english",
                "word\tdefinition",
                "cat\t" + definition,
                "dog\t" + "loyal ".repeat(40));
    assertThat(db.onTerminal("export", "-", "-l", "pets", "--format", format).succeeded().out())
        .contains("feline")
        .doesNotContainPattern("[\\p{Cc}&&[^\\t\\n]]");
    assertThat(db.onTerminal("sql", "select 1 as \"a\u001b\"", "--format", "csv").succeeded().out())
        .doesNotContain("\u001b");
    assertThat(db.rows("find cat -l pets --columns definition").get(0)).contains(definition);
  }

  @Test
  void exportsSayWhichLetterABlankIs() {
    db = TestDb.english();
    assertThat(
            db.run("export", "-", "tisane?", "--anagram", "--sort", "blanks", "--format", "csv")
                .lines()
                .subList(0, 2))
        .satisfiesExactly(
            header -> assertThat(header).endsWith("definition,blanks"),
            row -> assertThat(row).startsWith("entasia,").endsWith(",a"));
    assertThat(db.run("find", "qa?", "--anagram", "--sort", "word", "--format", "html").out())
        .containsSubsequence("QAT", "+T</kbd>", "QUA", "+U</kbd>");
    String sheet =
        db.run("find", "tisane?", "--anagram", "--sort", "blanks", "--format", "html")
            .succeeded()
            .out();
    assertThat(sheet)
        .containsSubsequence(
            "+A</kbd> AAEINST",
            "TAENIAS",
            "+B</kbd> ABEINST",
            "+Z</kbd>",
            "ZANIEST",
            "superlative of zany");
    assertThat(db.run("find", "qa?", "--anagram", "--format", "anki").out())
        .contains("QAT</strong> s (+T)");
  }

  @Test
  void aSheetInAlphabeticalOrderHasTheWordsAskedForAndTheirHooks() {
    assertThat(
            db.run(
                    "find",
                    "-l",
                    "english",
                    "--length",
                    "3",
                    "--sort",
                    "word",
                    "--not-pattern",
                    "t*",
                    "--format",
                    "html")
                .out())
        .containsSubsequence("3 words, from", "ACT", "BAT", "CAT")
        .doesNotContain("TAB", "alphagrams");
  }
}
