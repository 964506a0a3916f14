package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.words.SchemaListing;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Making decks, answering by script, reports, and lexicons that change under the cards. */
class StudyTest {
  private static final String PAST = "2026-01-01T12:00";

  @TempDir Path folder;

  private static String say(TestDb db, String line) {
    return db.run(line.split(" ")).succeeded().err();
  }

  private static List<String> deck(TestDb db, String name) {
    return db.sql("select question from cards where deck = '" + name + "' order by id");
  }

  @Test
  void anySearchMakesADeckAndItsLimitCountsCards() throws IOException {
    TestDb db = TestDb.small(folder);
    assertThat(say(db, "study add --length 3- --sort word --limit 2 --deck First"))
        .isEqualTo("Added 2 cards to First.\n");
    assertThat(deck(db, "first")).containsExactly("act", "acst");
    assertThat(say(db, "study add at? --anagram --deck FIRST"))
        .isEqualTo("Added 1 card to First. Left alone: 1 card that you have already, in First.\n");
    say(db, "study add --where q>0 --deck sql");
    assertThat(deck(db, "sql")).containsExactly("iq");
    Path file = Files.writeString(folder.resolve("mine.txt"), "AZ\r\nat\r\nTCA\r\nxyz\r\n");
    assertThat(say(db, "study add --in-file " + file))
        .contains("no word of english has the tiles of xyz", "Added 2 cards to main");
    assertThat(deck(db, "main")).as("the likeliest first").containsExactly("at", "az");
    say(db, "study add --kind hooks --deck hooks --sort word --in-file " + file);
    assertThat(deck(db, "hooks")).containsExactly("act", "at", "cat", "za");
    say(db, "study add --kind hooks --deck rest --not-in-file " + file + " --length -4");
    assertThat(db.sql("select length(question) from cards where deck = 'rest' order by id"))
        .isSorted()
        .hasSize(7);
    assertThat(say(db, "study add --length 9")).contains("No word matches");
  }

  @Test
  void addingAgainChangesNoProgressEvenAfterARemoval() {
    TestDb db = TestDb.studying(folder);
    db.run("study", "answer", "CAT", "good", "--at", PAST).succeeded();
    String state = "select due, stability, right_answers from cards where question = 'act'";
    List<String> before = db.sql(state);
    say(db, "study add --deck other");
    assertThat(db.sql(state)).isEqualTo(before);
    assertThat(say(db, "study remove --length 3")).contains("Removed 2 cards", "answers are kept");
    say(db, "study add cat --anagram");
    assertThat(db.sql(state)).isEqualTo(before);
    say(db, "study remove --deck main --forget");
    assertThat(db.sql("select 1 from cards union all select 2 from answers")).isEmpty();
  }

  @Test
  void aScriptGetsALineForEachAnswerAndABadLineStopsNoOther() {
    TestDb db = TestDb.studying(folder);
    String lines =
        "\uFEFFquestion,grade,time\r\nact,good,2026-01-01 12:00:00+01\r\nzzz good\r\n\r\n"
            + "at\tfine\r\n\"QI\";1;2026-01-02T08:00-05:00\r\nat good 2026-02-30\r\nat";
    Outcome outcome = db.pipe(lines, "study", "answer", "-");
    assertThat(outcome.out().lines())
        .containsExactly(
            "act good due 2026-01-03T04:00:00+01:00", "iq again due 2026-01-03T04:00:00-05:00");
    assertThat(outcome.err().lines().map(line -> line.substring(0, 6)))
        .containsExactlyInAnyOrder("Line 3", "Line 5", "Line 7", "Line 8");
    assertThat(outcome.exit()).isEqualTo(2);
    assertThat(folder.resolve("test.journal")).doesNotExist();
    assertThat(db.sql("select grade, answered_at from answers where grade <> 'Again'"))
        .containsExactly("good,2026-01-01T12:00:00+01:00");
    assertThat(db.rows("study due --at 2026-01-03T05:00+01:00"))
        .containsExactly("main,anagrams,act,2026-01-03T04:00:00+01:00");
    assertThat(db.rows("study answer at easy")).singleElement().asString().contains(",8.2956,1");
  }

