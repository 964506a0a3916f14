package dev.rackql.internal.wordlist;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** How well each word of a list is known: from 5 for an everyday word to 0 for an obscure one. */
public final class Commonness {
  /** The lowest commonness that counts as common. */
  public static final int COMMON = 3;

  /** For commonness 1 to 5, the largest of SCOWL's sizes that has it. */
  private static final int[] SIZES = {70, 60, 50, 35, 20};

  /** For commonness 1 to 5, the percentage of a list that has it or more, much as in English. */
  private static final int[] SHARES = {45, 30, 25, 15, 5};

  private Commonness() {}

  /** Gives the commonness of the word at each index of the list, or null if it is unknown. */
  public static IntFunction<@Nullable Integer> of(WordList words) {
    return words.tiles().isEnglish() ? byScowl(words) : byFrequency(words.entries());
  }

  private static IntFunction<@Nullable Integer> byScowl(WordList words) {
    Map<String, String> sizes = Bundled.scowlSizes();
    int[] grades =
        words.words().stream()
            .map(sizes::get)
            .mapToInt(size -> size == null ? 0 : grade(Integer.parseInt(size), SIZES))
            .toArray();
    return place -> grades[place];
  }

  /** Words that tie all take the last of their places, so a long tail of rare ones stays rare. */
  private static IntFunction<@Nullable Integer> byFrequency(List<Entry> entries) {
    double[] rarestFirst =
        entries.stream()
            .map(entry -> entry.facts().frequency())
            .filter(Objects::nonNull)
            .mapToDouble(Double::doubleValue)
            .sorted()
            .toArray();
    Map<Double, Integer> ahead = new HashMap<>();
    for (int i = 0; i < rarestFirst.length; i++) {
      ahead.putIfAbsent(rarestFirst[i], rarestFirst.length - 1 - i);
    }
    return place -> {
      Integer others = ahead.get(entries.get(place).facts().frequency());
      return others == null ? null : grade(1 + (int) (100L * others / entries.size()), SHARES);
    };
  }

  private static int grade(int value, int[] bounds) {
    int grade = 0;
    while (grade < bounds.length && value <= bounds[grade]) {
      grade++;
    }
    return grade;
  }
}
