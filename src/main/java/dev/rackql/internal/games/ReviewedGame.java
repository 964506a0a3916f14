package dev.rackql.internal.games;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A game, with a verdict on each of its turns that has been reviewed, by the turn's number. */
public record ReviewedGame(Replay game, Map<Integer, Verdict> verdicts) {
  public @Nullable Verdict verdict(Replay.Step step) {
    return verdicts.get(step.turn());
  }

  public boolean isWhole() {
    return game.steps().stream()
        .allMatch(step -> !step.event().kind().isTurn() || verdict(step) != null);
  }

  /** What the review makes of a turn, in sentences. */
  public String remark(Replay.Step step) {
    Verdict verdict = verdict(step);
    if (verdict == null) {
      return "";
    }
    Board board = step.before().board();
    var text = new StringJoiner(" ");
    List<String> phonies = verdict.words().phonies();
    if (!phonies.isEmpty()) {
      text.add(
          board.tileSet().upper(String.join(" and ", phonies))
              + (phonies.size() == 1 ? " is" : " are")
              + " not in the lexicon.");
    }
    if (game.isWithdrawn(step)) {
      text.add("It was challenged off.");
    }
    Move best = verdict.best();
    if (best == null) {
      return text.add("N" + verdict.method().substring(1) + ".").toString();
    }
    return text.add(compared(MoveText.of(board, best) + " for " + best.score(), verdict))
        .toString();
  }

  /** The same, without giving the best move away. */
  static String shortfall(Verdict verdict) {
    return compared("Another move", verdict);
  }

  private static String compared(String best, Verdict verdict) {
    var text = new StringJoiner(" ");
    if (verdict.isMistake()) {
      text.add(best + " is better by " + cost(verdict) + ".");
    } else {
      text.add(verdict.exact() ? "No move is better." : "No move is clearly better.");
    }
    BigDecimal win = verdict.win();
    BigDecimal after = verdict.winAfter();
    if (win != null && after != null) {
      text.add(
          Course.percent(win).equals(Course.percent(after))
              ? "The chance of winning is " + Course.percent(win) + "."
              : "The chance of winning falls from %s to %s."
                  .formatted(Course.percent(win), Course.percent(after)));
    }
    return text.toString();
  }

  private static String cost(Verdict verdict) {
    BigDecimal points =
        requireNonNull(verdict.loss()).setScale(1, RoundingMode.HALF_UP).stripTrailingZeros();
    if (points.signum() == 0) {
      return verdict.win() == null ? "a trifle" : "its chances, and not in points";
    }
    return points.toPlainString() + (points.compareTo(BigDecimal.ONE) == 0 ? " point" : " points");
  }
}
