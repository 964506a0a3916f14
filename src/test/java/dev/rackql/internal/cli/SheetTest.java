package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a sheet says, and the marks on new words. How a sheet prints is tested in a browser. */
class SheetTest {
  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void create() {
    db = TestDb.small(folder);
  }

  private String sheet(String options, String... more) {
    String[] line =
        Stream.concat(Stream.of(("export - --format html " + options).split(" ")), Stream.of(more))
            .toArray(String[]::new);
    return db.run(line).succeeded().out().replaceFirst("(?s)<style>.*</style>", "");
  }

  private static List<String> words(String sheet) {
    return Pattern.compile("<b>([^<]*)")
        .matcher(sheet)
        .results()
        .map(each -> each.group(1))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --length 2-3                 | Words of 2 to 3 letters                                     | 8 words in 6 alphagrams
          tac? --anagram --clean       | Words that use all of TAC?, with no slur or obscenity       | 3 words in 1 alphagram
          --vowels -1 --starts q       | Words with up to 1 vowel, that start with Q                 | 1 word in 1 alphagram
          --sort word --limit 2        | Words: the first 2 in word order                            | 2 words
          --length 9                   | Words of 9 letters                                          | 0 words in 0 alphagrams
          """)
  void aSheetNamesItsSearchItsCountAndItsLexicon(String search, String title, String count) {
    assertThat(sheet(search))
        .contains("<title>" + title + "</title>", "<h1>" + title + "</h1>")
        .contains(count + ", from the lexicon english.");
  }

  @Test
  void soDoTheSheetsOfFindOfSqlAndOfManyRacks() {
    assertThat(db.run("find", "qi", "--format", "html").out())
        .contains("Words made from QI", "lexicon english");
    assertThat(db.pipe("qi\nza", "export", "-", "-", "--format", "html").out())
        .contains("a list of racks", "2 words", "lexicon english");
    String query = "select word, 'Mine' section from words where q > 0";
    assertThat(db.run("sql", query, "--format", "html").out())
        .contains("where q &gt; 0", "lexicon english", "<h2>Mine");
  }

  @Test
  void aSheetOfCheckedWordsNamesItsLexiconAndHasNoPhony() {
    String sheet = db.run("check", "cat", "tac", "--format", "html").out();
    assertThat(sheet).contains("checked and are valid", "1 word, from the lexicon english");
    assertThat(words(sheet)).containsExactly("CAT");
  }

  @Test
  void aTitleStaysTextAndTheSearchMovesUnderIt() {
    assertThat(sheet("--length 2 --title", "<b>5B & 100%s"))
        .contains("<h1>&lt;b&gt;5B &amp; 100%s</h1>", "<p>Words of 2 letters. 4 words");
  }

  @Test
  void aCheatSheetHasHooksByLengthAndNoDefinitions() {
    db.after("lexicon define english");
    String sheet = sheet("--length 2-3 --compact");
    assertThat(words(sheet)).containsExactly("AA", "AT", "QI", "ZA", "ACT", "BAT", "CAT", "TAB");
    assertThat(sheet)
        .containsSubsequence("<h2>2 letters <small>(4)", ">bc<", "AT", "<h2>3 letters")
        .doesNotContain("feline");
    assertThat(sheet("--length 3 --compact --sort alphagram"))
        .containsSubsequence(">ABT<", "BAT", "TAB", ">ACT<", "CAT");
  }

  @Test
  void theClubSheetHasEachListThatTheTilesAllowAndKeepsToTheFilters() {
    db.withLexicon(
        "club", "english", "jo", "jap", "qi", "qadi", "quiz", "tranq", "ourie", "eerier", "ax");
    String sheet = sheet("-l club --club --clean");
    assertThat(words(sheet.replaceAll("<h2>(.*?) <small>", "<b>[$1]<")))
        .hasToString(
            "[[Two letters], AX, JO, QI, [Short J words], JO, [Short Q words], QADI, QI, QUIZ,"
                + " [Short X words], AX, [Short Z words], QUIZ, [Q without U], QADI, QI, TRANQ,"
                + " [Vowel dumps], OURIE]");
    assertThat(sheet).contains("Words for club players with no slur", "7 words, from");
    db.withLexicon("polish", "polish", "ja", "oko");
    assertThat(words(sheet("-l polish --club"))).containsExactly("JA", "OKO", "JA");
  }

  @Test
  void whatWouldBeIgnoredIsRefused() {
    db.run("export", "-", "--format", "csv", "--compact").refused("--compact is for a sheet");
    db.run("export", "-", "--format", "anki", "--title", "x").refused("--title is for a sheet");
    db.run("export", "-", "--format", "html", "--club", "--limit", "5").refused("lists of its own");
    db.run("export", "-", "cat", "--format", "html", "--phrase", "--compact")
        .refused("sheet of words");
    db.run("export", "-", "--format", "html", "--length", "x").refused("--length", "no range");
    db.run("find", "--mark-new", "nope").refused("--mark-new", "nope");
    db.run("find", "--columns", "is_new").refused("needs --mark-new");
  }

  @Test
  void newWordsAreMarkedAmongTheirOldAnagramsWithOrWithoutTheOption() {
    db.withLexicon("old", "english", "act", "bat", "tab");
    assertThat(words(sheet("--length 3 --not-in old --compact --sort alphagram")))
        .containsExactly("ACT", "CAT+");
    assertThat(words(sheet("--length 3 --mark-new old --compact")))
        .containsExactly("ACT", "BAT", "CAT+", "TAB");
    assertThat(db.run("find", "cat", "--not-in", "old", "--format", "anki").out())
        .contains("<strong>ACT</strong>", "<strong>CAT+</strong>");
    String sql = db.run("find", "cat", "--mark-new", "old", "--show-sql").succeeded().out();
    assertThat(db.rows("find cat --mark-new old"))
        .isEqualTo(db.sql(sql))
        .containsExactly("act,5,false", "cat,5,true", "at,2,true");
  }

  @Test
  void markedQuestionsStillReadBackAsWords() {
    db.withLexicon("old", "english", "act");
    String questions = db.run("find", "cat", "--mark-new", "old", "--format", "zyzzyva").out();
    assertThat(questions).contains("A: CAT+");
    db.pipe(questions, "lexicon", "import", "back", "-").succeeded();
    assertThat(db.words("find -l back --sort word")).containsExactly("act", "at", "cat");
  }

  @Test
  void theQuizMarksNewAnswers() {
    db.withLexicon("old", "english", "act").after("study add cat --anagram");
    assertThat(db.pipe("act cat\n", "study", "--mark-new", "old").succeeded().out())
        .contains("CAT+")
        .doesNotContain("ACT+");
    db.run("study", "--mark-new", "nope").refused("nope");
  }

  @Test
  void theSpellingBeeHasExactlyOnePangram() {
    TestDb english = TestDb.english();
    List<String> rows = english.rows("sql --file db/queries/spelling-bee.sql --param seed=7");
    assertThat(rows).hasSize(7);
    String[] cells = rows.get(0).split(",", -1);
    String letters = cells[0] + cells[1];
    assertThat(english.words("find --only " + letters + " --includes " + letters))
        .containsExactly(cells[2]);
    assertThat(
            english.words(
                "find --common --clean --length 4- --sort word --only "
                    + letters
                    + " --includes "
                    + cells[0]))
        .containsExactly(cells[4].split(" ", -1))
        .hasSize(Integer.parseInt(cells[3]));
  }
}
