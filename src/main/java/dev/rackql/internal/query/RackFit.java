package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.stream.Collectors.joining;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.least;

import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * The idea of rackql: a word fits a rack if it needs no more of any letter than the rack holds.
 *
 * @param held the rack, with any letters that the word runs through on the board
 * @param choices the tiles such as [aeiou], which the rack counts as blanks but which score
 */
record RackFit(Rack held, TileChoices choices) {
  /** Written once, as writing it anew and casting each number would slow every rack. */
  private static final String EACH_COLUMN =
      WordTable.COUNTS.keySet().stream().map(column -> column + " <= ?").collect(joining(" and "));

  /** {@code a <= 1 and b <= 1 and c <= 0 ...}. Any blanks must cover all the missing letters. */
  Condition fits() {
    if (held.blanks() > 0) {
      Field<Integer> left = WORDS.LENGTH.minus(supplied(letter -> 1));
      return (choices.size() == 0 ? left : left.minus(chosen(0))).le(blanks());
    }
    return DSL.and(letters().mapToObj(letter -> count(letter).le(held.count(letter))).toList());
  }

  /** The same conditions. Where they are on the 26 columns alone, only the numbers are new. */
  Clause clause() {
    if (held.blanks() > 0 || !LetterCounts.areTheColumns(held.tileSet())) {
      return Clause.plain(fits());
    }
    Object[] counts = letters().mapToObj(letter -> DSL.val(held.count(letter))).toArray();
    return new Clause(this::fits, DSL.condition(EACH_COLUMN, counts), Range.ANY);
  }

  /** Real tiles are used before blanks, and a blank scores nothing. */
  Field<Integer> score() {
    if (blanks() == 0) {
      return WORDS.SCORE;
    }
    Field<Integer> score = supplied(held.tileSet()::value);
    // Choices take the highest-scoring letters that they can, so their points add up in layers.
    int below = 0;
    for (int value : choices.values()) {
      score = score.plus(chosen(value).times(inline(value - below)));
      below = value;
    }
    return score;
  }

  private int blanks() {
    return held.blanks() - choices.size();
  }

  /** How many letters of this value or more the choices supply. */
  private Field<Integer> chosen(int value) {
    return choices.supply(
        letter ->
            held.count(letter) == 0
                ? count(letter)
                : DSL.greatest(count(letter).minus(inline(held.count(letter))), inline(0)),
        letter -> held.tileSet().value(letter) >= value);
  }

  /** A weighted count of the real tiles that the word takes. Other letters' columns add nothing. */
  private Field<Integer> supplied(IntUnaryOperator weight) {
    return letters()
        .filter(letter -> held.count(letter) > 0)
        .mapToObj(
            letter -> {
              Field<Integer> taken = taken(letter);
              return weight.applyAsInt(letter) == 1
                  ? taken
                  : taken.times(inline(weight.applyAsInt(letter)));
            })
        .reduce(Field::plus)
        .orElse(inline(0));
  }

  /** For a single tile, sign(count) equals least(count, 1), and H2 works it out faster. */
  private Field<Integer> taken(int letter) {
    int tiles = held.count(letter);
    return tiles == 1 ? DSL.sign(count(letter)) : least(count(letter), inline(tiles));
  }

  private IntStream letters() {
    return IntStream.range(0, held.tileSet().size());
  }

  private Field<Integer> count(int letter) {
    return LetterCounts.of(held.tileSet(), letter);
  }
}
