package dev.rackql.internal.input.table;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Draws evidence from the whole of a file, so that an unusual start cannot mislead a guess. A
 * sample has all the rows of a short file. Of a long one, it has the first {@link #HEAD} and some
 * thousands more, which are drawn evenly from the rest and kept in order.
 */
public final class Sample {
  public static final int HEAD = 50;
  private static final int MOST = 5000;

  private Sample() {}

  public static <T> List<T> of(Stream<T> all) {
    List<T> kept = new ArrayList<>();
    // With a fixed seed, a file always reads the same way.
    var random = new SplittableRandom(0);
    int[] oneIn = {1};
    all.forEachOrdered(
        each -> {
          if (random.nextInt(oneIn[0]) == 0) {
            kept.add(each);
          }
          if (kept.size() > MOST) {
            kept.subList(HEAD, kept.size()).removeIf(any -> random.nextBoolean());
            oneIn[0] *= 2;
          }
        });
    return kept;
  }

  /** The part of the items that pass the test, from 0 to 1. It is 0 if there are no items. */
  public static <T> double share(List<T> items, Predicate<? super T> test) {
    return items.stream().filter(test).count() / Math.max(1.0, items.size());
  }

  /** Whether most of the column's cells pass the test, not counting the empty ones. */
  public static boolean mostly(List<Row> rows, int column, Predicate<String> test) {
    return share(column(rows, column), test) > 0.5;
  }

  /** Whether most of the rows have a number in the column. */
  public static boolean holdsNumbers(List<Row> rows, int column) {
    return share(rows, row -> Numerals.isNumber(row.text(column))) > 0.5;
  }

  /** The column's cells that are not empty. */
  public static List<String> column(List<Row> rows, int column) {
    return rows.stream().map(row -> row.text(column)).filter(cell -> !cell.isEmpty()).toList();
  }

  /** The value that occurs most often. Of two that occur equally often, it is the greater. */
  public static <T extends Comparable<T>> T commonest(Stream<T> values, T ifNone) {
    return values.collect(groupingBy(value -> value, counting())).entrySet().stream()
        .max(Map.Entry.<T, Long>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey)
        .orElse(ifNone);
  }
}
