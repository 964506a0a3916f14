package dev.rackql.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Season;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reviews of stored games, and what is made of them. */
class SeasonTest {
  private static final String VERDICT =
      " --columns turn,best,best_score,loss,win,win_loss,method,missed_bingos";

  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void start() {
    db = Season.database(folder);
  }

  private String review(String options) {
    return db.run(("games review " + options).strip().split(" ")).succeeded().err();
  }

  private void storeBlunders() {
    db.pipe(Season.BLUNDERS, "games", "import", "-").succeeded();
  }

  @Test
  void theQuickReviewOfReplayAgreesWithTheStoredReviews() throws IOException {
    String endgame = "src/test/resources/endgame.gcg";
    Path blunders = Files.writeString(folder.resolve("blunders.gcg"), Season.BLUNDERS);
    String columns = " --columns turn,move,best,best_score,loss,missed_bingos,judged_with";
    db.run("games", "import", blunders.toString(), endgame).succeeded();
    assertThat(db.rows("replay " + blunders + " --analyze" + columns))
        .isEqualTo(db.rows("games review 1 --static" + columns));

    // It is the static review, but for the endgame turns that the full review proves.
    String search = " --iterations 20 --seed 1";
    List<String> expected = new ArrayList<>(db.rows("games review 2 --static" + columns));
    List<String> searched = db.rows("games review 2" + search + columns);
    List<String> proven = db.sql("select turn from turns where game = 2 and bag = 0 and exact");
    proven.stream()
        .map(turn -> Integer.parseInt(turn) - 1)
        .forEach(index -> expected.set(index, searched.get(index)));
    assertThat(proven).isNotEmpty();
    assertThat(db.rows("replay " + endgame + " --analyze" + search + columns)).isEqualTo(expected);
  }

  @Test
  void aStoredReviewIsThatOfReplayOnAnyNumberOfThreads() throws IOException {
    String game = Season.write(folder, db, 1, 2).resolve("game1.gcg").toString();
    db.run("games", "import", game).succeeded();
    List<String> stored = db.rows("games review 1 --iterations 5 --seed 3 --threads 2" + VERDICT);
    assertThat(stored)
        .isEqualTo(
            db.rows(
                "replay " + game + " --simulate --iterations 5 --seed 3 --threads 1" + VERDICT));
    assertThat(db.sql("select distinct method from turns where loss is not null"))
        .contains("simulation", "playout", "endgame");
    assertThat(
            db.sql(
                "select distinct judged_with, iterations, seconds, plies from turns where kind ="
                    + " 'play'"))
        .containsExactly("english,5,,2");
    assertThat(
            db.sql(
                "select count(*) from turns where loss = 0 and win_loss = 0 and best <> move or"
                    + " win_loss > win"))
        .containsExactly("0");
  }

  @Test
  void onlyADeeperReviewOrOtherWordsReplaceOne() {
    storeBlunders();
    assertThat(review("--static"))
        .contains("Reviewed 5 turns", "1 turn (exchange unknown), 1 turn (rack unknown)");
    assertThat(review("--iterations 4")).contains("Reviewed 3 turns");
    for (String shallow : List.of("--static", "--iterations 4", "--time 0.001")) {
      assertThat(review(shallow)).contains("already");
    }
    assertThat(review("--iterations 4 --plies 3")).contains("Reviewed 3 turns");
    assertThat(review("--static --again")).contains("Reviewed 5 turns");

    db.withLexicon("club", "english", "at", "aa", "ts", "nerdias");
    assertThat(review("--static -l club")).contains("Reviewed 5 turns", "club lacks", "RAINED");
    db.run("games", "lexicon", "club", "1").succeeded();
    assertThat(review("--static")).as("it is now the game's own").contains("already");
    assertThat(db.sql("select word from missed_words")).containsExactly("nerdias", "nerdias");
    db.run("lexicon", "edit", "club", "--remove", "nerdias").succeeded();
    assertThat(review("--static")).contains("Reviewed 5 turns");
    assertThat(db.sql("select word from missed_words")).isEmpty();
    db.run("games", "review", "--static", "--time", "1").refused("--static does not simulate");
  }

