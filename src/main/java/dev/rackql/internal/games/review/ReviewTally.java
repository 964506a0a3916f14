package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts what a review finds, for the report and the warnings at its end. */
public final class ReviewTally {
  private final Set<String> phonies = new LinkedHashSet<>();
  private final Set<String> lackingThem = new TreeSet<>();
  private final Set<String> lexicons = new TreeSet<>();
  private final Map<String, List<String>> unjudgedByReason = new TreeMap<>();
  private int turns;
  private int mistakes;
  private int missedBingos;

  /** In a game against the computer, only the person's mistakes and missed bingos count. */
  public record Totals(int turns, int mistakes, int missedBingos, List<String> lexicons) {}

  public void add(ReviewedTurn turn) {
    TurnReview review = turn.review();
    turns++;
    if (!turn.isComputers()) {
      mistakes += review.isMistake() ? 1 : 0;
      missedBingos += review.words().missedBingos().isEmpty() ? 0 : 1;
    }
    String lexicon = requireNonNull(review.lexicon());
    lexicons.add(lexicon);
    if (review.loss() == null) {
      String reason = review.method().substring(TurnReview.NOT_JUDGED.length());
      unjudgedByReason.computeIfAbsent(reason, key -> new ArrayList<>()).add("" + turn.number());
    }
    if (!turn.standingPhonies().isEmpty()) {
      phonies.addAll(turn.standingPhonies());
      lackingThem.add(lexicon);
    }
  }

  public Totals totals() {
    return new Totals(turns, mistakes, missedBingos, List.copyOf(lexicons));
  }

  public void warnOfPhonies(Messages messages, Message remedy) {
    if (!phonies.isEmpty()) {
      messages.warn(
          "words that %s lacks stayed on the board, and count as phonies: %s.%s",
          String.join(" or ", lackingThem), Counts.some(List.copyOf(phonies)), remedy);
    }
  }

  /** Says how many turns could not be judged, for each reason. */
  public void warnOfUnjudged(Messages messages) {
    if (!unjudgedByReason.isEmpty()) {
      messages.warn(
          "not judged: %s.",
          unjudgedByReason.entrySet().stream()
              .map(why -> Counts.of(why.getValue().size(), "turn") + " (" + why.getKey() + ")")
              .collect(joining(", ")));
    }
  }

  /** Names each turn that could not be judged, in the review of a single game. */
  void warnOfEachUnjudged(Messages messages) {
    unjudgedByReason.forEach(
        (reason, numbers) ->
            messages.warn(
                "not judged (%s): %s %s.",
                reason, numbers.size() == 1 ? "turn" : "turns", String.join(", ", numbers)));
  }
}
