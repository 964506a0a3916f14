package dev.rackql.internal.games;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Progress;
import dev.rackql.internal.tiles.TileSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts what a review finds, to tell of it at the end. */
final class ReviewTally {
  private final Set<String> stood = new LinkedHashSet<>();
  private final Set<String> lexicons = new TreeSet<>();
  private final Map<String, Integer> unjudged = new TreeMap<>();
  private int turns;
  private int mistakes;
  private int missedBingos;

  void add(Verdict verdict, boolean withdrawn, TileSet tiles, String lexicon) {
    turns++;
    mistakes += verdict.isMistake() ? 1 : 0;
    missedBingos += verdict.words().missedBingos().isEmpty() ? 0 : 1;
    if (verdict.loss() == null) {
      unjudged.merge(verdict.method().substring(Verdict.NOT_JUDGED.length()), 1, Integer::sum);
    }
    if (!withdrawn && !verdict.words().phonies().isEmpty()) {
      verdict.words().phonies().forEach(word -> stood.add(tiles.upper(word)));
      lexicons.add(lexicon);
    }
  }

  int turns() {
    return turns;
  }

  String counts() {
    return Counts.of(mistakes, "mistake") + ", " + Counts.of(missedBingos, "missed bingo");
  }

  void warn(Progress progress) {
    if (!stood.isEmpty()) {
      progress.warn(
          "words that %s lacks stayed on the board, and count as phonies: %s.[ If the players used"
              + " another lexicon, name it with {lexicon}.]",
          String.join(" or ", lexicons), Counts.some(List.copyOf(stood)));
    }
    if (!unjudged.isEmpty()) {
      progress.warn(
          "not judged: %s.",
          unjudged.entrySet().stream()
              .map(why -> Counts.of(why.getValue(), "turn") + " (" + why.getKey() + ")")
              .collect(joining(", ")));
    }
  }
}
