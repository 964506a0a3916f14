package dev.rackql;

import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.review.TurnReview;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A play, an exchange or a pass in a game, with its review. Immutable. */
public final class Turn {
  private final Replay.Step step;
  private final String player;
  private final boolean withdrawn;
  private final Position position;
  private final TurnReview review;

  Turn(Replay game, Replay.Step step, Position position, TurnReview review) {
    this.step = step;
    this.player = game.record().players().get(step.event().seat()).nick();
    this.withdrawn = game.isWithdrawn(step);
    this.position = position;
    this.review = review;
  }

  /** The turn's number among the record's events, from 1. */
  public int number() {
    return step.turn();
  }

  /** The nickname of the player who made the move. */
  public String player() {
    return player;
  }

  /** The position before the move, as that player saw it. */
  public Position position() {
    return position;
  }

  /** The move, such as {@code 8D WORD}, {@code exchange QV} or {@code pass}. */
  public String move() {
    return step.text();
  }

  /** What the move scored, even if it was then challenged off. */
  public int score() {
    return step.score();
  }

  /** Whether it was challenged off. */
  public boolean isWithdrawn() {
    return withdrawn;
  }

  /** How it was judged, such as {@code simulation}; or {@code not judged:} and why. */
  public String method() {
    return review.method();
  }

  /** The lexicon that judged it. Empty if the record names one that is not installed. */
  public Optional<String> judgedWith() {
    return Optional.ofNullable(review.lexicon());
  }

  /** The move that was played, unless a legal one is clearly better. Empty if it was not judged. */
  public Optional<Play> best() {
    return Optional.ofNullable(review.best()).map(position::play);
  }

  /** The points of spread that the move gave up. Empty if it was not judged. */
  public OptionalDouble loss() {
    return optional(review.loss());
  }

  /** The chance of winning with the best move, from 0 to 1. Empty if it was not judged. */
  public OptionalDouble win() {
    return optional(review.win());
  }

  /** How much of that chance the move gave up. Empty if it was not judged. */
  public OptionalDouble winLoss() {
    return optional(review.winLoss());
  }

  /** Whether the move gave up more than the random error of the method can explain. */
  public boolean isMistake() {
    return review.isMistake();
  }

  /** The bingos that were missed, in lower case and best first. Empty if one was played. */
  public List<String> missedBingos() {
    return review.words().missedBingos();
  }

  /** The words that it formed and the lexicon lacks, in lower case. */
  public List<String> phonies() {
    return review.words().phonies();
  }

  private static OptionalDouble optional(@Nullable BigDecimal number) {
    return number == null ? OptionalDouble.empty() : OptionalDouble.of(number.doubleValue());
  }

  @Override
  public String toString() {
    return number() + " " + player + " " + move() + " " + score();
  }
}
