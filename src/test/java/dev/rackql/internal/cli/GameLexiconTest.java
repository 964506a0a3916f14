package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which lexicon judges a game, so that no review teaches a word that the player may not use. */
class GameLexiconTest {
  private static final String FORK = ">me: AFGKORT 8H FORK +22 22\n";
  private static final String NAMED = "#lexicon NWL2023\n" + FORK;

  /** ZEN stays and OXO comes off, and the lexicons here lack both. */
  private static final String CHALLENGED =
      """
      >ann: ZENABCD 8G ZEN +24 24
      >bob: OOXEFGH 9H XOO +29 29
      >bob: OOXEFGH -- -29 0
      """;

  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void start() {
    db = TestDb.small(folder).withLexicon("wide", "english", "fork", "koftgar", "nez", "oxo");
  }

  private Outcome store(String text, String options) {
    return db.pipe(text, ("games import - " + options).strip().split(" ")).succeeded();
  }

  private String run(String line) {
    return db.run(line.split(" ")).succeeded().err();
  }

  private List<String> judged() {
    return db.sql(
        "select lexicon, judged_with, method from games join turns on game = id where turn = 1"
            + " order by id");
  }

  private List<String> cards() {
    db.run("study", "add", "--missed", "-l", "wide");
    return db.sql("select question from cards order by 1");
  }

  @Test
  void aGameWhoseLexiconIsNotInstalledIsNotJudgedAndMakesNoCard() {
    run("lexicon use wide");
    String waysOut = "'rackql games lexicon NAME --for NWL2023'";
    assertThat(store(NAMED, "").err()).contains(waysOut, "lexicon import");
    assertThat(run("games review --static")).contains(waysOut, "No turn was reviewed");
    assertThat(judged()).containsExactly("nwl2023,,not judged: needs NWL2023");
    assertThat(run("games stats")).contains(waysOut);
    assertThat(cards()).isEmpty();
    assertThat(db.pipe(NAMED, "replay", "-", "--simulate").succeeded().out())
        .contains("not judged: needs NWL2023")
        .doesNotContain("KOFTGAR");
    assertThat(db.pipe(NAMED, "replay", "-", "--analyze").succeeded().out())
        .doesNotContain("KOFTGAR");
    assertThat(db.pipe(NAMED, "replay", "-", "--analyze", "-l", "wide").succeeded().out())
        .contains("KOFTGAR", "wide");
  }

  @Test
  void whenTheTrueLexiconArrivesTheReviewIsDueAgainHoweverDeepItWas() {
    store(NAMED, "");
    assertThat(run("games lexicon wide --for nwl2023")).contains("wide now judges 1 game");
    store(NAMED.replace("8H", "8G"), "");
    run("games review --iterations 5");
    assertThat(judged()).containsExactly("wide,wide,simulation", "wide,wide,simulation");

    db.withLexicon("nwl2023", "english", "fork");
    assertThat(db.rows("games list --columns lexicon,reviewed,judged_with"))
        .containsOnly("nwl2023,false,wide");
    assertThat(cards()).isEmpty();
    run("games review --static");
    assertThat(judged()).containsOnly("nwl2023,nwl2023,static");
    assertThat(db.sql("table missed_words")).isEmpty();
    assertThat(db.sql("table stand_ins")).isEmpty();

    run("lexicon delete nwl2023");
    run("games lexicon wide");
    run("games review --iterations 5");
    assertThat(judged()).containsOnly("wide,nwl2023,static");
  }

  @Test
  void aGameThatNamesNoLexiconFollowsTheDefaultUnlessItsImportNamesOne() {
    store(FORK, "");
    store(FORK.replace("me", "ann"), "-l english");
    assertThat(store("#lexicon WIDE\n" + FORK.replace("me", "bob"), "-l english").err())
        .contains("name wide keep that lexicon");
    db.withLexicon("club", "english", "fork");
    run("lexicon use club");
    run("games review --static");
    assertThat(judged())
        .containsExactly("club,club,static", "english,english,static", "wide,wide,static");
  }

  @Test
  void aReviewWithAnotherLexiconRelabelsNoGameAndKeepsDeeperReviews() {
    store(NAMED, "");
    store("#lexicon english\n" + FORK.replace("me", "ann"), "");
    store(FORK.replace("me", "bob"), "");
    run("games review 3 --iterations 5");
    assertThat(run("games review --static -l wide")).contains("game 3 keeps a deeper review");
    assertThat(judged())
        .containsExactly(
            "nwl2023,wide,static", "english,english,static", "english,english,simulation");
    run("games review 2 --static -l wide");
    assertThat(judged().get(1)).isEqualTo("english,wide,static");
    assertThat(db.run("study", "add", "--missed", "--game", "2").err())
        .contains("game 2 makes no cards");
    assertThat(run("study add --missed --game 2 -l wide")).contains("Added 1 card");
    run("games review --static");
    assertThat(judged())
        .containsExactly(
            "nwl2023,wide,static", "english,english,static", "english,english,simulation");
  }

