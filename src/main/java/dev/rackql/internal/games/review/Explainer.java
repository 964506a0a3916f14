package dev.rackql.internal.games.review;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Comparison;
import dev.rackql.internal.games.review.Explanation.Opening;
import dev.rackql.internal.games.review.Explanation.Parts;
import dev.rackql.internal.games.review.Explanation.Side;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out why a move is worse than the best one, and says so from the figures.
 *
 * @param played a play that was challenged off is given as it was laid, and counts as a pass
 * @param legal the legal moves, or none if the player's words will not be looked up
 * @param found the search that compared the two moves; null if there was none
 */
public record Explainer(
    Position position,
    Leaves leaves,
    Move played,
    Move best,
    List<Candidate> legal,
    @Nullable Comparison found) {
  /**
   * A play within so many points of the best is about as good, if it is nearer to it than to the
   * one played.
   */
  private static final int AS_GOOD = 3;

  private static final int MOST_AS_GOOD = 200;

  static final String SCORES = " scores ";

  /** Records do not list the cross-words of two tiles, which every player forms all the time. */
  private static final int SHORTEST_CROSS_WORD = 3;

  /** {@code phonies} are those of the move's words that count against it. */
  public Explanation explain(BigDecimal loss, List<String> phonies, boolean withdrawn) {
    Move made = withdrawn ? Move.pass(position.tileSet()) : played;
    var score = BigDecimal.valueOf(best.score() - (long) made.score()).setScale(2);
    // A whole rack has no value as a leave, so what a search makes of keeping it is counted there.
    boolean keepsAll = position.bagSize() > 0 && (made.tiles().isEmpty() || best.tiles().isEmpty());
    BigDecimal leave =
        keepsAll ? loss.subtract(score) : Leaves.points(leaveValue(best) - leaveValue(made));
    var parts = new Parts(score, leave, loss.subtract(score).subtract(leave));
    Cause cause = withdrawn || !phonies.isEmpty() ? Cause.PHONY : largest(parts);
    Optional<ReplySpot> spot =
        cause == Cause.BOARD && found != null
            ? ReplySpot.find(board(), played, found.replies())
            : Optional.empty();
    String trade = trade(made, parts);
    String why =
        switch (cause) {
          case PHONY -> fault(phonies, withdrawn) + " " + trade;
          case BOARD -> trade + " " + later(parts, loss, spot);
          case ENDGAME -> trade + ending(loss);
          default -> trade;
        };
    return new Explanation(
        cause,
        parts,
        why,
        side(made, found == null ? List.of() : found.played().line()),
        side(best, found == null ? List.of() : found.rival().line()),
        spot.map(each -> new Opening(each.place(), each.reply())).orElse(null),
        null,
        cause == Cause.PHONY || cause == Cause.ENDGAME ? List.of() : needs(cause));
  }

  private Board board() {
    return position.board();
  }

  private int leaveValue(Move move) {
    return Evaluator.leaveValue(leaves, position, move);
  }

  private int equity(Move move) {
    return Leaves.POINT * move.score() + leaveValue(move);
  }

  private String leave(Move move) {
    return position.rack().minus(move.tiles()).toUpperCase();
  }

  private Side side(Move move, List<Move> line) {
    return new Side(leave(move), MoveText.line(board(), line));
  }

  private Cause largest(Parts parts) {
    if (position.bagSize() == 0) {
      return Cause.ENDGAME;
    }
    // A move that wins more often for no more points does so by the board that it leaves.
    boolean gainsPoints = parts.score().add(parts.leave()).add(parts.rest()).signum() > 0;
    if (!gainsPoints || parts.rest().compareTo(parts.score().max(parts.leave())) > 0) {
      return Cause.BOARD;
    }
    return parts.score().compareTo(parts.leave()) >= 0 ? Cause.SPOT : Cause.LEAVE;
  }

  /** Equity tells which plays are as good as the best, unless the board is what makes that best. */
  private List<List<String>> needs(Cause cause) {
    if (!best.isPlay()) {
      return List.of();
    }
    int floor =
        Math.max(equity(best) - AS_GOOD * Leaves.POINT, (equity(best) + equity(played)) / 2 + 1);
    Stream<Move> asGood =
        legal.stream()
            .filter(each -> cause != Cause.BOARD && each.equity() >= floor)
            .sorted(Comparator.comparingInt(each -> -each.equity()))
            .map(Candidate::move)
            .filter(Move::isPlay);
    return Stream.concat(Stream.of(best), asGood)
        .map(this::words)
        .distinct()
        .limit(MOST_AS_GOOD)
        .toList();
  }

  private List<String> words(Move play) {
    List<byte[]> words = Rules.wordsFormed(board(), play.play());
    return Stream.concat(
            words.stream().limit(1),
            words.stream().skip(1).filter(word -> word.length >= SHORTEST_CROSS_WORD))
        .map(position.tileSet()::text)
        .toList();
  }

  /**
   * Names a move as a sentence's subject. Two plays of one word are told apart by their squares.
   */
  private String name(Move move) {
    if (!move.isPlay()) {
      return move.isExchange() ? "Exchanging " + move.tiles().toUpperCase() : "Passing";
    }
    String word = MoveText.word(board(), move);
    boolean isShared =
        played.isPlay()
            && best.isPlay()
            && MoveText.mainWord(board(), played).equals(MoveText.mainWord(board(), best));
    return isShared ? word + " at " + MoveText.square(board(), move) : word;
  }

  private String nameWithin(Move move) {
    return move.isPlay() ? name(move) : move.isExchange() ? "the exchange" : "the pass";
  }

  private String fault(List<String> phonies, boolean withdrawn) {
    if (phonies.isEmpty()) {
      return name(played) + " was challenged off.";
    }
    return phonies.stream().map(position.tileSet()::upper).collect(joining(" and "))
        + (phonies.size() == 1 ? " is" : " are")
        + " not in the lexicon"
        + (withdrawn ? ", so the turn was lost." : ".");
  }

  /** Says what the best move does to the score and to the rack. */
  private String trade(Move made, Parts parts) {
    int gain = parts.score().signum();
    String scores =
        name(best)
            + SCORES
            + (gain == 0 ? "the same" : points(parts.score()) + (gain > 0 ? " more" : " less"));
    if (position.isInLastTurns()) {
      return scores + ".";
    }
    if (leave(best).equals(leave(made))) {
      return scores + (leave(best).isEmpty() ? "." : ", and keeps the same tiles.");
    }
    if (position.bagSize() == 0) {
      String goes = leave(best).isEmpty() ? "goes out" : "keeps " + leave(best);
      return scores + (gain < 0 ? ", but " : ", and ") + goes + ".";
    }
    int worth = parts.leave().setScale(1, RoundingMode.HALF_UP).signum();
    String than = leave(made).isEmpty() ? "keeping none" : leave(made);
    String compared =
        worth == 0
            ? "as much as " + than
            : points(parts.leave()) + (worth > 0 ? " more than " : " less than ") + than;
    return scores
        + (gain * worth < 0 ? ", but" : ", and")
        + " keeps "
        + (leave(best).isEmpty() ? "no tile" : leave(best))
        // A whole rack has no value of its own to compare with.
        + (made.tiles().isEmpty() || best.tiles().isEmpty() ? "" : ", which is worth " + compared)
        + ".";
  }

  /** Says what comes of the board that each move leaves. */
  private String later(Parts parts, BigDecimal loss, Optional<ReplySpot> spot) {
    if (spot.isPresent() && spot.get().explainsALoss()) {
      return spot.get().sentence(name(played), nameWithin(best));
    }
    if (loss.signum() == 0) {
      return "It gains no points in the end, but it wins more often.";
    }
    return (position.bagSize() < TileSet.RACK_SIZE
            ? "With "
                + Counts.of(position.bagSize(), "tile")
                + " in the bag, the endgames that follow it are worth "
            : "Over the next turns, the board that it leaves is worth ")
        + points(parts.rest())
        + " more.";
  }

  private String ending(BigDecimal loss) {
    if (found == null) {
      return "";
    }
    String result =
        found.rival().win() > found.played().win() && found.isExact()
            ? found.rival().win() == 1 ? ", and wins" : ", and ties"
            : "";
    return " With the best play on both sides, it ends %s%s better%s."
        .formatted(found.isExact() ? "" : "about ", points(loss), result);
  }

  /** Writes the size of a figure, to one decimal place at most. */
  public static String points(BigDecimal figure) {
    return figure.abs().setScale(1, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }
}
