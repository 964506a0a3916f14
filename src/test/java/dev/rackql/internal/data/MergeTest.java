package dev.rackql.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Season;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All that a merge takes beside cards and answers, which have a test of their own. */
class MergeTest {
  private static final String START = ">ann: ACTXYZQ 8G CAT +10 10\n>bob: SABEFGH 8G ...S +6 6\n";
  private static final String WHOLE =
      START + ">ann: XYZQIIU -ZQ +0 10\n>bob: ABEFGHT H7 B.T +5 11\n";

  @TempDir Path folder;
  TestDb desktop;
  TestDb laptop;

  @BeforeEach
  void makeTwo() {
    desktop = TestDb.small(folder);
    laptop = desktop.copyTo(folder.resolve("laptop.mv.db"));
  }

  private static String merge(TestDb from, TestDb into) {
    return into.run("data", "merge", from.file().toString()).succeeded().err();
  }

  /** Returns what the first merge said. */
  private String mergeTwice() throws IOException {
    byte[] other = Files.readAllBytes(laptop.file());
    String said = merge(laptop, desktop);
    byte[] once = Files.readAllBytes(desktop.file());
    assertThat(merge(laptop, desktop)).contains("nothing to add").doesNotContain("undo");
    assertThat(desktop.file()).hasBinaryContent(once);
    assertThat(laptop.file()).hasBinaryContent(other);
    desktop.after("lexicon verify");
    return said;
  }

  private static void store(TestDb db, String game) {
    db.pipe(game, "games", "import", "-").succeeded();
  }

  @ParameterizedTest
  @ValueSource(strings = {"releases/0.1.0", "releases/0.2.0", "releases/0.3.0", "corrections"})
  void aFileOfEachReleaseComesInWhole(String release) throws IOException {
    laptop = TestDb.unpack(Path.of("src/test/resources", release), folder.resolve("old.mv.db"));
    assertThat(mergeTwice()).doesNotContain("could not");
    assertThat(folder).isDirectoryNotContaining("glob:**old[-.]{before,lock}*");
    for (String query :
        List.of(
            "select name, hash from lexicons where name <> 'english' order by 1",
            "select * except (set_aside) from cards order by 1, 3, 4",
            "table answers order by 1, 2, 3, 4, 5",
            "table cardboxes order by 1, 2, 3, 4",
            "table study_settings",
            "table nicknames order by 1",
            "select * except (game) from turns where game not in (select game from repeated_games)"
                + " order by cgp, rack, move, turn",
            "select table_name from information_schema.tables where table_schema = 'USER_DATA'"
                + " order by 1")) {
      assertThat(desktop.sql(query)).as(query).isEqualTo(laptop.sql(query));
    }
    if (release.startsWith("releases")) {
      String learnt = "select leave_value('a?'), * from words, to_learn, short_words order by 2, 3";
      assertThat(desktop.rows("sql", "-l", "club", learnt))
          .isNotEmpty()
          .isEqualTo(laptop.sql(learnt));
    }
  }

  @Test
  void aGameIsStoredOnceWithItsFullerRecordAndItsDeeperReviews() throws IOException {
    store(desktop, START);
    desktop.after("games review --iterations 20 --seed 1");
    store(laptop, Season.BLUNDERS);
    store(laptop, "#player1 bob Bob\n#player2 ann Ann\n" + WHOLE);
    laptop.after("games review --static");
    assertThat(mergeTwice()).contains("1 game, 1 fuller record, 7 reviewed turns");
    merge(desktop, laptop);
    String reviews =
        "select rack, move, best, loss, method, iterations, missed_bingos, phonies from turns order"
            + " by cgp, move";
    assertThat(desktop.sql(reviews)).hasSize(10).isEqualTo(laptop.sql(reviews));
    assertThat(desktop.sql("select iterations from turns where game = 1 order by turn"))
        .containsExactly("20", "20", "\"\"", "\"\"");
    assertThat(desktop.rows("games stats")).isEqualTo(laptop.rows("games stats"));
  }

  @Test
  void aStandInsDeepReviewDoesNotReplaceThatOfTheGamesOwnLexicon() throws IOException {
    store(desktop.withLexicon("club", "english", "cat", "cats"), "#lexicon club\n" + START);
    desktop.after("games review --static");
    laptop.pipe("#lexicon club\n" + START, "games", "import", "-", "-l", "english").succeeded();
    laptop.after("games review --iterations 20 --seed 1");
    merge(laptop, desktop);
    merge(desktop, laptop);
    for (TestDb each : List.of(desktop, laptop)) {
      assertThat(each.sql("select distinct lexicon, judged_with from games, turns"))
          .containsExactly("club,club");
    }
  }

