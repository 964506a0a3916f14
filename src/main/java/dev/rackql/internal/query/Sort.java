package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.tiles.Combinations;
import dev.rackql.internal.tiles.Rack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.SortField;
import org.jooq.SortOrder;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The orders of words: highest, longest, likeliest or commonest first, and text from A. */
public enum Sort {
  SCORE,
  WORD,
  LENGTH,
  PROBABILITY,
  ALPHAGRAM,
  COMMONNESS,
  PLAYABILITY,
  FREQUENCY,
  BLANKS,
  RANDOM;

  private static final long HASHES = 0xffff_ffffL;

  Optional<Fact> fact() {
    return Stream.of(Fact.values()).filter(fact -> fact.name().equals(name())).findAny();
  }

  /** One name, or several with commas between. */
  static List<Sort> parse(String typed) {
    return Stream.of(typed.split(",", -1))
        .map(name -> Choices.parse(Sort.class, "order", name.strip()))
        .toList();
  }

  /** The fields for ORDER BY. Any ties that are left go in the order of the words. */
  static List<SortField<?>> fields(
      List<Sort> orders, Field<Integer> score, WordSelect select, boolean reverse) {
    return Stream.concat(orders.stream(), Stream.of(WORD))
        .distinct()
        .flatMap(order -> order.keys(score, select, reverse).stream())
        .toList();
  }

  private List<SortField<?>> keys(Field<Integer> score, WordSelect select, boolean reverse) {
    SortOrder up = reverse ? SortOrder.DESC : SortOrder.DEFAULT;
    SortOrder down = reverse ? SortOrder.DEFAULT : SortOrder.DESC;
    return switch (this) {
      case SCORE -> List.of(score.sort(down));
      case WORD -> List.of(WORDS.WORD.sort(up));
      case LENGTH -> List.of(WORDS.LENGTH.sort(down));
      case PROBABILITY ->
          List.of(
              chance(select).sort(down), WORDS.LENGTH.sort(up), WORDS.PROBABILITY_ORDER.sort(up));
      case ALPHAGRAM -> List.of(WORDS.ALPHAGRAM.sort(up));
      case COMMONNESS -> List.of(WORDS.COMMONNESS.sort(down).nullsLast());
      case PLAYABILITY ->
          List.of(WORDS.PLAYABILITY.sort(down).nullsLast(), WORDS.PLAYABILITY_ORDER.sort(up));
      case FREQUENCY -> List.of(WORDS.FREQUENCY.sort(down).nullsLast());
      case BLANKS -> List.of(blanks(select.held).sort(up));
      case RANDOM -> List.of(shuffled(select.seed).sort(up));
    };
  }

  /**
   * The ways to draw the word, divided by the ways to draw any tiles of that length. Among words of
   * one length, the division would not change the order.
   */
  private static Field<?> chance(WordSelect select) {
    Range lengths = Plan.lengths(select);
    if (lengths.low() >= lengths.high()) {
      return WORDS.COMBINATIONS;
    }
    int bag = select.table.tiles().bag().size();
    Map<Field<Integer>, Field<Double>> draws = new LinkedHashMap<>();
    for (int length = 1;
        length <= Math.min(bag, Math.min(lengths.high(), select.table.longestWord()));
        length++) {
      draws.put(DSL.inline(length), DSL.inline(Combinations.choose(bag, length).doubleValue()));
    }
    // A word that is longer than the bag has no ways.
    Field<Double> all = DSL.choose(WORDS.LENGTH).mapFields(draws).otherwise(DSL.inline(1.0));
    return WORDS.COMBINATIONS.cast(Double.class).div(all.cast(Double.class));
  }

  private static Field<String> blanks(@Nullable Rack held) {
    if (held == null) {
      throw BadInputException.of("{sort} by blanks needs a rack, such as tisane?.");
    }
    return Blanks.inSql(held);
  }

  /** A word's place depends on the seed alone, so a longer limit only adds to the list. */
  private static Field<Long> shuffled(long seed) {
    return DSL.field(
        "ora_hash({0}, {1}, {2})",
        Long.class, WORDS.WORD, DSL.inline(HASHES), DSL.inline(Long.hashCode(seed) & HASHES));
  }
}
