package dev.rackql.internal.wordlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the words know: their definitions, their commonness and their playability. */
class FactsTest {
  @TempDir Path folder;

  @Test
  void commonnessIsScowlsOnEnglishTilesAndElseByFrequency() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("friends", "wwf", "the", "abacus", "abalone", "abaxial", "zzzq");
    assertThat(db.rows("find -l friends --sort commonness --columns word,commonness"))
        .containsExactly("the,5", "abacus,4", "abalone,3", "abaxial,1", "zzzq,0");
    String[] counted =
        IntStream.range(0, 100)
            .mapToObj(i -> "" + (char) ('a' + i / 10) + (char) ('a' + i % 10) + "s\t" + (1000 - i))
            .toArray(String[]::new);
    db.withLexicon("fr", "french", counted).withLexicon("bare", "french", "chat");
    assertThat(
            db.sql("select commonness, count(*) from fr.words group by commonness order by 1 desc"))
        .containsExactly("5,5", "4,10", "3,10", "2,5", "1,15", "0,55");
    assertThat(db.sql("select count(commonness) from bare.words")).containsExactly("0");
  }

  @Test
  void defineFillsGapsAndOverwritesOnlyWhenAsked() {
    TestDb db = TestDb.small(folder);
    assertThat(db.pipe("cat\ndog\nzzzq", "lexicon", "import", "club", "-").err())
        .contains("no definitions", "rackql lexicon define club");
    String list = "word,definition\nCat,our own\nemu,not in the club\n";
    assertThat(db.pipe(list, "lexicon", "define", "club", "-").err())
        .contains("Defined 1 word", "leaves 2", "Left out 1 word that club lacks");
    assertThat(db.run("lexicon", "define", "club").err())
        .contains("Defined 1 word", "--replace")
        .doesNotContain("Detected");
    assertThat(db.rows("find -l club --sort word --columns word,definition"))
        .containsExactly(
            "cat,our own", db.rows("check dog -l club --columns word,definition").get(0), "zzzq,");
    assertThat(db.words("find -l club --definition Canis")).containsExactly("dog");
    db.run("lexicon", "define", "club", "--replace").succeeded();
    assertThat(db.words("find -l club --definition feline")).containsExactly("cat");
    assertThat(db.rows("moves -l club --rack tac --limit 1 --columns word,definition").get(0))
        .startsWith("CAT,")
        .contains("feline");
  }

  @Test
  void defineRefusesWhatCannotHaveBeenMeant() {
    TestDb db = TestDb.small(folder).withLexicon("fr", "french", "chat");
    db.run("lexicon", "define", "fr").refused("WordNet is English");
    db.pipe("chat\nchien", "lexicon", "define", "fr", "-")
        .refused("no definitions", "--definition-column");
    db.run("lexicon", "define", "english", "--header").refused("need a file");
    db.run("lexicon", "define", "nope").refused("nope");
    db.pipe("chat\tcat", "lexicon", "define", "fr", "-", "--definition-column", "2").succeeded();
    assertThat(db.sql("select definition from fr.words")).containsExactly("cat");
  }

  @Test
  void aWordAddedToTheBundledLexiconIsDefined() {
    TestDb db = TestDb.small(folder);
    db.run("lexicon", "edit", "english", "--add", "ew").succeeded();
    assertThat(db.words("find --definition disgust")).containsExactly("ew");
  }

  @Test
  void everydayWordsAreBundledAndScowlsOdditiesAreNot() {
    assertThat(Bundled.words())
        .contains("ok", "ew", "emoji", "selfie", "paywall", "timezone", "vaping")
        .doesNotContain("analyticalally", "situ", "cs", "cumming");
  }

  @Test
  void theBundledPlayabilityRanksEachLength() {
    TestDb db = TestDb.english();
    assertThat(db.words("find --length 2 --playability 1")).containsExactly("qi");
    assertThat(
            db.sql(
                "select count(*) from (select playability_order, row_number() over (partition by"
                    + " length order by playability desc, probability_order) as place from words"
                    + " where length in (3, 7)) where playability_order is distinct from place"))
        .containsExactly("0");
  }

  @Test
  void trainingCountsPlayabilityWhateverTheThreadsAndEditsKeepIt() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon(
                "club",
                "english",
                TestDb.english().words("find --length 2-3").toArray(String[]::new));
    assertThat(db.run("find", "-l", "club", "--playability", "1-5").err())
        .contains("rackql lexicon train club");
    String counted =
        "select word, playability, playability_order from club.words where playability > 0 order by"
            + " 1";
    List<List<String>> runs = new ArrayList<>();
    for (String threads : List.of("1", "2")) {
      db.run(
              ("lexicon train club --keep-leaves --games 40 --seed 3 --threads " + threads)
                  .split(" "))
          .succeeded();
      runs.add(db.sql(counted));
    }
    assertThat(runs.get(0)).hasSizeGreaterThan(100).isEqualTo(runs.get(1));
    // The other turns are exchanges and passes.
    assertThat(Double.valueOf(db.sql("select sum(playability) from club.words").get(0)))
        .isBetween(5e5, 1e6 + 10);
    db.run("lexicon", "edit", "club", "--add", "zzzq").succeeded();
    assertThat(db.sql(counted)).isEqualTo(runs.get(0));
    db.run("lexicon", "derive", "other", "--tiles", "wwf", "-l", "club").succeeded();
    assertThat(db.sql("select count(playability) from other.words")).containsExactly("0");
  }
}
