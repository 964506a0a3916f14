package dev.rackql.internal.query;

import static org.jooq.impl.DSL.inline;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The tiles of a rack that are each one of some letters, as {@code [aeiou]} is. */
final class TileChoices {
  /** Each choice that shares letters with another doubles the size of the SQL condition. */
  private static final int MOST_OVERLAPPING = 5;

  private static final Pattern BRACKETS = Pattern.compile("\\[(\\^?)([^\\[\\]]+)]");

  /** The rack, with a blank in the place of each choice. */
  final Rack rack;

  private final Map<Letters, Integer> counts = new LinkedHashMap<>();

  /** The choices in groups that share letters. Only those in one group compete for a letter. */
  private final List<List<Letters>> overlapping = new ArrayList<>();

  TileChoices(TileSet tiles, String typed) {
    rack = Rack.parse(tiles, BRACKETS.matcher(typed).replaceAll(part -> read(tiles, part)));
    for (Letters choice : counts.keySet()) {
      List<Letters> group = new ArrayList<>(List.of(choice));
      overlapping.removeIf(
          others -> others.stream().anyMatch(choice::meets) && group.addAll(others));
      overlapping.add(group);
      if (group.size() > MOST_OVERLAPPING) {
        throw BadInputException.of(
            "The rack is past the limit of %s different choices that share letters.",
            MOST_OVERLAPPING);
      }
    }
  }

  private String read(TileSet tiles, MatchResult part) {
    if (part.group(1).isEmpty() && tiles.letterOf(part.group(2)) >= 0) {
      return "$0";
    }
    // Between commas, CH is one tile if the set has it.
    Letters listed =
        Stream.of(tiles.fold(part.group(2)).replaceAll("\\h", "").split(","))
            .map(
                item ->
                    tiles.letterOf(item) >= 0
                        ? Letters.of(tiles.letterOf(item))
                        : Letters.parse(tiles, item))
            .reduce(Letters.NONE, Letters::or);
    counts.merge(part.group(1).isEmpty() ? listed : listed.others(tiles), 1, Integer::sum);
    return "?";
  }

  List<Letters> each() {
    List<Letters> each = new ArrayList<>();
    counts.forEach((choice, count) -> each.addAll(Collections.nCopies(count, choice)));
    return each;
  }

  int size() {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** The points that their letters are worth, each once and the lowest first. */
  int[] values() {
    return counts.keySet().stream()
        .flatMapToInt(Letters::stream)
        .map(rack.tileSet()::value)
        .distinct()
        .sorted()
        .toArray();
  }

  /** In SQL, how many of a word's missing letters the choices supply, among those asked about. */
  Field<Integer> supply(IntFunction<Field<Integer>> missing, IntPredicate asked) {
    return overlapping.stream()
        .map(group -> supply(group, missing, asked))
        .reduce(Field::plus)
        .orElse(inline(0));
  }

  /**
   * By König's theorem: split the choices in two, and add the tiles of one part to the missing
   * letters that the other could supply. The least such sum is the most that can be supplied.
   */
  private Field<Integer> supply(
      List<Letters> group, IntFunction<Field<Integer>> missing, IntPredicate asked) {
    List<Field<Integer>> bounds = new ArrayList<>();
    for (int split = 0; split < (1 << group.size()); split++) {
      int tiles = 0;
      Letters letters = Letters.NONE;
      for (int i = 0; i < group.size(); i++) {
        if (((split >> i) & 1) == 0) {
          tiles += counts.getOrDefault(group.get(i), 0);
        } else {
          letters = letters.or(group.get(i));
        }
      }
      bounds.add(
          letters.stream().filter(asked).mapToObj(missing).reduce(inline(tiles), Field::plus));
    }
    return DSL.least(bounds.get(0), bounds.subList(1, bounds.size()).toArray(Field<?>[]::new));
  }

  /** Gives the letters of one word a choice each, by finding augmenting paths. */
  static final class Matching {
    private final List<Letters> choices;
    private final int[] assigned;

    Matching(List<Letters> choices) {
      this.choices = choices;
      assigned = new int[choices.size()];
      Arrays.fill(assigned, -1);
    }

    /** Finds the letter a choice, moving earlier letters to other choices if that helps. */
    boolean assign(int letter) {
      return assign(letter, new boolean[assigned.length]);
    }

    private boolean assign(int letter, boolean[] tried) {
      for (int choice = 0; choice < assigned.length; choice++) {
        if (!tried[choice] && choices.get(choice).has(letter)) {
          tried[choice] = true;
          if (assigned[choice] < 0 || assign(assigned[choice], tried)) {
            assigned[choice] = letter;
            return true;
          }
        }
      }
      return false;
    }
  }
}