  @Test
  void anAnswerWithASlipInItsYearIsWarnedOfAndCanBeUndone() {
    TestDb db = TestDb.studying(folder);
    say(db, "study answer act good --at " + PAST);
    List<String> before = db.sql("table cards");
    assertThat(say(db, "study answer act good --at 2926-01-02"))
        .contains("in the future", "study undo");
    assertThat(say(db, "study undo cat")).startsWith("Undone: act good, of 2926-01-02");
    assertThat(db.sql("table cards")).isEqualTo(before);
    db.run("study", "undo", "at").refused("no answer to undo");
  }

  @Test
  void sharedOptionsMayComeFirstEvenIfTheirValueNamesACommand() {
    TestDb db = TestDb.small(folder).withLexicon("play", "english", "ant");
    assertThat(say(db, "--debug -l play study add")).contains("Added 1 card");
    assertThat(db.rows("--lexicon=play study stats --columns cards")).containsExactly("1");
    assertThat(db.run("-l", "english", "--help").out()).contains("find", "serve");
  }

  @Test
  void whatCannotBeDoneIsRefusedWithItsCause() {
    TestDb db = TestDb.studying(folder);
    Map.of(
            "study answer dog good", "no card 'dog'",
            "study answer act", "its grade",
            "study answer act good --at yesterday", "is no time",
            "study due --deck sevens", "Choose from main",
            "study --new -1", "--new must be 0 or more",
            "study --deck main due", "--deck cannot come before due",
            "study remove", "--all",
            "study move", "--to",
            "study move --to english", "to itself",
            "study add --kind words", "anagrams, hooks")
        .forEach((line, cause) -> db.run(line.split(" ")).refused(cause));
    db.run("study", "add", "--deck", "two\nlines").refused("cannot name a deck");
  }

  @Test
  void theReportsAndTheWorkedQueriesTellHowItStands() {
    TestDb db = TestDb.small(folder);
    db.withLexicon("english", "english", "retains", "nastier", "etaerio", "aerolite", "qi");
    say(db, "study add --length 7- --deck bingos");
    say(db, "study add qi --deck short");
    db.pipe(
            """
            aeinrst good 2026-01-01
            aeeiort again 2026-01-01
            aeeiort good 2026-01-01
            aeeiort again 2026-01-02
            aeinrst good 2026-01-03
            """,
            "study answer -".split(" "))
        .succeeded();
    String at = " --at 2026-01-05T12:00";
    assertThat(db.rows("study stats" + at))
        .containsExactly("bingos,3,1,1,1,1,0,2,0.5", "short,1,1,0,0,0,0,0,");
    assertThat(db.rows("study stats --forecast" + at))
        .hasSize(31)
        .filteredOn(row -> !row.endsWith(",0"))
        .containsExactly("2026-01-05,1", "2026-01-14,1");
    assertThat(db.rows("study stats --hardest --columns question,wrong_answers"))
        .containsExactly("aeeiort,2");
    assertThat(db.rows("study stats --likeliest" + at)).containsExactly("7,2,2,1", "8,1,1,0");
    Map.of(
            "hardest-words", "aeeiort,etaerio",
            "likely-and-unlearnt", "aeeiort,etaerio",
            "retention-by-length", "7,2,0.5")
        .forEach(
            (name, row) ->
                assertThat(db.rows("sql --file db/queries/study-" + name + ".sql"))
                    .as(name)
                    .anyMatch(each -> each.contains(row)));
  }

  @Test
  void aCardWhoseAnswersChangeFallsDueAndOneWithNoneIsSetAside() {
    TestDb db = TestDb.studying(folder);
    say(db, "study add at --anagram --kind hooks");
    db.pipe("act easy\nabt easy\niq easy\naz easy", "study", "answer", "-").succeeded();
    db.run("study", "answer", "at", "easy", "--kind", "hooks").succeeded();
    List<String> before = db.sql("table cards");
    assertThat(say(db, "lexicon edit english --add tac,oat,ta --remove qi"))
        .contains("changed: 2 cards", "no answer left: 1 card");
    assertThat(db.rows("study due --columns kind,question"))
        .containsExactly("anagrams,act", "hooks,at");
    assertThat(db.sql("select question, due, right_answers from cards where set_aside"))
        .containsExactly("iq,,1");
    db.run("study", "answer", "qi", "good").refused("set aside");
    assertThat(db.rows("study stats --columns known")).containsExactly("2");
    assertThat(say(db, "lexicon edit english --remove tac,oat,ta --add qi")).doesNotContain("Due");
    assertThat(db.sql("table cards")).as("with its words back").isEqualTo(before);
    say(db, "lexicon edit english --remove cat,za");
    db.run("study", "answer", "act", "good").succeeded();
    assertThat(db.rows("study due --columns question")).containsExactly("at");
    assertThat(say(db, "study remove --set-aside")).contains("Removed 1 card");
  }

