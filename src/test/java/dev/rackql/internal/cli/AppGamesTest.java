package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.equity.LeaveTable;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Crossplay and Wordfeud, and the tile sets with unusual letters. */
class AppGamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"crossplay,58", "wordfeud,54", "wwf,51"})
  void aBingoHasItsGamesBonusAndTheModelJudgesIt(String game, String score) {
    Equipment equipment = Equipment.of(Layout.builtIn(game), TileSet.builtIn(game));
    assertThat(Leaves.usual(equipment.tiles())).isInstanceOf(LeaveTable.class);
    assertThat(BoardModel.shippedFor(equipment)).contains(game);
    assertThat(
            TestDb.english()
                .rows("moves --rack aeinrst --limit 1 --columns score,win --board " + game))
        .singleElement()
        .asString()
        .matches(score + ",0\\.\\d+");
  }

  private List<String> endOfGameOn(String board) {
    TestDb db = TestDb.english().copyTo(folder.resolve("db.mv.db"));
    String out =
        db.pipe("pass\n".repeat(60), "play", "--board", board, "--level", "9", "--seed", "1")
            .succeeded()
            .out();
    Outcome replay = db.run("replay", db.beside("-game-1.gcg").toString(), "--analyze").succeeded();
    assertThat(replay.err()).isEmpty();
    assertThat(out.contains("This is your last turn")).isEqualTo(board.equals("crossplay"));
    assertThat(db.after("games review --static").sql("select finished, score1 from games"))
        .singleElement()
        .asString()
        .startsWith("true");
    return db.sql("select seat, kind, score, bag from turns order by turn desc limit 3");
  }

  @Test
  void crossplayEndsTwoTurnsAfterTheBagIsEmptyAndCountsNoTiles() {
    assertThat(String.join(" ", endOfGameOn("crossplay")))
        .matches("2,play,\\d+,0 1,pass,0,0 2,play,\\d+,[1-7]");
  }

  @Test
  void inWordfeudTheTilesLeftGoFromOnePlayerToTheOther() {
    assertThat(String.join(" ", endOfGameOn("wordfeud")))
        .matches("1,rack_penalty,-(\\d+),0 2,rack_bonus,\\1,0 2,play,\\d+,0");
  }

  @Test
  void threePassesEndAGameOfWordfeudAndAnExchangeIsNoPass() {
    TileSet tiles = TileSet.builtIn("wordfeud");
    Equipment wordfeud = Equipment.of(Layout.builtIn("wordfeud"), tiles);
    var game = new Game(wordfeud, GameTest.ANALYST.lexicon(), 1);
    List<GameRecord.Event> events = new ArrayList<>();
    for (char turn : "ppxppxxxppp".toCharArray()) {
      assertThat(game.isOver()).isFalse();
      assertThat(
              new Replay(new GameRecord(List.of(), Map.of(), events), wordfeud)
                  .end()
                  .scorelessTurns())
          .isEqualTo(game.view(0).scorelessTurns());
      Rack rack = game.rack(game.seat());
      Move move = turn == 'p' ? Move.pass(tiles) : Move.exchange(rack);
      events.add(GameRecord.Event.of(game.view(0).board(), move, game.seat(), rack, 0));
      game.make(move);
    }
    assertThat(game.isOver()).isTrue();
    // With no word to play, both would exchange for ever.
    TestDb db = TestDb.small(folder).withLexicon("long", "english", "abracadabra");
    assertThat(db.rows("selfplay -l long --board wordfeud --games 2 --columns games"))
        .containsExactly("2", "2");
  }

  @Test
  void aBoardWithChangedSquaresStaysSoInEveryRecordOfItsGame() {
    String board =
        "wordfeud:"
            + (".".repeat(15) + "/").repeat(7)
            + ".......T......./"
            + (".".repeat(15) + "/").repeat(6)
            + ".".repeat(15);
    TestDb db = TestDb.small(folder);
    assertThat(db.rows("moves --rack cat --limit 1 --columns score --board " + board))
        .containsExactly("18");
    db.pipe("8H CAT\nquit\n", "play", "--rack", "cat", "--board", board).succeeded();
    db.pipe("resign\nn\n", "play").succeeded();
    String cgp = db.sql("select cgp from turns where turn = 1").get(0);
    assertThat(db.rows("moves", cgp, "--rack", "cat", "--limit", "1", "--columns", "score"))
        .containsExactly("18");
    assertThat(db.rows("moves 1 --turn 1 --rack cat --limit 1 --columns score"))
        .containsExactly("18");
  }

  @ParameterizedTest
  @CsvSource({
    "catalan, col·legi, COL·LEGI, 18",
    "catalan, coŀlegi, COL·LEGI, 18",
    "catalan, Anyell, ANYELL, 14",
    "catalan, qüestió, QUESTIO, 13",
    "catalan, plaça, PLAÇA, 16",
    "norwegian, blåbær, BLÅBÆR, 20",
    "norwegian, pizza, PIZZA, 6",
    "swedish, räksmörgås, RÄKSMÖRGÅS, 21",
    "swedish, idé, IDE, 3"
  })
  void aWordIsSpeltWithItsLanguagesTiles(String set, String typed, String spelt, int score) {
    TileSet tiles = TileSet.builtIn(set);
    assertThat(
            List.of(
                tiles.capitals(tiles.spell(typed)),
                tiles.score(tiles.spell(typed)),
                tiles.bag().size()))
        .containsExactly(spelt, score, 100);
  }

  @Test
  void aLetterWithNoTileIsPlayedWithABlankAndOneOfThreeLettersIsTyped() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("sv", "swedish", "wok", "ok")
            .withLexicon("ca", "catalan", "cel·la", "any");
    assertThat(db.rows("moves -l sv --rack ok? --columns word --sort word")).contains("wOK");
    assertThat(db.rows("moves", "8H CEL·LA", "-l", "ca", "--rack", "[ny]", "--columns", "word"))
        .containsExactly("ANY");
  }
}
