package dev.rackql.internal.words;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PhrasesTest {
  @TempDir Path folder;

  /** Every set, by trying each word after each earlier or equal one. */
  private static void plain(List<String> words, String left, String soFar, List<String> found) {
    if (left.isEmpty()) {
      found.add(soFar.strip());
    }
    List<String> fitting = words.stream().filter(word -> without(left, word) != null).toList();
    for (int i = 0; i < fitting.size(); i++) {
      plain(
          fitting.subList(i, fitting.size()),
          without(left, fitting.get(i)),
          soFar + " " + fitting.get(i),
          found);
    }
  }

  private static String without(String letters, String word) {
    var left = new StringBuilder(letters);
    for (int i = 0; i < word.length(); i++) {
      int at = left.indexOf(word.substring(i, i + 1));
      if (at < 0) {
        return null;
      }
      left.deleteCharAt(at);
    }
    return left.toString();
  }

  @Test
  void eachSetComesOnceAsInAPlainSearch() {
    TestDb db = TestDb.english();
    List<String> phrases =
        new ArrayList<>(List.of("bananabanana", "aaaaaaaahhhh", "mississippi", "qi"));
    var random = new Random(8);
    List<String> words = db.words("find --common --length 3-5");
    for (int i = 0; i < 12; i++) {
      phrases.add(
          words.get(random.nextInt(words.size())) + words.get(random.nextInt(words.size())));
    }
    for (String phrase : phrases) {
      List<String> expected = new ArrayList<>();
      plain(db.words("find --sort word " + phrase), phrase, "", expected);
      List<String> found = db.words("find --phrase " + phrase);
      assertThat(found.stream().sorted())
          .as(phrase)
          .isNotEmpty()
          .containsExactlyElementsOf(expected.stream().sorted().toList());
      assertThat(found)
          .isSortedAccordingTo(Comparator.comparingInt(each -> each.split(" ").length));
      assertThat(db.rows("find --phrase --count " + phrase))
          .containsExactly(String.valueOf(expected.size()));
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "an is a program for Unix")
  void theSetsAreThoseOfAn() {
    Path an = Path.of("/usr/games/an");
    Shared.require(Files.exists(an), "an is not installed");
    List<String> theirs =
        Launch.of(
                List.of(
                    an.toString(),
                    "-d",
                    Shared.data("wordlists/enable1.txt").toString(),
                    "clint eastwood"),
                Map.of())
            .finish()
            .lines()
            .stream()
            .map(line -> Stream.of(line.split(" ")).sorted().collect(joining(" ")))
            .sorted()
            .toList();
    assertThat(
            TestDb.reference("enable1").words("find clint eastwood --phrase").stream()
                .sorted()
                .toList())
        .hasSizeGreaterThan(10_000)
        .isEqualTo(theirs);
  }

  @Test
  void filtersApplyToEachWordAndCommonerWordsComeFirst() {
    TestDb db = TestDb.english();
    List<String> all = db.words("find Clint Eastwood! --phrase --words 3");
    Set<String> common = Set.copyOf(db.words("find clinteastwood --common"));
    List<String> everyday = db.words("find clint-eastwood --phrase --words 3 --common");
    assertThat(everyday)
        .contains("action old west")
        .allMatch(phrase -> common.containsAll(List.of(phrase.split(" "))));
    assertThat(all.subList(0, everyday.size())).hasSameElementsAs(everyday);
    assertThat(db.words("find clinteastwood --phrase --words 3 --limit 7"))
        .isEqualTo(all.subList(0, 7));
    assertThat(db.words("find clinteastwood --phrase --words 3 --with WEST"))
        .containsExactlyInAnyOrderElementsOf(
            all.stream().filter(phrase -> phrase.matches(".*\\bwest\\b.*")).toList());
    assertThat(db.rows("find clinteastwood --phrase --with west --with old,action"))
        .containsExactly("action old west,3");
  }

  @Test
  void aLimitEndsTheSearchOfTheLongestPhrase() {
    TestDb db = TestDb.small(folder);
    assertThat(db.rows("find --phrase --limit 1 " + "cat".repeat(21)))
        .containsExactly("act ".repeat(21).strip() + ",21");
    db.run("find", "--phrase", "cat".repeat(21) + "s").refused("limit of 63 letters");
  }

  @Test
  void pastItsLimitOfWorkItKeepsWhatItFoundAndSaysSo() {
    List<String> told = new ArrayList<>();
    var listener =
        Caller.hearing(
            new Messages() {
              @Override
              public void warn(Message warning) {}

              @Override
              public void cutShort(Message why) {
                told.add(why.in(field -> field));
              }
            });
    Search search = Search.ALL.withRack("statue of liberty").with(Setting.PHRASE, "on");
    try (Database database = TestDb.english().open()) {
      var scope = new Scope(database, null, listener);
      List<String> found =
          scope
              .rows(finder -> new Phrases(finder, search, 1).rows())
              .column("phrase", String.class);
      assertThat(found).isNotEmpty();
      assertThat(told)
          .singleElement()
          .asString()
          .contains("limit of work, after " + found.size() + " phrases", "common");
      assertThatThrownBy(() -> scope.read(finder -> new Phrases(finder, search, 1).count()))
          .hasMessageContaining("limit of work");
    }
  }

  @Test
  void aDigraphIsOneTileAndEachLineGetsItsOwn() {
    TestDb db =
        TestDb.small(folder).withLexicon("es", "spanish", "ocho", "año", "hoco", "choa", "ño");
    assertThat(db.words("find ¡Ocho, año! --phrase -l es")).containsExactly("año ocho");
    assertThat(db.pipe("qi at\nzzz\nza cat", "find", "-", "--phrase", "--format", "csv").lines())
        .containsExactly(
            "rack,phrase,words", "qi at,at qi,2", "za cat,act za,2", "za cat,cat za,2");
  }

  @Test
  void whatWouldBeIgnoredIsRefused() {
    TestDb db = TestDb.small(folder);
    assertThat(db.run("find", "qiat", "--anagram").succeeded().err()).contains("Try --phrase");
    assertThat(db.run("find", "tac", "--anagram").succeeded().err()).isEmpty();
    db.run("find", "--phrase").refused("--phrase needs");
    db.run("find", "cat?", "--phrase").refused("no blanks");
    db.run("find", "r2d2", "--phrase").refused("'2'");
    db.run("find", "cat", "--words", "2").refused("--words needs --phrase");
    db.run("find", "cat", "--phrase", "--sort", "word").refused("--sort does not go with --phrase");
    db.run("find", "cat", "--phrase", "--with", "cats").refused("lacks 's'");
    db.run("find", "cat", "--phrase", "--show-sql").refused("no SQL");
    db.run("find", "cat", "--phrase", "--columns", "score").refused("phrase, words");
    db.run("find", "cat", "--phrase", "--format", "html").refused("study format");
  }
}
