package dev.rackql.internal.query;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A crossword pattern as a regular expression that cannot run away, however many stars it has. */
final class WordPattern {
  private final TileSet tiles;
  private final TileRegex regexes;
  private final int[] fixed;

  /** The runs of single tiles between the stars. */
  private final List<List<Slot>> runs = new ArrayList<>(List.of(new ArrayList<>()));

  private int length;

  /** The place of one tile. It is fixed if the pattern spells its letter out. */
  private record Slot(String regex, Letters letters, boolean isFixed) {}

  WordPattern(TileSet tiles, String typed) {
    this.tiles = tiles;
    this.fixed = new int[tiles.size()];
    this.regexes = new TileRegex(tiles);
    if (Limits.within(Limits.PATTERN_CHARS, typed).isBlank()) {
      throw new BadInputException("The pattern is empty.");
    }
    Matcher part =
        Pattern.compile("\\*+|[?._]|\\[\\^?[^\\[\\]]+]|[^*?._\\[\\]]+|.")
            .matcher(tiles.fold(typed).replaceAll("\\s", ""));
    try {
      while (part.find()) {
        read(part.group());
      }
    } catch (BadInputException e) {
      throw new BadInputException(
          quote(typed)
              + " has a stray character. A pattern is made of letters of the "
              + tiles.name()
              + " set, ? for any one, * for any run, and classes such as [aei] or [^aei].",
          e);
    }
  }

  private void read(String part) {
    if (part.startsWith("*")) {
      runs.add(new ArrayList<>());
    } else if (part.matches("[?._]")) {
      append(new Slot(regexes.any, Letters.NONE.others(tiles), false));
    } else if (part.length() > 2 && part.startsWith("[") && tiles.trySpell(part) == null) {
      boolean negated = part.startsWith("[^");
      Letters choices = Letters.parse(tiles, part.substring(negated ? 2 : 1, part.length() - 1));
      append(
          negated
              ? new Slot(regexes.noneOf(choices), choices.others(tiles), false)
              : new Slot(regexes.oneOf(choices), choices, false));
    } else {
      for (byte letter : tiles.spell(part)) {
        fixed[letter]++;
        append(new Slot(regexes.literal(letter), Letters.of(letter), true));
      }
    }
  }

  private void append(Slot slot) {
    runs.get(runs.size() - 1).add(slot);
    length++;
  }

  /** The letters that the pattern spells out. */
  Rack fixed() {
    return Rack.ofCounts(tiles, fixed);
  }

  /** Finds where the fixed letters lie in a word. A run between stars takes its first match. */
  Optional<BitSet> fixedIn(byte[] word) {
    var places = new BitSet();
    int at = 0;
    for (int i = 0; i < runs.size(); i++) {
      List<Slot> run = runs.get(i);
      int last = word.length - run.size();
      int from = i == runs.size() - 1 ? Math.max(at, last) : at;
      OptionalInt start =
          IntStream.rangeClosed(from, i == 0 ? Math.min(0, last) : last)
              .filter(place -> fits(run, word, place))
              .findFirst();
      if (start.isEmpty()) {
        return Optional.empty();
      }
      at = start.getAsInt();
      for (Slot slot : run) {
        places.set(at++, slot.isFixed());
      }
    }
    return Optional.of(places);
  }

  private static boolean fits(List<Slot> run, byte[] word, int at) {
    return IntStream.range(0, run.size()).allMatch(i -> run.get(i).letters().has(word[at + i]));
  }

  Range lengths() {
    return new Range(length, runs.size() == 1 ? length : Integer.MAX_VALUE);
  }

  Clause clause() {
    return Clause.plain(Regexes.matching(regex(), tiles)).within(lengths());
  }

  /** The first match of a run between stars is as good as any, so the regex never backtracks. */
  String regex() {
    var regex = new StringBuilder("^").append(regexOf(0));
    for (int i = 1; i < runs.size(); i++) {
      regex.append(
          i == runs.size() - 1
              ? regexes.any + "*" + regexOf(i)
              : "(?>" + regexes.any + "*?" + regexOf(i) + ")");
    }
    return regex.append('$').toString();
  }

  private String regexOf(int run) {
    return runs.get(run).stream().map(Slot::regex).collect(joining());
  }
}
