package dev.rackql.internal.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.Caller;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Analysts;
import dev.rackql.testing.Shared;
import dev.rackql.testing.Slow;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalystTest {
  private static final Analyst ANALYST = GameTest.ANALYST;
  private static final SearchBudget AMPLE = new SearchBudget(null, 2000, 2, 1, 1, () -> false);

  private static final SearchBudget SOME = new SearchBudget(null, 40, 2, 2, 1, () -> false);

  /** Minimax over every move, with no pruning and no memory. */
  private static int plain(Board board, Rack own, Rack other, boolean afterPass) {
    int best = afterPass ? other.score() - own.score() : -plain(board, other, own, true);
    var checks = new CrossChecks(board, ANALYST.lexicon());
    for (Candidate play :
        new Evaluator(checks, ANALYST.leaves()).plays(checks, Position.of(board).withRack(own))) {
      best = Math.max(best, plainAfter(board, play.move(), play.leave(), other));
    }
    return best;
  }

  private static int plainAfter(Board board, Move move, Rack kept, Rack other) {
    Board after = board.copy();
    after.place(move.play());
    return move.score()
        + (kept.isEmpty() ? 2 * other.score() : -plain(after, other, kept, !move.isPlay()));
  }

  @Test
  void smallEndgamesAgreeWithPlainMinimax() {
    int compared = 0;
    for (int seed = 0; compared < 8; seed++) {
      Game game =
          GameTest.playUntil(
              seed, each -> each.bagSize() == 0 && each.rack(0).size() + each.rack(1).size() <= 4);
      if (!game.isOver()) {
        Position position = game.view(game.seat());
        List<Assessment> ranked = ANALYST.analyze(position, 4, AMPLE, Caller.SILENT);
        assertThat(ranked.get(0).value())
            .isEqualTo(plain(position.board(), position.rack(), position.unseen(), false));
        assertThat(ranked)
            .allSatisfy(
                each ->
                    assertThat(List.of(each.exact(), (int) each.value()))
                        .containsExactly(
                            true,
                            plainAfter(
                                position.board(),
                                each.move(),
                                position.rack().minus(each.move().tiles()),
                                position.unseen())));
        List<Comparison> all = ANALYST.compareAll(position, List.of(), AMPLE);
        assertThat(all.get(0).played().value()).isEqualTo(ranked.get(0).value());
        for (Comparison each : all) {
          Move move = each.played().move();
          assertThat(each.played().value())
              .isEqualTo(
                  plainAfter(
                      position.board(),
                      move,
                      position.rack().minus(move.tiles()),
                      position.unseen()));
        }
        compared++;
      }
    }
  }

  @Test
  void everyReferenceEndgameIsProvenAndItsLineAddsUp() throws IOException {
    var enable = Analysts.english(DawgBuilder.build(Shared.list("enable1").spellings()));
    assertSolved(enable, Shared.table("endgames.tsv"));
  }

  /** From self-play on the bundled list, valued by alpha-beta with no table and no horizon. */
  @Test
  void ourOwnEndgamesAreProvenAndTheirLinesAddUp() throws IOException {
    assertSolved(ANALYST, Shared.ownTable("endgames.tsv"));
  }

  private static void assertSolved(Analyst analyst, List<List<String>> endgames) {
    assertThat(endgames).isNotEmpty();
    for (List<String> row : endgames) {
      Position position = Cgp.parse(row.get(0), EquipmentResolver.of(TileSet.builtIn("english")));
      Assessment best =
          analyst
              .analyze(
                  position,
                  1,
                  new SearchBudget(Duration.ofHours(1), null, 2, 2, 1, () -> false),
                  Caller.SILENT)
              .get(0);
      assertThat(List.of(best.exact(), (int) best.value()))
          .as(row.get(0))
          .containsExactly(true, Integer.valueOf(row.get(2)));
      var game =
          new Game(
              new CrossChecks(position.board(), analyst.lexicon()),
              position,
              new SplittableRandom(0));
      for (Move move : best.line()) {
        game.check(move);
        game.make(move);
      }
      while (!game.isOver()) {
        game.make(Move.pass(position.tileSet()));
      }
      assertThat(game.score(0) - game.score(1) - position.spread())
          .as(row.get(0))
          .isEqualTo((int) best.value());
    }
  }

  @Test
  void aSearchThatIsCutShortIsNotCalledExact() {
    Game game = GameTest.playUntil(1, each -> each.bagSize() == 0);
    Assessment best =
        ANALYST
            .analyze(
                game.view(game.seat()),
                1,
                new SearchBudget(null, 2000, 2, 1, 1, () -> true),
                Caller.SILENT)
            .get(0);
    game.check(best.move());
    assertThat(best.exact()).isFalse();
  }

  @Slow
  @Test
  void withOneTileInTheBagEveryDrawIsSolved() {
    Position position =
        Cgp.parse(
            "7Z7/7I7/7NA6/VARNA3C3L2/I3KERVED2O2/C2QAT2TO2W2/U7OF2R2/N1BAGGIES3I2/A1a5EM2E2/2s4G1YAPS2/2EH3R1EXO3/2NO3Y1L1U3/2JO3PHI1R3/IWI4TUN5/DOSED3BENDLET"
                + " IIMRSTT/ 319/441 0",
            EquipmentResolver.of(TileSet.builtIn("english")));
    Assessment best =
        ANALYST
            .analyze(position, 1, new SearchBudget(null, 500, 2, 2, 1, () -> false), Caller.SILENT)
            .get(0);
    Board after = position.board().copy();
    after.place(best.move().play());
    double sum = 0;
    for (byte tile : position.unseen().sorted()) {
      Rack other = position.unseen().minus(Rack.of(position.tileSet(), tile));
      sum +=
          best.move().score()
              - ANALYST
                  .analyze(Position.of(after).withRack(other), 1, AMPLE, Caller.SILENT)
                  .get(0)
                  .value();
    }
    assertThat(List.of(best.method(), best.exact(), best.value()))
        .containsExactly(Assessment.Method.PREENDGAME, true, sum / 8);
  }

  /** Against an endgame analysis for each pair of tiles that may be drawn. */
  @Test
  void withTwoTilesInTheBagOnlyAPlayThatDrawsBothIsProven() {
    Position position =
        Cgp.parse(
            "7A7/7D7/7D7/POOED2L6V/3AIRHEAD4I/7SNORTIER/14G/4FUJIS4ME/8W3QI1/5ZYGON1HIC1/5OU1P4R1/2AuTOmATIC1VOL/FINGAN1W5B1/O6K1AUA1E1/X6SUBMERSE"
                + " AEELNRT/ 395/417 0",
            EquipmentResolver.of(TileSet.builtIn("english")));
    Move bingo = MoveText.parse(position.board(), position.rack(), "2A ANTLERED");
    Move single = MoveText.parse(position.board(), position.rack(), "1H AN");
    var root = new SearchRoot(position, ANALYST.knowledge(), new Deadline(AMPLE, Caller.SILENT));
    Assessment emptying = new PreEndgame(root).run(List.of(bingo), false).get(0);
    var brief = new SearchRoot(position, ANALYST.knowledge(), new Deadline(SOME, Caller.SILENT));
    assertThat(new PreEndgame(brief).run(List.of(single), false).get(0).exact()).isFalse();

    Board after = position.board().copy();
    after.place(bingo.play());
    byte[] unseen = position.unseen().sorted();
    double sum = 0;
    for (int one = 0; one < unseen.length; one++) {
      for (int two = 0; two < one; two++) {
        Rack other = position.unseen().minus(Rack.of(position.tileSet(), unseen[one], unseen[two]));
        Position reply = Position.of(after).withRack(other);
        sum += bingo.score() - ANALYST.analyze(reply, 1, AMPLE, Caller.SILENT).get(0).value();
      }
    }
    assertThat(emptying.exact()).isTrue();
    assertThat(emptying.value()).isCloseTo(sum / 36, within(1e-9));
  }

  @Test
  void theBestExchangeAndShortPlaysAreAlwaysCandidates() {
    Position position =
        Cgp.parse(
            "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0",
            EquipmentResolver.of(TileSet.builtIn("english")));
    var root = new SearchRoot(position, ANALYST.knowledge(), new Deadline(AMPLE, Caller.SILENT));
    List<Move> moves = Contenders.of(root, root.moves(), 1);
    assertThat(moves).filteredOn(Move::isBingo).hasSize(10);
    assertThat(moves).filteredOn(Move::isExchange).hasSize(1);
    assertThat(moves).filteredOn(move -> move.isPlay() && move.tiles().size() <= 2).hasSize(2);
  }

  /** The best of a few noisy games would stand several points above what many games then find. */
  @Test
  void aBriefAnalysisDoesNotOverrateItsChoice() {
    double excess = 0;
    for (int seed = 0; seed < 30; seed++) {
      Game game = GameTest.playUntil(seed, each -> each.bagSize() <= 50);
      Position position = game.view(game.seat());
      Assessment brief =
          ANALYST
              .analyze(position, 1, new SearchBudget(null, 8, 2, 1, 1, () -> false), Caller.SILENT)
              .get(0);
      var budget = new SearchBudget(null, 100, 2, 2, 2, () -> false);
      var root = new SearchRoot(position, ANALYST.knowledge(), new Deadline(budget, Caller.SILENT));
      excess +=
          brief.win()
              - new Simulation(root).compare(List.of(brief.move()), brief.move()).played().win();
    }
    assertThat(excess / 30).isCloseTo(0, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"60,SIMULATION", "12,PLAYOUT", "4,PREENDGAME"})
  void aSeedGivesOneResultOnAnyNumberOfThreads(int bag, Assessment.Method method) {
    Game game =
        IntStream.range(0, 100)
            .mapToObj(seed -> GameTest.playUntil(seed, each -> each.bagSize() <= bag))
            .filter(each -> each.bagSize() == bag)
            .findFirst()
            .orElseThrow();
    IntFunction<List<Assessment>> on =
        threads ->
            ANALYST.analyze(
                game.view(game.seat()),
                10,
                new SearchBudget(null, 40, null, threads, 5, () -> false),
                Caller.SILENT);
    assertThat(on.apply(3))
        .isEqualTo(on.apply(1))
        .hasSize(10)
        .isSortedAccordingTo(Assessment.BEST_FIRST)
        .allMatch(each -> each.method() == method && !each.exact());
  }
}
