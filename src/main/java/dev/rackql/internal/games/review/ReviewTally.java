package dev.rackql.internal.games.review;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.tiles.TileSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts what a review finds, to tell of it at the end. */
public final class ReviewTally {
  private final Set<String> stood = new LinkedHashSet<>();
  private final Set<String> lackingThem = new TreeSet<>();
  private final Set<String> judges = new TreeSet<>();
  private final Map<String, Integer> unjudged = new TreeMap<>();
  private int turns;
  private int mistakes;
  private int missedBingos;

  /** What it needs to know of a turn. */
  public record Turn(boolean withdrawn, boolean isComputers, TileSet tiles) {
    public static Turn of(Replay game, Replay.Step step) {
      boolean isComputers =
          step.event().seat() == Match.COMPUTER && Setup.of(game.record()).isPresent();
      return new Turn(game.isWithdrawn(step), isComputers, game.tiles());
    }
  }

  public void add(Turn turn, TurnReview review) {
    turns++;
    if (!turn.isComputers) {
      mistakes += review.isMistake() ? 1 : 0;
      missedBingos += review.words().missedBingos().isEmpty() ? 0 : 1;
    }
    String judge = review.lexicon();
    if (judge == null) {
      return;
    }
    judges.add(judge);
    if (review.loss() == null) {
      unjudged.merge(review.method().substring(TurnReview.NOT_JUDGED.length()), 1, Integer::sum);
    }
    if (!turn.withdrawn && !review.words().phonies().isEmpty()) {
      review.words().phonies().forEach(word -> stood.add(turn.tiles.upper(word)));
      lackingThem.add(judge);
    }
  }

  public int turns() {
    return turns;
  }

  /** Those of the computer are left out, in a game against it. */
  public String counts() {
    return "%s, %s. Judged with %s."
        .formatted(
            Counts.of(mistakes, "mistake"),
            Counts.of(missedBingos, "missed bingo"),
            String.join(" and ", judges));
  }

  /** The remedy is for words that stayed and count as phonies. */
  public void warnOfPhonies(Messages messages, Message remedy) {
    if (!stood.isEmpty()) {
      messages.warn(
          "words that %s lacks stayed on the board, and count as phonies: %s.%s",
          String.join(" or ", lackingThem), Counts.some(List.copyOf(stood)), remedy);
    }
  }

  public void warnOfUnjudged(Messages messages) {
    if (!unjudged.isEmpty()) {
      messages.warn(
          "not judged: %s.",
          unjudged.entrySet().stream()
              .map(why -> Counts.of(why.getValue(), "turn") + " (" + why.getKey() + ")")
              .collect(joining(", ")));
    }
  }
}
