package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The column {@code offensive}, and every way that a word could get past {@code --clean}. */
class CleanTest {
  private static final String EMPTY_BOARD = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

  @TempDir Path folder;

  private TestDb school() {
    return TestDb.small(folder)
        .withLexicon("school", "wwf", "hit", "hits", "shit", "this", "chit", "shits", "it")
        .after("lexicon use school");
  }

  private static List<String> flags(String words) {
    return TestDb.english()
        .sql("select offensive from words where word in ('" + words.replace(" ", "', '") + "')");
  }

  @Test
  void wholeWordsAndTheirInflectionsAreFlaggedAndNothingElse() {
    assertThat(flags("fuck fucked cunts shittiest shat nigger wops gypped retards bitchy"))
        .hasSize(10)
        .containsOnly("true");
    assertThat(
            flags(
                "assess cockpit black class spices retarding craped mishit niggle cock ass penis"
                    + " zyzzyva"))
        .hasSize(13)
        .containsOnly("false");
  }

  @Test
  void theFilterKeepsWhatItsSqlKeepsAndOnlyWhenAsked() {
    TestDb db = TestDb.english();
    String sql = db.run("find", "--length", "4", "--clean", "--show-sql").succeeded().out();
    assertThat(db.words("find --length 4 --clean"))
        .isEqualTo(db.run("sql", sql, "--format", "words").lines())
        .contains("this")
        .doesNotContain("shit");
    assertThat(db.words("find this --anagram --common")).contains("shit");
    db.run("check", "shit").succeeded();
  }

  @ParameterizedTest
  @ValueSource(strings = {"html", "anki", "zyzzyva", "csv --with-anagrams"})
  void noAnagramBringsAnOffensiveWordBack(String format) {
    String line = "export - --starts this --clean --format " + format;
    assertThat(school().run(line.split(" ")).succeeded().out())
        .containsIgnoringCase("hits")
        .doesNotContainIgnoringCase("shit");
  }

  @Test
  void noHookSpellsOne() {
    TestDb db = school().withLexicon("more", "english", "shit", "shitake", "hit", "shi", "shitt");
    String find = "find --sort word --columns word,front_hooks,back_hooks,inner_back_hook";
    assertThat(db.rows(find + " --pattern hit*")).containsExactly("hit,cs,s,false", "hits,s,,true");
    assertThat(db.rows(find + " --pattern hit* --clean"))
        .containsExactly("hit,c,s,false", "hits,,,true");
    assertThat(db.rows("find --pattern hit --clean --columns front_hooks")).containsExactly("c");
    assertThat(db.rows(find + " -l more --starts shi --length -5 --clean"))
        .containsExactly("shi,,,false", "shitt,,,false");
  }

  @Test
  void noCardAsksForOne() {
    TestDb db = school().after("study add --clean", "study add --clean --kind hooks");
    assertThat(db.sql("select kind, question from cards order by 1, 2"))
        .containsExactly(
            "anagrams,chit", "anagrams,hit", "anagrams,it", "hooks,chit", "hooks,it", "hooks,this");
  }

  @Test
  void aCorrectionOutlastsEditsCopiesUpgradesAndNewEditions() throws SQLException {
    TestDb db =
        school()
            .after(
                "lexicon edit school --offensive CHIT --inoffensive shits",
                "lexicon edit school --add wank",
                "lexicon derive copy --length 4-");
    db.tamper("update lexicons set facts_version = 0");
    for (String lexicon : List.of("school", "copy")) {
      assertThat(db.sql("select word from " + lexicon + ".words where offensive order by 1"))
          .containsExactly("chit", "shit", "wank");
      assertThat(db.words("find --length 4- --clean --sort word -l " + lexicon))
          .containsExactly("hits", "shits", "this");
    }
    db.withLexicon("copy", "english", "chit", "chits", "shit", "shits");
    assertThat(db.words("find --clean --sort word -l copy")).containsExactly("chits", "shits");
    db.run("lexicon", "edit", "school", "--offensive", "it,nope").refused("lacks nope");
    db.run("lexicon", "edit", "school", "--offensive", "it", "--inoffensive", "IT").refused("both");
  }

  @Test
  void aMergeTellsOfCorrectionsThatDifferAndAnUndoTakesOneBack() {
    TestDb db = school();
    TestDb other =
        db.copyTo(folder.resolve("other.mv.db")).after("lexicon edit school --offensive it");
    assertThat(db.run("data", "merge", other.file().toString()).succeeded().err())
        .contains("school");
    assertThat(other.words("find it --clean")).isEmpty();
    assertThat(other.after("data undo").words("find it --clean")).containsExactly("it");
  }

