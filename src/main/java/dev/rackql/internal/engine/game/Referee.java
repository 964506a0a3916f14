package dev.rackql.internal.engine.game;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.tiles.TileSet;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game under a challenge rule. A play may be challenged until the next move, and a game that
 * ends with a play waits for the other player's word on it. For one thread.
 */
public final class Referee {
  private final Game game;
  private final ChallengeRule rule;
  private final Rulings rulings = new Rulings(new HashSet<>(), new HashSet<>());
  private @Nullable Laid open;

  /** What comes of a challenge. */
  public enum Verdict {
    WITHDRAWN,
    /** The play stands, and earns the rule's bonus, which may be nothing. */
    BONUS,
    /** The play stands, and the challenger's turn becomes a pass. */
    LOST_TURN
  }

  /** A play, and its player's view before it. */
  private record Laid(Move play, Position before) {
    List<byte[]> words() {
      return Rules.wordsFormed(before.board(), play.play());
    }
  }

  public Referee(Game game, ChallengeRule rule) {
    this.game = game;
    this.rule = rule;
  }

  /** Callers must change the game only through this class. */
  public Game game() {
    return game;
  }

  public Rulings rulings() {
    return rulings;
  }

  public boolean mayChallenge() {
    return open != null;
  }

  /** Whether the last play ends the game, unless it is challenged off. */
  public boolean awaitsLastWord() {
    return game.isOver() && mayChallenge();
  }

  public boolean isOver() {
    return game.isOver() && !mayChallenge();
  }

  /** Refuses a move that may not be made, and says why. Under a challenge rule, a phony may be. */
  public void check(Move move) {
    if (rule == ChallengeRule.VOID) {
      game.check(move);
    } else {
      game.checkTiles(move);
    }
  }

  /** Makes a move that has passed the check. It accepts the play before it. */
  public void make(Move move) {
    open =
        rule != ChallengeRule.VOID && move.isPlay() ? new Laid(move, game.view(game.seat())) : null;
    game.make(move);
  }

  public void accept() {
    open = null;
  }

  /** The last play, for the player to move. */
  public OpenPlay openPlay() {
    Laid laid = laid();
    Position standing = game.view(game.seat());
    return new OpenPlay(
        laid.words(),
        laid.words().stream().allMatch(game.checks().dawg()::contains),
        rule,
        standing,
        standing.withdrawing(laid.play, laid.before));
  }

  private Laid laid() {
    if (open == null) {
      throw new BadInputException("There is no play to challenge.");
    }
    return open;
  }

  /** Settles a challenge by the player to move. */
  public Verdict challenge(boolean isAcceptable) {
    Laid laid = laid();
    TileSet tiles = laid.before.tileSet();
    open = null;
    laid.words().stream()
        .map(tiles::text)
        .forEach((isAcceptable ? rulings.upheld() : rulings.refused())::add);
    if (!isAcceptable) {
      game.withdraw(laid.play, laid.before);
      return Verdict.WITHDRAWN;
    }
    if (rule == ChallengeRule.DOUBLE && !game.isOver()) {
      game.make(Move.pass(tiles));
      return Verdict.LOST_TURN;
    }
    game.addPoints(1 - game.seat(), rule.bonus());
    return Verdict.BONUS;
  }
}
