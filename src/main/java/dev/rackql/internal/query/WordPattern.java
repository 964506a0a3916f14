package dev.rackql.internal.query;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A crossword pattern as a regular expression that cannot run away, however many stars it has. */
final class WordPattern {
  private final TileSet tiles;
  private final TileRegex regexes;
  private final int[] fixed;

  /** The runs of single tiles between the stars. */
  private final List<StringBuilder> runs = new ArrayList<>(List.of(new StringBuilder()));

  private int length;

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
      runs.add(new StringBuilder());
    } else if (part.matches("[?._]")) {
      append(regexes.any);
    } else if (part.length() > 2 && part.startsWith("[") && tiles.trySpell(part) == null) {
      boolean negated = part.startsWith("[^");
      Letters choices = Letters.parse(tiles, part.substring(negated ? 2 : 1, part.length() - 1));
      append(negated ? regexes.noneOf(choices) : regexes.oneOf(choices));
    } else {
      for (byte letter : tiles.spell(part)) {
        fixed[letter]++;
        append(regexes.literal(letter));
      }
    }
  }

  private void append(String oneTile) {
    runs.get(runs.size() - 1).append(oneTile);
    length++;
  }

  /** The letters that it spells out. */
  Rack fixed() {
    return Rack.ofCounts(tiles, fixed);
  }

  Range lengths() {
    return new Range(length, runs.size() == 1 ? length : Integer.MAX_VALUE);
  }

  Clause clause() {
    return Clause.plain(Regexes.matching(regex())).within(lengths());
  }

  /**
   * A run between stars may as well match at its first place, so the match never goes back on it.
   */
  String regex() {
    var regex = new StringBuilder("^").append(runs.get(0));
    for (int i = 1; i < runs.size(); i++) {
      regex.append(
          i == runs.size() - 1
              ? regexes.any + "*" + runs.get(i)
              : "(?>" + regexes.any + "*?" + runs.get(i) + ")");
    }
    return regex.append('$').toString();
  }
}