  @Test
  void cardsMoveToANewEditionAndTheOldOneCanThenBeDeleted() {
    TestDb db = TestDb.studying(folder).withLexicon("new", "english", "act", "cat", "at", "ta");
    say(db, "study add cat --anagram -l new --deck theirs");
    db.pipe("act easy\nat easy\niq easy", "study", "answer", "-").succeeded();
    db.run("study", "answer", "act", "again", "--at", PAST, "-l", "new").succeeded();
    say(db, "lexicon use new");
    db.run("lexicon", "delete", "english").refused("has cards", "study move", "study remove");
    assertThat(say(db, "study move -l english --to new"))
        .contains("Moved 7 cards", "had: 1 card", "changed: 1 card", "left: 5 cards");
    say(db, "lexicon delete english");
    assertThat(db.rows("study due --columns question")).containsExactly("at");
    assertThat(
            db.sql("select deck, right_answers, wrong_answers from cards where question = 'act'"))
        .containsExactly("theirs,1,1");
    say(db, "study move --deck main --to-deck Theirs");
    assertThat(db.rows("study stats --columns deck,cards,set_aside")).containsExactly("theirs,7,5");
  }

  @Test
  void cardsKeepToTheirTilesWhateverTheAlphabet() throws IOException {
    Path backwards = Files.writeString(folder.resolve("tiles.txt"), "T 6 1\nC 2 3\nA 9 1\n");
    Path turkish = Files.writeString(folder.resolve("tr.txt"), "I 4 2\nİ 7 1\nK 7 1\nR 6 1\n");
    TestDb db = TestDb.studying(folder);
    db.run("study", "answer", "cat", "easy").succeeded();
    db.withLexicon("english", backwards.toString(), "cat", "act");
    String joined =
        "select distinct word, set_aside from cards join answers using (question)"
            + " join words on alphagram = cards.question order by 1";
    assertThat(db.sql(joined)).containsExactly("act,false", "cat,false");
    db.withLexicon("tr", turkish.toString(), "kır", "kir");
    say(db, "study add -l tr");
    db.run("study", "answer", "KIR", "easy", "-l", "tr").succeeded();
    assertThat(db.sql("select question, right_answers from cards where lexicon = 'tr'"))
        .containsExactlyInAnyOrder("ıkr,1", "ikr,0");
  }

  @Test
  void twoCardsThatAreOneQuestionElsewhereBecomeOneCard() throws IOException {
    Path backwards = Files.writeString(folder.resolve("tiles.txt"), "T 6 1\nC 2 3\nA 9 1\n");
    Path few = Files.writeString(folder.resolve("few.txt"), "Q 1 10\nI 9 1\n");
    TestDb db =
        TestDb.small(folder)
            .withLexicon("back", backwards.toString(), "cat")
            .withLexicon("few", few.toString(), "qi")
            .after("study add cat --anagram", "study answer cat good", "study move --to few")
            .after("study add -l back", "study answer cat again -l back")
            .after("study move -l back --to few", "study move -l few --to english");
    assertThat(db.sql("select lexicon, question, right_answers, wrong_answers from cards"))
        .containsExactly("english,act,1,1");
  }

  @Test
  void aUsersOwnTableOfCardsComesFirstAndMisleadsNoQuiz() {
    TestDb db = TestDb.studying(folder);
    db.run("sql", "--write", "create table cards as select 'mine' as x").succeeded();
    db.run("study", "answer", "cat", "good").succeeded();
    assertThat(db.sql("select x, (select sum(right_answers) from public.cards) total from cards"))
        .containsExactly("mine,1");
    try (Database database = db.open()) {
      assertThat(
              SchemaListing.tables(new Scope(database, null, Caller.SILENT))
                  .column("name", String.class))
          .containsOnlyOnce("cards", "public.cards", "answers");
    }
  }
}
