package dev.rackql.internal.query;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Messages;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** What the colours of a Wordle guess tell: which letters stand where, and how many of each. */
final class Wordle {
  private static final Pattern GUESS = Pattern.compile("([^=\\h,]+)\\h*=\\h*([^=\\h,]+)[\\h,]*");

  private enum Colour {
    GREEN("g🟩🟧"),
    YELLOW("y🟨🟦"),
    GREY(".-_xb⬛⬜");

    /** The ways to type it, including the game's own squares in normal and high contrast. */
    private final String marks;

    Colour(String marks) {
      this.marks = marks;
    }

    static Colour of(int mark) {
      return Stream.of(values())
          .filter(colour -> colour.marks.indexOf(Character.toLowerCase(mark)) >= 0)
          .findAny()
          .orElseThrow(
              () ->
                  BadInputException.of(
                      "%s is no colour. Use g for green, y for yellow and . for grey.",
                      quote(Character.toString(mark))));
    }
  }

  private final TileSet tiles;
  private final byte[] guess;
  private final List<Colour> colours;

  private Wordle(TileSet tiles, String word, String marks) {
    this.tiles = tiles;
    this.guess = tiles.spell(word);
    this.colours = marks.replace("\uFE0F", "").codePoints().mapToObj(Colour::of).toList();
    if (colours.size() != guess.length) {
      throw BadInputException.of(
          "%s has %s letters and %s colours.", quote(word), guess.length, colours.size());
    }
  }

  /** Reads one guess, or several with spaces or commas between them. */
  static Clause clause(TileSet tiles, String typed, Messages messages) {
    Matcher guesses = GUESS.matcher(typed.strip());
    if (typed.isBlank() || !guesses.replaceAll("").isEmpty()) {
      throw BadInputException.of(
          "%s is no guess with its colours. Write crane=g.y..", quote(typed));
    }
    List<Wordle> all =
        guesses
            .reset()
            .results()
            .map(each -> new Wordle(tiles, each.group(1), each.group(2)))
            .toList();
    return Clause.ofLength(
        all.get(0).guess.length,
        DSL.and(all.stream().map(each -> each.condition(messages)).toList()));
  }

  private Condition condition(Messages messages) {
    List<Condition> conditions = new ArrayList<>();
    for (int letter : IntStream.range(0, guess.length).map(at -> guess[at]).distinct().toArray()) {
      List<Colour> its =
          IntStream.range(0, guess.length)
              .filter(at -> guess[at] == letter)
              .mapToObj(colours::get)
              .toList();
      int firstGrey = its.indexOf(Colour.GREY);
      if (firstGrey >= 0 && firstGrey < its.lastIndexOf(Colour.YELLOW)) {
        messages.warn(
            "no word gives %s those colours, as a letter's yellows come before its greys.",
            tiles.text(guess));
        return DSL.falseCondition();
      }
      // A grey says that the word has no more of its letter than the coloured ones.
      int coloured = its.size() - Collections.frequency(its, Colour.GREY);
      Field<Integer> count = LetterCounts.of(tiles, letter);
      conditions.add(firstGrey >= 0 ? count.eq(coloured) : count.ge(coloured));
    }
    return DSL.and(conditions).and(Regexes.matching(places(), tiles));
  }

  private String places() {
    var regexes = new TileRegex(tiles);
    return IntStream.range(0, guess.length)
        .mapToObj(
            at ->
                colours.get(at) == Colour.GREEN
                    ? regexes.literal(guess[at])
                    : regexes.noneOf(Letters.of(guess[at])))
        .collect(joining("", "^", "$"));
  }
}