  @Test
  void anotherLanguageHasNoCleanWordsUntilTheUserRulesOnSome() throws IOException {
    Path tiles =
        Files.writeString(folder.resolve("own.txt"), "H 2 1\nI 2 1\nS 2 1\nT 2 1\n? 0 0\n");
    TestDb db =
        TestDb.small(folder)
            .withLexicon("fr", "french", "chat", "merde", "fart")
            .withLexicon("own", tiles.toString(), "hit", "shit", "hsi")
            .withLexicon("alien", tiles.toString(), "tsi", "shit", "hsi");
    assertThat(db.words("find -l own --clean --sort word")).containsExactly("hit", "hsi");
    assertThat(db.sql("select count(offensive) from alien.words")).containsExactly("0");
    assertThat(db.run("find", "-l", "fr", "--clean").err())
        .contains("no list of offensive words", "rackql lexicon edit fr --offensive");
    assertThat(db.words("find -l fr --clean")).isEmpty();
    db.after("lexicon edit fr --offensive merde");
    assertThat(db.words("find -l fr --clean --sort word")).containsExactly("chat", "fart");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--clean", "--common"})
  void noHintIsOneEvenInAResumedGameButThePersonMayPlayIt(String option) {
    TestDb db = TestDb.small(folder).withLexicon("rude", "english", "fuck", "cut", "at");
    String start = EMPTY_BOARD + " AACFKTU/ 0/0 0";
    String[] play = {"play", start, "-l", "rude", "--seed", "1", "--time", "0.1", option};
    assertThat(db.pipe("hint\n", play).succeeded().out()).contains("CUT").doesNotContain("FUCK");
    assertThat(db.pipe("hint\n", "play", "--time", "0.1").succeeded().out())
        .contains("CUT")
        .doesNotContain("FUCK");
    assertThat(db.pipe("8H FUCK\n", "play").succeeded().out()).contains("FUCK");
  }

  @Test
  void aGameBecomesCleanWhenItIsResumedSoAndItsReviewTeachesNone() {
    TestDb db = TestDb.small(folder).withLexicon("rude", "english", "fuckers", "user");
    String start = EMPTY_BOARD + " CEFKRSU/ 0/0 0";
    assertThat(db.pipe("hint\n", "play", start, "-l", "rude", "--time", "0.1").out())
        .contains("FUCKERS");
    String typed = "hint\n8H USER\nresign\ny\ny\n";
    assertThat(db.pipe(typed, "play", "--clean", "--time", "0.1").succeeded().out())
        .contains("clean words", "stored as game 1")
        .doesNotContain("FUCKERS", "later");
    assertThat(db.sql("select count(*) from cards")).containsExactly("0");
  }

  @Test
  void aCleanPlayFormsNoneAsACrossWord() {
    String position = "15/15/15/15/15/15/15/7HIT5/15/15/15/15/15/15/15 ITS/ 0/0 0";
    TestDb db = school().after("lexicon edit school --add its");
    assertThat(db.rows("moves", position, "--columns", "cross_words"))
        .anyMatch(row -> row.contains("SHIT"));
    assertThat(db.rows("moves", position, "--clean", "--columns", "word,cross_words"))
        .isNotEmpty()
        .noneMatch(row -> row.contains("SHIT"));
  }

  @Test
  void theComputerPlaysNone() {
    String[] twos = TestDb.english().words("find --length 2").toArray(String[]::new);
    TestDb db = TestDb.small(folder).withLexicon("rude", "english", twos);
    String withA = String.join(",", db.words("find -l rude --includes a"));
    db.after("lexicon edit rude --offensive " + withA);
    assertThat(played(db, "any.gcg")).anyMatch(word -> word.contains("A"));
    assertThat(played(db, "clean.gcg", "--clean"))
        .isNotEmpty()
        .noneMatch(word -> word.contains("A"));
    assertThat(played(db, "common.gcg", "--common"))
        .isNotEmpty()
        .noneMatch(word -> word.contains("A"));
  }

  private List<String> played(TestDb db, String file, String... options) {
    String game = folder.resolve(file).toString();
    List<String> play =
        new ArrayList<>(List.of("play", game, "-l", "rude", "--seed", "1", "--level", "9"));
    play.addAll(List.of(options));
    db.pipe("pass\n".repeat(8), play.toArray(String[]::new)).succeeded();
    return db.rows("replay", game, "--columns", "move").stream()
        .filter(move -> move.matches("\\w*\\d\\w* .*"))
        .map(move -> move.replaceAll(".* ", "").toUpperCase(Locale.ROOT))
        .toList();
  }
}
