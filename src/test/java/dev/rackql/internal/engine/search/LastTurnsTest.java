package dev.rackql.internal.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Analysts;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Crossplay's ending, in which each player has one turn once the bag is empty. */
class LastTurnsTest {
  private static final Equipment CROSSPLAY =
      Equipment.of(Layout.builtIn("crossplay"), TileSet.builtIn("crossplay"));
  private static final Analyst ANALYST = Analysts.usual(GameTest.ANALYST.lexicon(), CROSSPLAY);
  private static final SearchBudget AMPLE = new SearchBudget(null, 2000, 2, 1, 1, () -> false);

  private static Game playUntil(long seed, Predicate<Game> stop) {
    var game = new Game(CROSSPLAY, ANALYST.lexicon(), seed);
    var bot = new Bot(Level.STATIC, ANALYST, AMPLE);
    while (!game.isOver() && !stop.test(game)) {
      game.make(bot.choose(game.view(game.seat()), 0));
    }
    return game;
  }

  /** Minimax over every move, with no pruning and no memory. */
  private static int plain(Board board, Rack own, Rack other, int turns) {
    if (turns == 0) {
      return 0;
    }
    var checks = new CrossChecks(board, ANALYST.lexicon());
    List<Candidate> plays =
        new Evaluator(checks, ANALYST.leaves()).plays(checks, Position.of(board).withRack(own));
    return Stream.concat(plays.stream().map(Candidate::move), Stream.of(Move.pass(own.tileSet())))
        .mapToInt(move -> plainAfter(board, move, own, other, turns))
        .max()
        .orElseThrow();
  }

  private static int plainAfter(Board board, Move move, Rack own, Rack other, int turns) {
    if (turns == 1) {
      return move.score();
    }
    Board after = board.copy();
    after.place(move.play());
    return move.score() - plain(after, other, own.minus(move.tiles()), turns - 1);
  }

  @Test
  void bothLastTurnsAgreeWithPlainMinimax() {
    for (int seed = 0; seed < 12; seed++) {
      Game game = playUntil(seed, each -> each.bagSize() == 0);
      for (int turns = 2; turns > 0; turns--) {
        // By way of CGP, which must tell the two turns apart.
        Position position =
            Cgp.parse(
                Cgp.write(game.view(game.seat())),
                EquipmentResolver.of(TileSet.builtIn("english")));
        List<Assessment> ranked = ANALYST.analyze(position, 3, AMPLE, Caller.SILENT);
        assertThat((int) ranked.get(0).value())
            .isEqualTo(plain(position.board(), position.rack(), position.unseen(), turns));
        for (Assessment each : ranked) {
          assertThat(List.of(each.exact(), (int) each.value()))
              .containsExactly(
                  true,
                  plainAfter(
                      position.board(), each.move(), position.rack(), position.unseen(), turns));
        }
        assertThat(ranked.get(0).line()).hasSize(turns);
        assertThat(game.isOver()).isFalse();
        game.make(ranked.get(0).move());
      }
      assertThat(List.of(game.isOver(), game.adjustment(0), game.adjustment(1)))
          .containsExactly(true, 0, 0);
    }
  }

  @Test
  void withOneTileInTheBagEachDrawHasItsTwoTurns() {
    Game game =
        IntStream.range(0, 100)
            .mapToObj(seed -> playUntil(seed, each -> each.bagSize() <= 1))
            .filter(
                each ->
                    each.bagSize() == 1
                        && each.view(each.seat()).unseen().blanks()
                                + each.rack(each.seat()).blanks()
                            == 0)
            .findFirst()
            .orElseThrow();
    Position position = game.view(game.seat());
    Assessment best = ANALYST.analyze(position, 1, AMPLE, Caller.SILENT).get(0);
    Board after = position.board().copy();
    after.place(best.move().play());
    double sum = 0;
    for (byte tile : position.unseen().sorted()) {
      Rack drawn = Rack.of(position.tileSet(), tile);
      sum +=
          best.move().score()
              - plain(
                  after,
                  position.unseen().minus(drawn),
                  position.rack().minus(best.move().tiles()).plus(drawn),
                  2);
    }
    assertThat(List.of(best.exact(), best.value())).containsExactly(true, sum / 8);
  }

  @Test
  void aPositionThatDoesNotSayWhichTurnItIsShowsItOrIsInDoubt() {
    for (int seed = 0; seed < 30; seed++) {
      Game game = playUntil(seed, each -> each.bagSize() == 0);
      for (int turns = 2; turns > 0; turns--) {
        Position told = game.view(game.seat()).withLastTurns(null);
        Position bare = told.with(Clues.none(told.tileSet()));
        assertThat(told.turnsLeft()).isEqualTo(turns);
        assertThat(bare.turnsLeft() == turns || bare.isLastTurnInDoubt()).isTrue();
        game.make(new Bot(Level.STATIC, ANALYST, AMPLE).choose(told, 0));
      }
    }
  }
}