  @Test
  void noStandInAndNoOtherAlphabetWipesAReview() {
    db.withLexicon("es", "spanish", "al", "chales").withLexicon("club", "english", "at", "tarnies");
    db.pipe("#lexicon es\n>a: AELS[CH]XZ 8G AL +4 4", "games", "import", "-").succeeded();
    db.pipe(Season.BLUNDERS, "games", "import", "-", "-l", "club").succeeded();
    review("--iterations 4");
    List<String> reviewed = db.rows("games export --columns all");
    assertThat(db.run("study", "add", "--missed").err())
        .contains("not in english: chales, tarnies");

    assertThat(review("2 --static -l es")).contains("es lacks the letters of game 2");
    db.run("lexicon", "delete", "es").succeeded();
    db.run("lexicon", "delete", "club").succeeded();
    assertThat(review("--iterations 9")).contains("already");
    assertThat(db.rows("games export --columns all")).isEqualTo(reviewed);
    assertThat(db.rows("games list --columns lexicon")).containsExactly("es", "club");
    assertThat(review("--static --again")).contains("club is not installed");
    assertThat(review("--static --again -l english")).contains("of 1 game");
  }

  @Test
  void theStatsAndTheMistakesAreWhatTheTurnsSay() throws IOException {
    storeBlunders();
    db.run("games", "import", Season.write(folder.resolve("season"), db, 8, 22).toString())
        .succeeded();
    assertThat(db.run("games", "stats").err()).contains("15 games are still to be reviewed");
    review("--static 1-9");
    review("--static");
    db.run("games", "merge", "north", "north1", "north8").succeeded();
    db.run("games", "delete", "5").succeeded();
    assertThat(db.rows("games stats --columns player,games,wins,losses,ties,mean_score"))
        .hasSizeGreaterThan(10)
        .containsExactlyInAnyOrderElementsOf(
            db.sql(
                """
                select player, count(*), count(*) filter (where finished and own > other) w,
                  count(*) filter (where finished and own < other) l, count(*) filter (where finished and own = other) t,
                  cast(avg(own) filter (where finished) as decimal(9, 1))
                from (select player1 player, score1 own, score2 other, finished from games
                  union all select player2, score2, score1, finished from games) group by player
                """));
    String means =
        Stream.of("0 and 99", "51 and 99", "15 and 50", "1 and 14", "0 and 0")
            .map(bag -> "cast(avg(loss) filter (where bag between " + bag + ") as decimal(9, 2)) m")
            .collect(joining(", "));
    assertThat(
            db.rows(
                "games stats --columns"
                    + " player,loss,loss_early,loss_middle,loss_late,loss_endgame,bingos_found,bingos_playable,phonies,withdrawn"))
        .containsExactlyInAnyOrderElementsOf(
            db.sql(
                """
                select player, %s, count(*) filter (where bingo = 'found') a,
                  count(*) filter (where bingo = 'found' or missed_bingos <> '') b,
                  count(*) filter (where withdrawn or phonies <> '') c, count(*) filter (where withdrawn)
                from turns group by player
                """
                    .formatted(means)));
    assertThat(db.rows("games mistakes --player north --columns game,turn,loss"))
        .hasSizeGreaterThan(3)
        .isEqualTo(
            db.sql(
                "select game, turn, loss from turns where player = 'north' and loss > 0 order by"
                    + " loss desc, game, turn"));
    assertThat(db.onTerminal("games", "mistakes").lines()).hasSize(21);
    assertThat(
            db.rows(
                "games stats --player bob --by-game --columns"
                    + " game,mistakes,bingos_playable,phonies"))
        .containsExactly("1,2,2,1");
  }