  @Test
  void nicknamesAndStandInsApplyToTheGamesOfBoth() throws IOException {
    store(desktop, "#lexicon NWL2023\n" + START);
    desktop.after("games merge me ann");
    store(laptop, "#lexicon NWL2023\n" + Season.BLUNDERS.replace("ann", "smith"));
    store(laptop, "#lexicon NWL2023\n" + WHOLE.replace("CAT", "ACT"));
    laptop.after("games merge Annie smith ann", "games lexicon english --for NWL2023");
    mergeTwice();
    assertThat(
            desktop.sql("select player1, lexicon, count(*) from games group by player1, lexicon"))
        .containsExactly("me,english,3");
  }

  @Test
  void whatDiffersUnderOneNameIsReportedAndLeftAlone() throws IOException {
    desktop
        .withLexicon("club", "english", "cat")
        .run("sql", "--write", "create table same as select 1 n; create table other as select 1 n")
        .succeeded();
    laptop
        .withLexicon("club", "english", "cat", "act")
        .after("study add -l club", "study answer act good -l club --at 2026-03-01");
    laptop
        .run("sql", "--write", "create table same as select 1 n; create table other as select 2 n")
        .succeeded();
    assertThat(mergeTwice())
        .contains("the lexicon club differs", "table or view other differs")
        .doesNotContain("same", "english");
    assertThat(desktop.sql("select other.n, word from other, club.words")).containsExactly("1,cat");
    assertThat(desktop.sql("select right_answers from cards where due <= now()"))
        .containsExactly("1");
  }

  @Test
  void ownTablesComeWithTheirTypesKeysIndexesAndCounters() throws IOException {
    desktop
        .run(
            "sql",
            "--write",
            "create table first (n int constraint one primary key); create index by_n on first (n"
                + " desc)")
        .succeeded();
    laptop
        .run(
            "sql",
            "--write",
            """
            create domain mark as int check (value between 1 and 5); create sequence tickets start with 40;
            create table "Odd; name" (id int generated always as identity constraint one primary key, word varchar_ignorecase unique,
              stars mark, twice int generated always as (2 * stars), ticket int default next value for tickets, note clob, raw blob,
              tags varchar array, facts json, mood enum('up', 'down'), seen timestamp with time zone, hidden int invisible default 3);
            create index by_n on "Odd; name" (stars);
            insert into "Odd; name" (word, stars, note, raw, tags, facts, mood, seen) values
              ('qi', 4, repeat('{?} ', 9000), x'00ff', array['a', null], json '{"a": 1}', 'down', '2026-03-01 10:00:00+05:30'),
              ('za', null, null, null, null, null, null, null);
            create table child (parent int references "Odd; name"); insert into child values 2;
            create view inner_view as select word from "Odd; name"; create view outer_view as select * from inner_view join words using (word)\
            """)
        .succeeded();
    assertThat(mergeTwice()).doesNotContain("Warning");
    String odd = "\"Odd; name\"";
    for (TestDb each : List.of(desktop, laptop)) {
      each.run("sql", "--write", "insert into " + odd + " (word) values 'at'").succeeded();
      each.run("sql", "--write", "insert into " + odd + " (word) values 'QI'").refused("nique");
      each.run("sql", "--write", "insert into " + odd + " (stars) values 6").refused("heck");
      each.run("sql", "--write", "insert into child values 9").refused("eferential");
    }
    for (String query :
        List.of(
            "select *, hidden from " + odd + " order by 1",
            "table outer_view order by 1",
            "select count(*) from information_schema.indexes where table_name = 'Odd; name'")) {
      assertThat(desktop.sql(query)).isNotEmpty().isEqualTo(laptop.sql(query));
    }
  }

  @Test
  void theLastChosenDeckAndSettingsWinAndNoDeletionTravels() throws IOException {
    desktop.after("study add", "study reschedule --retention 0.95");
    merge(desktop, laptop);
    laptop
        .after(
            "study move --length 2 --to-deck Twos",
            "study reschedule --retention 0.8",
            "study remove --length 4")
        .withUnfolded("act");
    assertThat(mergeTwice()).contains("1 answer", "retention of 0.8");
    merge(desktop, laptop);
    assertThat(desktop.sql("select deck, count(*) from cards group by deck order by 1"))
        .containsExactly("main,3", "Twos,4");
    assertThat(laptop.contents()).isEqualTo(desktop.contents());
  }
}
