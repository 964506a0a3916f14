package dev.rackql.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.tiles.Combinations;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindTest {
  @TempDir Path folder;

  @Test
  void unixdictGivesTheKnownWords() {
    TestDb db = TestDb.small(folder);
    assertThat(
            db.run("lexicon", "import", "unix", Shared.data("wordlists/unixdict.txt").toString())
                .err())
        .contains("24977 words", "Skipped 126", "10th");
    assertThat(db.rows("find eobmagl -l unix"))
        .startsWith("gamble,11", "gambol,11", "amble,9", "blame,9", "mabel,9", "bagel,8", "balm,8");
  }

  @Test
  void probabilityOrderIsThatOfStudyLists() {
    TestDb db = TestDb.reference("enable1");
    List<String> likeliest =
        List.of(
            "aneroid aileron alienor elation toenail erasion atonies arenite retinae trainee"
                .split(" "));
    assertThat(db.words("find --length 7 --sort probability --limit 10")).isEqualTo(likeliest);
    assertThat(db.words("find --length 7 --probability 7-8 --lax --sort probability"))
        .isEqualTo(likeliest);
    assertThat(
            db.rows("find --length 7 --probability 7 --columns word,combinations,alphagram_order"))
        .containsExactly("atonies,3873312,5");
    assertThat(db.rows("find --length 16- --count")).containsExactly("4272");
  }

  @Test
  void aBlankMayRepeatALetterOfTheRack() {
    assertThat(TestDb.english().rows("find banans?")).contains("bananas,8,a");
  }

  @Test
  void checkJudgesScoresAndNamesMissingTiles() {
    TestDb db = TestDb.english();
    assertThat(db.rows("check SCRABBLE --columns word,valid,score"))
        .containsExactly("scrabble,true,14");
    assertThat(db.rows("check mangle --rack eobmagl --columns missing")).containsExactly("n");
    assertThat(db.rows("check quiz --rack ui? --columns word,missing")).containsExactly("quiz,z");
    assertThat(db.run("check", "cat", "catq").exit()).isEqualTo(1);
  }

  @Test
  void lettersOnTheBoardTakeNoTileAndScoreInFull() {
    TestDb db = TestDb.english();
    assertThat(db.rows("find u?t --through q?i?")).contains("quit,13,", "quiz,12,z");
    assertThat(db.rows("find aainrst --through *z* --bonus --anagram")).contains("tzarinas,67");
    assertThat(db.rows("find aniest --through z* --bonus --anagram")).contains("zaniest,16");
  }

  @Test
  void digraphsAreTilesOfTheirOwn() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon(
                "es", "spanish", "chacha", "calle", "año", "ano", "cacha", "acha", "árbol");
    assertThat(db.words("find [ch]chaa -l es")).containsExactly("cacha", "acha");
    assertThat(db.rows("find [ch]?aa -l es")).contains("chacha,7,[ch]");
    assertThat(db.rows("sql", db.run("find", "[ch]?aah", "-l", "es", "--show-sql").out()))
        .isEqualTo(db.rows("find [ch]?aah -l es"));
    assertThat(db.words("find AÑO -l es")).containsExactly("año");
    assertThat(db.words("find --pattern c??? -l es --sort word")).containsExactly("cacha", "calle");
    assertThat(
            db.sql(
                "select length, score, l, other_tiles, alphagram from es.words where word ="
                    + " 'CALLE'"))
        .containsExactly("4,13,0,[ll],ace[ll]");
    assertThat(db.rows("check acha -l es --columns front_hooks")).containsExactly("c[ch]");
  }

  @Test
  void racksFromStandardInputAreAnsweredEvenAfterABadOne() {
    Outcome outcome =
        TestDb.small(folder)
            .pipe("\uFEFFTac\r\n\r\nab3\nz?", "find", "-", "--limit", "1", "--format", "csv");
    assertThat(outcome.out().lines())
        .containsExactly("rack,word,score,blanks", "Tac,act,5,", "z?,za,10,a");
    assertThat(outcome.err()).startsWith("Line 3");
    assertThat(outcome.exit()).isEqualTo(2);
  }

  @Test
  void manyRacksAtOnceComeAsTheyWouldOneByOne() {
    TestDb db = TestDb.english();
    var random = new Random(3);
    List<String> racks = new ArrayList<>();
    for (int i = 0; i < 36; i++) {
      String letters =
          random
              .ints(i % 9 == 4 ? 12 : 5, 'a', 'u')
              .mapToObj(Character::toString)
              .collect(joining());
      racks.add(i % 15 == 12 ? "ab3" : letters + "?".repeat(i % 3));
    }
    String options = " --includes e --limit 40 --format csv --columns word,score,blanks";
    Outcome all = db.pipe(String.join("\n", racks), ("find -" + options).split(" "));
    assertThat(all.out().lines().skip(1))
        .hasSizeGreaterThan(500)
        .containsExactlyElementsOf(
            racks.stream()
                .flatMap(
                    rack ->
                        db.run(("find " + rack + options).split(" "))
                            .out()
                            .lines()
                            .skip(1)
                            .map(row -> rack + "," + row))
                .toList());
    assertThat(all.err().lines().map(line -> line.substring(0, line.indexOf(':'))))
        .containsExactly("Line 13", "Line 28");
  }

  @Test
  void filtersCanNameOtherListsAndDefinitions() throws IOException {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("club", "english", "cat\ta 100% Pet", "dog\ta pet", "za\tpizza");
    Path file = Files.writeString(folder.resolve("known.txt"), "CAT\nEMU\n");
    assertThat(db.words("find -l club --in english")).containsExactly("za", "cat");
    assertThat(db.words("find -l club --not-in english")).containsExactly("dog");
    assertThat(db.words("find -l club --in-file " + file)).containsExactly("cat");
    assertThat(db.words("find -l club --not-in-file " + file + " --sort word --reverse"))
        .containsExactly("za", "dog");
    assertThat(db.words("find -l club --definition PET --definition %")).containsExactly("cat");
    assertThat(db.words("find --anagrams 2 --sort alphagram"))
        .containsExactly("bat", "tab", "act", "cat");
    assertThat(db.words("find ca? --score 4 --columns word")).containsExactly("act", "cat");
  }

  @Test
  void puzzleFiltersCountADigraphAsOneTile() {
    TestDb db =
        TestDb.small(folder).withLexicon("es", "spanish", "chacha", "caca", "cacha", "acha", "ha");
    assertThat(db.words("find -l es --shape abab")).containsExactly("chacha", "caca");
    assertThat(db.words("find -l es --wordle caca=.g.g")).containsExactly("chacha");
    assertThat(db.words("find -l es --only a[ch]")).containsExactly("chacha", "acha");
    assertThat(db.words("find -l es --front-hooks 2")).containsExactly("acha");
    assertThat(db.words("find -l es [ch][ch]a[aeiou]")).containsExactly("chacha", "acha");
    assertThat(db.words("find -l es [ch,ll]aa")).containsExactly("acha");
  }

  @Test
  void coloursMayBePastedAndAnImpossibleOneIsToldOf() {
    TestDb db = TestDb.english();
    assertThat(
            db.run("find", "--wordle", "CRANE=🟩⬛️🟨⬜⬛, colas = G-yYb", "--format", "words")
                .lines())
        .isNotEmpty()
        .isEqualTo(db.words("find --wordle crane=g.y.. --wordle colas=g.yy."));
    assertThat(db.run("find", "--wordle", "geese=..y..").succeeded().err())
        .contains("yellows come before");
    db.run("find", "--wordle", "crane").refused("--wordle", "crane=g.y..");
    db.run("find", "--wordle", "crane=g.y").refused("5 letters and 3 colours");
    db.run("find", "--wordle", "crane=g.r..").refused("'r' is no colour");
  }

  @Test
  void eachOrderHasItsKey() {
    TestDb db = TestDb.english();
    assertThat(db.words("find --pattern c??e? --sort commonness --limit 3"))
        .containsExactly("cakes", "cared", "cares");
    assertThat(db.words("find --length 2 --sort playability --limit 50"))
        .isEqualTo(
            db.sql("select word from words where length = 2 order by playability_order limit 50"));
    assertThat(db.rows("find tisane? --anagram --sort blanks --columns blanks"))
        .hasSizeGreaterThan(50)
        .isSorted();
    List<String> shuffled = db.words("find --length 2 --sort random --seed 1");
    assertThat(shuffled)
        .containsExactlyInAnyOrderElementsOf(db.words("find --length 2"))
        .startsWith(
            db.words("find --length 2 --sort random --seed 1 --limit 9").toArray(String[]::new))
        .isNotEqualTo(db.words("find --length 2 --sort random --seed 2"));
    assertThat(db.words("find --length 2 --sort random"))
        .isNotEqualTo(db.words("find --length 2 --sort random"));
    db.run("find", "--sort", "blanks").refused("needs a rack");
    db.run("find", "--sort", "random", "--seed", "x").refused("--seed");
  }

  @Test
  void severalOrdersApplyInTurnBeforeTheLimit() {
    TestDb db = TestDb.english();
    assertThat(db.words("find quartzes? --sort length,score --limit 240"))
        .contains("quartz")
        .isEqualTo(
            db.sql(
                "select r.word from rack_words('quartzes?') r"
                    + " order by length(r.word) desc, r.score desc, r.word limit 240"));
    assertThat(db.words("find --starts qi --sort length,alphagram --reverse"))
        .isEqualTo(
            db.sql(
                "select word from words where word like 'qi%'"
                    + " order by length, alphagram desc, word desc"));
    db.run("find", "--sort", "length,size").refused("size");
  }

  @Test
  void aSearchByWhatTheLexiconLacksSaysSoOnce() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("fr", "french", "chat", "ta")
            .withLexicon("counted", "french", "chat\t7", "ta\t90", "va");
    assertThat(
            db.pipe("chat\nat", "find", "-", "-l", "fr", "--common", "--sort", "commonness")
                .err()
                .lines())
        .singleElement()
        .asString()
        .contains("no commonness");
    assertThat(db.run("find", "--sort", "frequency").err()).contains("no frequencies");
    assertThat(db.words("find -l counted --sort frequency")).containsExactly("ta", "chat", "va");
    assertThat(db.words("find -l counted --sort frequency --reverse"))
        .containsExactly("chat", "ta", "va");
  }

  @Test
  void aRackMayHaveManyChoicesUnlessTheyOverlap() {
    TestDb db = TestDb.english();
    assertThat(db.words("find [abc][def][ghi][jkl][mno][pqrs][tuv] --anagram --common"))
        .contains("oblique");
    assertThat(db.rows("find [^a-y]a")).containsExactly("za,11,z");
    db.run("find", "[ab][ac][ad][ae][af][ag]").refused("limit of 5");
    db.run("find", "[a3]t").refused("'3'");
  }

  @Test
  void hostilePatternsEnd() {
    TestDb db = TestDb.english();
    assertThat(db.words("find --pattern " + "*?".repeat(14) + "*q")).isEmpty();
    db.run("find", "--regex", "(.*){30}!").refused("--regex", "too long");
  }

  @Test
  void aLaterSettingOverrulesAnEarlierOneAndFiltersAddUp() {
    assertThat(TestDb.small(folder).words("find --sort nope --sort word --length 3- --length -3"))
        .containsExactly("act", "bat", "cat", "tab");
  }

  @Test
  void badInputGetsAShortMessage() {
    TestDb db = TestDb.small(folder);
    db.run("find", "ab3").refused("'3'");
    db.run("find", "").refused("empty");
    db.run("find", "cat", "-l", "nope").refused("nope", "english");
    db.run("find", "--length", "9-2").refused("--length");
    db.run("find", "--pattern", "[ab").refused("stray");
    db.run("find", "--regex", "(").refused("regular expression");
    db.run("find", "--columns", "wrod").refused("wrod");
    db.run("find", "--format", "pdf").refused("pdf");
    db.run("find", "--lenght", "2").refused("'--length'");
    db.run("fnid").refused("'find'");
    db.run("find", "--in-file", "absent.txt").refused("absent.txt");
    db.run("find", "--where", "nope > 1").refused("NOPE");
    db.run("find", "--where", "true) or (true").refused("SQL");
    db.run("find", "--where", "true; set password 'x'").refused("condition");
    db.run("find", "--where", "file_read('pom.xml') is null").refused("Refused");
  }

  @Test
  void probabilityIsTheChanceOfTheDrawWhateverItsLength() {
    TestDb english = TestDb.english();
    List<String> likeliest = english.words("find quartzes --sort probability");
    assertThat(likeliest.subList(0, 10)).allMatch(word -> word.length() == 2).contains("at");
    assertThat(likeliest).endsWith("quartzes");
    List<Double> chances =
        english.rows("find quartzes --sort probability --columns combinations,length").stream()
            .map(row -> row.split(",", -1))
            .map(
                row ->
                    Double.parseDouble(row[0])
                        / Combinations.choose(100, Integer.parseInt(row[1])).doubleValue())
            .toList();
    assertThat(chances).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(english.words("find quartzes --sort probability --reverse --limit 1"))
        .containsExactly("quartzes");
  }
}