  @Test
  void aWordThatStayedIsAWordUnlessTheGamesOwnLexiconJudges() {
    store("#lexicon NWL2023\n" + CHALLENGED, "-l wide");
    store(CHALLENGED.replace("ann", "cy"), "");
    store(CHALLENGED.replace("ann", "di"), "-l wide");
    run("games review --static");
    assertThat(
            db.sql("select game, phonies from turns where phonies is not null order by game, turn"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("1,XOO"),
            row -> assertThat(row).startsWith("2,XOO"),
            row -> assertThat(row).isEqualTo("3,ZEN"),
            row -> assertThat(row).startsWith("3,XOO"));
    assertThat(db.sql("select game, word, reason from missed_words order by 1, 2, 3"))
        .containsExactly("1,oxo,phony", "3,nez,let_stand", "3,nez,phony", "3,oxo,phony");
  }

  @Test
  void theBundledListMakesNoCardWithAnAnswerThatTheGamesLexiconLacks() {
    db.withLexicon("club", "english", "cat", "tab", "bat");
    store(
        "#lexicon club\n"
            + ">me: ACTBEEE 8G ATC +10 10\n"
            + ">me: ACTBEEE -- -10 0\n"
            + ">bob: ABTEEEE 8G ATB +10 10",
        "");
    run("games review --static");
    assertThat(run("study add --missed"))
        .contains("no card of english was made for cat", "--lexicon");
    run("study add --missed -l club");
    assertThat(db.sql("select lexicon, question from cards order by 1, 2"))
        .containsExactly("club,abt", "club,act", "english,abt");
  }

  @Test
  void aStandInTeachesNoWordThatWasChallengedOff() {
    store(
        "#lexicon NWL2023\n>me: AFGKORT 8B KOFTGAR +82 82\n>me: AFGKORT -- -82 0\n>bob: - +0 0\n"
            + FORK,
        "-l wide");
    run("games review --static");
    assertThat(db.sql("select count(*) from turns where loss > 0")).containsExactly("2");
    assertThat(cards()).isEmpty();
  }

  @Test
  void everyViewOfAReviewNamesTheLexiconThatJudgedIt() {
    store(NAMED, "");
    assertThat(run("games review --static -l wide")).contains("Judged with wide.");
    for (String view :
        List.of("list", "mistakes", "stats --player me", "stats --by-game --player me", "export")) {
      assertThat(db.rows("games " + view))
          .as(view)
          .singleElement()
          .asString()
          .containsPattern(",wide(,|$)");
    }
    assertThat(db.run("games", "export", "--format", "html").out())
        .contains("Judged with the lexicon wide, in place of NWL2023.");
  }

  @Test
  void aGameKeepsItsLexiconThroughAnExport() {
    store(FORK, "-l wide");
    store(NAMED.replace("me", "ann"), "");
    store(NAMED.replace("me", "bob"), "-l wide");
    store("#lexicon english\n" + FORK.replace("me", "cy"), "");
    store("Di: AFGKORT 8H FORK", "-l wide");
    run("games lexicon wide 4");
    String zip = folder.resolve("all.zip").toString();
    run("games export -o " + zip);
    run("games delete --all");
    run("games import " + zip);
    assertThat(db.rows("games list --columns lexicon"))
        .containsExactly("wide", "nwl2023", "wide", "wide", "wide");
    db.withLexicon("nwl2023", "english", "fork");
    assertThat(db.rows("games list --columns lexicon"))
        .containsExactly("wide", "nwl2023", "nwl2023", "wide", "wide");
  }

  @Test
  void slipsChangeNothing() {
    store(NAMED, "");
    db.withLexicon("polish", "polish", "żaba");
    db.run("games", "lexicon", "nope", "1").refused("'nope'");
    db.run("games", "lexicon", "wide", "9").refused("no game 9");
    db.run("games", "lexicon", "wide", "1", "--for", "x").refused("--for");
    db.run("games", "lexicon", "polish", "1").refused("lacks the letters");
    assertThat(judged()).containsExactly("nwl2023,,not judged: needs NWL2023");
  }
}
