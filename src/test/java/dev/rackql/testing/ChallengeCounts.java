package dev.rackql.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.bot.Player;
import dev.rackql.internal.engine.bot.SelfPlay;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Rulings;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.Opponents;
import dev.rackql.internal.store.Database;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts what a player does about words, by watching it play. Any thread may use it. */
public final class ChallengeCounts {
  public final Queue<String> phoniesPlayed = new ConcurrentLinkedQueue<>();
  public final Queue<String> wronglyChallenged = new ConcurrentLinkedQueue<>();
  public final AtomicInteger caught = new AtomicInteger();
  public final AtomicInteger letStand = new AtomicInteger();

  /** Lets two levels play, and counts for the first. */
  public SelfPlay.Standing play(
      TestDb db,
      Level own,
      Level other,
      ChallengeRule rule,
      int games,
      long seed,
      SearchBudget budget) {
    try (Database database = db.open()) {
      return new Scope(database, null, Caller.SILENT)
          .read(
              finder -> {
                var standard = Equipment.of(Layout.builtIn("standard"), finder.tiles());
                Analyst analyst = Engine.of(finder.table()).analyst(standard);
                var first = Opponents.of(own, rule, analyst, finder.table());
                var second = Opponents.of(other, rule, analyst, finder.table());
                return new SelfPlay(
                        standard,
                        analyst.lexicon(),
                        rule,
                        () -> List.of(watching(first.apply(budget)), second.apply(budget)))
                    .play(games, seed, 2, Caller.SILENT)
                    .get(0);
              });
    }
  }

  private Player watching(Player player) {
    return new Player() {
      @Override
      public Move choose(CrossChecks checks, Position position, Rulings rulings, long seed) {
        assertThat(position.opponentRack().isEmpty()).as("the other rack is hidden").isTrue();
        Move move = player.choose(checks, position, rulings, seed);
        if (move.isPlay()) {
          Rules.phonies(position.board(), move.play(), checks.dawg()).stream()
              .limit(1)
              .forEach(phoniesPlayed::add);
        }
        return move;
      }

      @Override
      public boolean challenges(OpenPlay play, Rulings rulings, long seed) {
        assertThat(play.standing().opponentRack().plus(play.withdrawn().opponentRack()).isEmpty())
            .isTrue();
        boolean challenges = player.challenges(play, rulings, seed);
        if (!play.isAcceptable()) {
          (challenges ? caught : letStand).incrementAndGet();
        } else if (challenges) {
          wronglyChallenged.add(
              play.words().stream().map(play.standing().tileSet()::text).collect(joining(" ")));
        }
        return challenges;
      }
    };
  }
}