  @Test
  void missedWordsBecomeCards() {
    storeBlunders();
    assertThat(db.run("study", "add", "--missed").err())
        .contains("still to be reviewed", "no card");
    review("--static");
    db.run("study", "add", "--player", "ann").refused("--missed");
    db.run("study", "add", "--missed", "--player", "Ann Smith", "--length", "7").succeeded();
    assertThat(db.sql("select deck, question from cards"))
        .containsExactly("missed,aeinrst", "missed,eeinrst");
    db.run("study", "add", "--missed", "--player", "bob").succeeded();
    assertThat(db.sql("select question from cards"))
        .contains("adeinrs")
        .containsExactlyInAnyOrderElementsOf(
            db.sql(
                "select distinct alphagram from missed_words join words using (word) where seat = 2"
                    + " or length = 7"));
    assertThat(db.sql("select word from missed_words where reason = 'phony' and length(word) = 7"))
        .containsExactlyElementsOf(db.words("find nerdias --anagram --sort word"));

    db.run("study", "answer", "aeinrst", "good").succeeded();
    assertThat(db.rows("sql --file db/queries/games-likely-misses.sql --param player=ann"))
        .anyMatch(row -> row.matches("nastier,7,\\d+,1,missed,.+,1,0"));
    assertThat(db.rows("sql --file db/queries/games-known-yet-missed.sql --param player=ann"))
        .anyMatch(row -> row.matches("1,1,AEINRST,8G AT,.*,retains,1,0"));
    assertThat(db.rows("sql --file db/queries/games-obscure-plays.sql"))
        .anyMatch(row -> row.startsWith("rained,1,"));
  }

  @Test
  void theReviewAsOneFileHasBothPlaysAndNeedsNothingElse() throws IOException {
    storeBlunders();
    Path file = folder.resolve("review.html");
    assertThat(db.run("games", "export", "1", "-o", file.toString()).err())
        .contains("still to be reviewed");
    assertThat(Files.readString(file)).contains("The review is not finished.");
    String best = db.rows("games review 1 --iterations 9 --seed 1 --columns best").get(0);
    db.run("games", "export", "1", "-o", file.toString()).refused("--force");
    db.run("games", "export", "1", "-o", file.toString(), "--force").succeeded();
    assertThat(Files.readString(file))
        .contains(
            "Played: 8G AT, for 4",
            "Best: " + best,
            "The chance of winning after each turn, for ann.",
            ">100%</text>",
            ">Turn</text>",
            "<blockquote>Hasty.",
            "Not judged: rack unknown.")
        .contains(
            "NERDIAS",
            "It was challenged off.",
            "<li><b>SARDINE</b>",
            "True words with those tiles")
        .doesNotContainPattern("src=|href=\"[^#]|<script");
  }

  @Test
  void aGameAgainstTheComputerIsStoredAndOneStepReviewsIt() {
    String game = folder.resolve("game.gcg").toString();
    String[] play = {"play", game, "--rack", "AEINRST", "--seed", "1", "--iterations", "9"};
    db.pipe("exchange AEINRST\n", "play", "--new", "--seed", "1").succeeded();
    assertThat(db.rows("games list")).as("only when it is over").isEmpty();

    assertThat(db.pipe("exchange AEINRST\nresign\n", play).succeeded().out())
        .contains("stored as game 1", "rackql games review 1");
    assertThat(db.rows("games stats --player me --columns player,losses,mean_score"))
        .containsExactly("you,1,");
    assertThat(db.pipe("\ny\n", "play", game, "--iterations", "9", "--seed", "1").succeeded().out())
        .contains(
            "stored as game 1",
            "Your costliest turns",
            "Words that you missed",
            "NASTIER",
            "Added 1 card to missed");
  }

  @Test
  void theLineAfterAGameCountsOnlyThePlayersMistakes() {
    String game = folder.resolve("weak.gcg").toString();
    db.pipe("pass\npass\npass\nresign\nn\n", "play", game, "--level", "1", "--seed", "2")
        .succeeded();
    String line = review("--static");
    assertThat(db.sql("select mistakes from seats where player = 'rackql'"))
        .isNotEqualTo(List.of("0"));
    assertThat(db.sql("select mistakes from seats where player = 'you'")).containsExactly("3");
    assertThat(line).contains("Reviewed 6 turns of 1 game: 3 mistakes");
  }
}
