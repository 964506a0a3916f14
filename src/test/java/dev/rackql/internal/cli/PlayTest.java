package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.output.SoleFile;
import dev.rackql.testing.English;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
  @TempDir Path folder;

  private Outcome play(TestDb db, String input, String... options) {
    return db.pipe(
            input,
            Stream.concat(
                    Stream.of(
                        "play",
                        folder.resolve("game.gcg").toString(),
                        "--seed",
                        "6",
                        "--iterations",
                        "2"),
                    Stream.of(options))
                .toArray(String[]::new))
        .succeeded();
  }

  /** A copy, as a game that ends is stored. */
  private TestDb english() {
    return TestDb.english().copyTo(folder.resolve("db.mv.db"));
  }

  private String saved() throws IOException {
    return Files.readString(folder.resolve("game.gcg"));
  }

  @Test
  void anIllegalMoveSaysWhyAndCostsNothing() throws IOException {
    Path tiles = Files.writeString(folder.resolve("tiles.txt"), "C 7 3\nA 7 1\nT 7 1");
    TestDb db = TestDb.small(folder).withLexicon("english", tiles.toString(), "cat", "at");
    play(db, "");
    String rack = saved().replaceFirst("(?s).*#rack1 (\\w+).*", "$1");
    String out =
        play(db, "8H " + rack + "\n1A CAT\n8N CAT\n8H CCCCCCC\nexchange\nnonsense\n8g cat\n").out();
    assertThat(out)
        .contains(
            rack + " is not in the lexicon",
            "must cover H8",
            "runs off the board",
            "The rack lacks",
            "Name the tiles",
            "Give a square");
    assertThat(saved()).contains(">you: " + rack + " 8G CAT +10 10");
  }

  private static String marked(String record) {
    return record.replaceFirst("(?m)^>", "#title Played with hints or undo.\n>");
  }

  @Test
  void aGameResumesWhereItStoppedAndUndoTakesBackATurn() throws IOException {
    TestDb db = english();
    play(db, "pass\npass\nquit\n", "--level", "3");
    String afterTwo = saved();
    assertThat(afterTwo).contains("#rack1 ").doesNotContain("#rack2");
    assertThat(play(db, "hint\npass\nundo\n").out()).contains("Resuming", "level 3", "leave");
    assertThat(afterTwo).doesNotContain("#title");
    assertThat(saved()).isEqualTo(marked(afterTwo));
    assertThat(play(db, "resign\n").out()).contains("You resigned.");
    assertThat(play(db, "").out()).contains("You resigned.");
  }

  @Test
  void aGameGoesOnWhenItsBoardsFileHasMoved() throws IOException {
    TestDb db = TestDb.small(folder);
    Path board =
        Files.writeString(
            folder.resolve("tiny.txt"), "T . . . T\n. . . . .\n. . D . .\n. . . . .\nT . . . T");
    play(db, "quit", "--board", board.toString());
    Path moved = Files.move(board, folder.resolve("moved.txt"));
    assertThat(play(db, "pass\nquit", "--board", moved.toString()).err()).isEmpty();
    assertThat(play(db, "quit").out()).contains("Resuming");
  }

  @Test
  void aWholeGameEndsWithARecordThatReplaysCleanly() {
    TestDb db = english();
    assertThat(play(db, "pass\n".repeat(60), "--level", "10").out()).contains("rackql wins");
    Outcome replay = db.run("replay", folder.resolve("game.gcg").toString());
    assertThat(replay.err()).isEmpty();
    assertThat(replay.out()).contains("tiles left");
  }

  @Test
  void aGameGoesOnFromAnyPositionAndLeavesItsFileAlone() throws IOException {
    TestDb db = english();
    Path given = Files.writeString(folder.resolve("club.txt"), "8F HOUSE\nJ7 MEW\nRack: AEINRST\n");
    Outcome first =
        db.pipe("7C RETAINS\nF8 HA\nquit", "play", given.toString(), "--seed", "1", "--level", "9")
            .succeeded();
    Path saved = folder.resolve("db-game-1.gcg");
    assertThat(first.out())
        .contains("Score: you 16, rackql 8", "Rack: AEINRST", "To go on: rackql play " + saved);
    assertThat(given).content().endsWith("Rack: AEINRST\n");
    String afterOne = Files.readString(saved);
    assertThat(afterOne).contains(">you: AEINRST F8 .A +5 21");

    assertThat(db.pipe("pass\nundo", "play").succeeded().out()).contains("Resuming " + saved);
    assertThat(saved).hasContent(marked(afterOne));
    Outcome replay = db.run("replay", saved.toString(), "--analyze").succeeded();
    assertThat(replay.err()).isEmpty();
    assertThat(replay.out()).contains("F8 HA");
  }

  @Test
  void anEndgameOfARecordIsPlayedOutWithTheTilesThatAreLeft() {
    var db = TestDb.small(folder).withLexicon("english", "english", "quop");
    String record = "src/test/resources/endgame.gcg";
    assertThat(
            db.pipe("A12 QUOP\n" + "pass\n".repeat(4), "play", record, "--turn", "23")
                .succeeded()
                .out())
        .contains("Rack: OTU", "You win, 440 to 310.");
    db.run("play", record, "--turn", "23", "--rack", "u").refused("whole rack");
  }

  @Test
  void aSavedGameIsPlayedByOneCommandAtATime() throws IOException {
    TestDb db = TestDb.small(folder);
    play(db, "pass\n");
    Path game = folder.resolve("game.gcg");
    String before = saved();
    try (var held = new SoleFile(game)) {
      db.pipe("pass\n", "play", game.toString()).refused("in use", "--new");
      if (!Launch.IS_WINDOWS) {
        Path link = Files.createSymbolicLink(folder.resolve("link.gcg"), game);
        db.pipe("pass\n", "play", link.toString()).refused("in use");
      }
      assertThat(saved()).isEqualTo(before);

      Files.writeString(game, before + "#note edited\n");
      assertThatThrownBy(() -> held.save(before)).hasMessageContaining("has changed");
      assertThat(saved()).endsWith("edited\n");
    }
    play(db, "pass\n");
    assertThat(folder).isDirectoryNotContaining("glob:**.gcg.lock");
  }

  @Test
  void selfPlayRepeatsOnAnyNumberOfThreadsAndLevelsDiffer() {
    TestDb db = TestDb.english();
    List<String> rows = db.rows("selfplay --games 40 --players 8,1 --seed 1 --threads 1");
    assertThat(rows).isEqualTo(db.rows("selfplay --games 40 --players 8,1 --seed 1 --threads 3"));
    assertThat(Double.parseDouble(rows.get(0).split(",", -1)[2])).isGreaterThan(0.75);
    db.run("selfplay", "--players", "static,11").refused("'11'");
  }

  @Slow
  @Test
  void trainingRepeatsFromASeedAndStaysWithItsLexicon() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon(
                "it",
                "italian",
                English.LIST.words().stream()
                    .filter(word -> word.length() < 5)
                    .toArray(String[]::new));
    Supplier<List<String>> values =
        () ->
            db.rows(
                "sql",
                "select leave_value('?'), leave_value('qz'), leave_value('aers')",
                "-l",
                "it");
    List<String> untrained = values.get();
    db.run("lexicon train it --games 10 --seed 1 --threads 1".split(" ")).succeeded();
    List<String> trained = values.get();
    db.run("lexicon train it --games 10 --seed 1 --threads 2".split(" ")).succeeded();
    db.run("lexicon edit it --add zzzzz".split(" ")).succeeded();
    assertThat(values.get()).isEqualTo(trained).isNotEqualTo(untrained);
  }

  @Test
  void aComputerOfCommonWordsStaysSoWhenTheGameIsResumed() throws IOException {
    TestDb db = english();
    String game = folder.resolve("common.gcg").toString();
    db.pipe("pass\n".repeat(4), "play", game, "--common", "--level", "9", "--seed", "4")
        .succeeded();
    assertThat(db.pipe("pass\n".repeat(8), "play", game).succeeded().out())
        .contains("common words");
    Set<String> common = Set.copyOf(db.words("find --common --length -15"));
    assertThat(db.rows("replay", game, "--columns", "move"))
        .filteredOn(move -> move.matches("\\w*\\d\\w* .*"))
        .hasSizeGreaterThan(8)
        .allMatch(
            move -> common.contains(move.replaceAll(".* |[()]", "").toLowerCase(Locale.ROOT)));
    TestDb.small(folder)
        .withLexicon("fr", "french", "chat")
        .run("selfplay", "-l", "fr", "--common")
        .refused("would know no word");
  }
}
