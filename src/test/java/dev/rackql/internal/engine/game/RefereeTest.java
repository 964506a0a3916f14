package dev.rackql.internal.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RefereeTest {
  private static final Bot BOT = new Bot(Level.STATIC, GameTest.ANALYST, GameTest.BRIEF);

  /** Any play may be ruled off here, as the referee is told the verdict. */
  @Property(tries = 20, seed = "34")
  void noTileIsLostAndAWithdrawalPutsAllBackEvenAfterTheLastPlay(
      @ForAll long seed, @ForAll boolean isCrossplay) {
    TileSet tiles = TileSet.builtIn(isCrossplay ? "crossplay" : "english");
    var game =
        new Game(
            Equipment.of(Layout.builtIn(isCrossplay ? "crossplay" : "standard"), tiles),
            GameTest.WORDS_IN_JAR,
            seed);
    var referee = new Referee(game, ChallengeRule.FIVE);
    var random = new SplittableRandom(seed);
    int lastPlaysOff = 0;
    while (!referee.isOver()) {
      int seat = game.seat();
      Position before = game.view(seat);
      int bag = game.bagSize();
      referee.make(BOT.choose(before, 0));
      boolean isLast = referee.awaitsLastWord();
      if (referee.mayChallenge() && (isLast ? lastPlaysOff++ == 0 : random.nextInt(6) == 0)) {
        Position foreseen = referee.openPlay().withdrawn();
        assertThat(referee.challenge(false)).isEqualTo(Referee.Verdict.WITHDRAWN);
        assertThat(Cgp.write(game.view(1 - seat))).isEqualTo(Cgp.write(foreseen));
        assertThat(
                List.of(game.rack(seat), game.score(seat), game.bagSize(), game.view(seat).board()))
            .containsExactly(before.rack(), before.score(), bag, before.board());
        assertThat(game.isOver()).isEqualTo(isLast && isCrossplay);
      } else {
        referee.accept();
      }
      Rack known = game.view(0).board().played().plus(game.rack(0)).plus(game.rack(1));
      assertThat(tiles.bag().contains(known)).isTrue();
      assertThat(known.size() + game.bagSize()).isEqualTo(100);
    }
  }
}
