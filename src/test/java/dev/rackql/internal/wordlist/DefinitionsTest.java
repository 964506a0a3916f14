package dev.rackql.internal.wordlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled definitions: how many there are, what they say, and how they are labelled. */
class DefinitionsTest {
  private static final Map<String, String> DEFINITIONS = Bundled.definitions();

  @Test
  void everyShortOrEverydayWordHasADefinition() {
    TestDb db = TestDb.english();
    assertThat(
            db.sql(
                "select word from words where definition is null and (length = 2 or commonness ="
                    + " 5)"))
        .isEmpty();
    assertThat(db.sql("select count(definition) * 100 / count(*) from words"))
        .containsExactly("49");
    assertThat(db.sql("select count(definition) * 100 / count(*) from words where commonness >= 3"))
        .containsExactly("96");
  }

  @ParameterizedTest
  @CsvSource({
    "cats, plural of cat: feline",
    "geese, plural of goose:",
    "ran, past of run:",
    "hoped, past of hope:",
    "hopped, past of hop:",
    "happiest, superlative of happy:",
    "mis, plural of mi: the third note",
    "zas, plural of za: pizza",
    "fiver, n. ",
    "quickly, adv. "
  })
  void anInflectionNamesItsBase(String word, String start) {
    assertThat(DEFINITIONS.get(word)).startsWith(start);
  }

  @Test
  void theMeaningThatPeopleKnowIsThereAndNoFalseOne() {
    assertThat(DEFINITIONS.get("tigers")).contains("feline");
    assertThat(DEFINITIONS.get("hammer")).contains("hand tool");
    assertThat(DEFINITIONS.get("cranes")).contains("plural of crane", "third person of crane");
    assertThat(Stream.of("icer", "vier", "spicer", "offer", "butcher").map(DEFINITIONS::get))
        .noneMatch(text -> text.contains("comparative"));
    assertThat(DEFINITIONS.get("singing")).doesNotContain("singe");
    assertThat(DEFINITIONS.get("cleaner")).contains("comparative of clean");
    assertThat(DEFINITIONS).doesNotContainKeys("wases", "musted", "japed");
  }

  @Test
  void namesAndExamplesAreLeftOut() {
    assertThat(DEFINITIONS).doesNotContainKeys("paris", "einstein");
    assertThat(DEFINITIONS.get("turkey")).contains("bird").doesNotContain("republic");
    assertThat(DEFINITIONS.get("hoped")).doesNotContain("hop:", "\"");
  }

  @ParameterizedTest
  @CsvSource({"3, 2000, 95", "7, 1000, 85", "8, 1000, 85"})
  void theWordsThatPlayersStudyAreDefined(int length, int likeliest, int percent) {
    String query =
        "select count(definition) * 100 / count(*) from words where length = %s and"
            + " probability_order <= %s";
    assertThat(Integer.valueOf(TestDb.english().sql(query.formatted(length, likeliest)).get(0)))
        .isGreaterThanOrEqualTo(percent);
  }

  @ParameterizedTest
  @CsvSource({
    "bred, past of breed: have young",
    "engulfed, past of engulf: flow over",
    "jog, v. run for exercise",
    "emojis, plural of emoji: a small picture"
  })
  void theEverydaySenseComesFirst(String word, String start) {
    assertThat(DEFINITIONS.get(word)).startsWith(start);
  }

  @ParameterizedTest
  @CsvSource({
    "relink, v. to link again",
    "relinked, past of relink: to link again",
    "misdial, v. to dial wrongly or badly",
    "unpretty, adj. not pretty",
    "hugeness, n. the state of being huge",
    "fragrantly, adv. in a way that is fragrant",
    "hoer, n. one that hoes",
    "swapper, n. one that swaps",
    "fixable, adj. that one can fix"
  })
  void aWordThatFollowsByRuleIsDefined(String word, String definition) {
    assertThat(DEFINITIONS.get(word)).isEqualTo(definition);
  }

  @Test
  void aWordThatOnlyLooksDerivedIsNot() {
    assertThat(DEFINITIONS).doesNotContainKeys("nonane", "keeler", "outgas");
  }

  @Test
  void whatAModelWroteSaysSoInEveryForm() {
    Bundled.table("definitions")
        .forEach(
            (word, text) -> assertThat(DEFINITIONS.get(word)).endsWith(text + " [model-written]"));
    assertThat(List.of(DEFINITIONS.get("selfies"), DEFINITIONS.get("vaping")))
        .allMatch(text -> text.endsWith(" [model-written]"));
    assertThat(DEFINITIONS.get("cat")).doesNotContain("model-written");
  }

  @Test
  void aSearchOfTheDefinitionsIgnoresTheLabelUnlessItAsksForIt() {
    TestDb db = TestDb.english();
    assertThat(db.words("find --length 2-5 --definition model"))
        .contains("norm")
        .doesNotContain("za");
    assertThat(db.words("find --length 2 --definition MODEL-written")).contains("za");
    for (String sign : List.of("p%a", "p_zza", "!", "\\")) {
      assertThat(db.words("find --length 2 --definition " + sign)).isEmpty();
    }
  }

  @Test
  void anOffensiveWordIsMarkedAndAnInnocentOneShowsNoOffensiveSense() {
    assertThat(
            TestDb.english()
                .sql("select definition from words where offensive and definition > ''"))
        .hasSizeGreaterThan(200)
        .allMatch(text -> text.contains("offensive) "));
    assertThat(DEFINITIONS.get("faggot")).containsSubsequence("n. (offensive) ", "n. a bundle");
    assertThat(Stream.of("cock", "cocks", "prick", "ass", "fairy", "paddy").map(DEFINITIONS::get))
        .noneMatch(text -> text.matches(".*(offensive|obscene|slur).*"));
  }

  @Test
  void theDefinitionOfACleanWordSpellsNoSlurAndGivesNoCoarseByword() {
    var offensive = new Offensive();
    // These have an innocent sense too, which is the one that a definition uses.
    Set<String> harmless = Set.of("retard", "retards", "bastard", "homo", "negro");
    assertThat(Bundled.words())
        .filteredOn(word -> !offensive.has(word))
        .map(word -> word + ": " + DEFINITIONS.getOrDefault(word, ""))
        .filteredOn(
            text ->
                text.contains("(offensive)")
                    || Stream.of(text.split("\\W+"))
                        .anyMatch(each -> offensive.has(each) && !harmless.contains(each)))
        .isEmpty();
    assertThat(
            Stream.of("come", "comes", "hugging", "kissing", "toying", "tit").map(DEFINITIONS::get))
        .noneMatch(text -> text.matches(".*(sexual|genital|glandular).*"));
    assertThat(DEFINITIONS.get("semen")).contains("spermatozoa");
  }

  @Test
  void anUpgradeMendsOurOldDefinitionsInAnyLexiconAndKeepsTheUsers(@TempDir Path folder)
      throws SQLException {
    TestDb db =
        TestDb.small(folder)
            .withLexicon(
                "club",
                "english",
                "word\tdefinition",
                "bred\tpast of breed: call forth",
                "engulfed\tswallowed up",
                "offer\t");
    db.tamper("update lexicons set facts_version = 1");
    assertThat(db.words("find -l club --sort word --columns definition"))
        .containsExactly(DEFINITIONS.get("bred"), "swallowed up", "");
  }
}
