package dev.rackql.internal.query;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question to the word table, as it was typed. Immutable.
 *
 * @param through a pattern whose fixed letters are on the board already
 * @param limit how many rows at the most, or {@link #NO_LIMIT}
 */
public record Search(
    @Nullable String rack,
    @Nullable String through,
    List<Criterion> criteria,
    Set<Flag> flags,
    Sort sort,
    long limit) {
  public static final long NO_LIMIT = Long.MAX_VALUE;
  public static final Search ALL =
      new Search(null, null, List.of(), Set.of(), Sort.SCORE, NO_LIMIT);

  /** A filter and its argument. */
  public record Criterion(Filter filter, String argument) {}

  /** The options that take no argument. */
  public enum Flag {
    ANAGRAM,
    BONUS,
    LAX,
    REVERSE
  }

  public Search withRack(@Nullable String tiles) {
    return new Search(tiles, through, criteria, flags, sort, limit);
  }

  public Search withThrough(@Nullable String pattern) {
    return new Search(rack, pattern, criteria, flags, sort, limit);
  }

  public Search with(Filter filter, String argument) {
    return new Search(
        rack,
        through,
        Stream.concat(criteria.stream(), Stream.of(new Criterion(filter, argument))).toList(),
        flags,
        sort,
        limit);
  }

  public Search with(Flag flag, boolean on) {
    return !on
        ? this
        : new Search(
            rack,
            through,
            criteria,
            Set.copyOf(Stream.concat(flags.stream(), Stream.of(flag)).toList()),
            sort,
            limit);
  }

  public Search withSort(Sort order) {
    return new Search(rack, through, criteria, flags, order, limit);
  }

  public Search withLimit(long rows) {
    if (rows < 0) {
      throw BadInputException.of("{limit} must be 0 or more.");
    }
    return new Search(rack, through, criteria, flags, sort, rows);
  }

  /** With an option given by its name on the command line, less the dashes. */
  public Search withOption(String name, String argument) {
    return switch (name) {
      case "rack" -> withRack(argument);
      case "through" -> withThrough(argument);
      case "sort" -> withSort(Choices.parse(Sort.class, "order", argument));
      case "anagram", "bonus", "lax", "reverse" ->
          with(Choices.parse(Flag.class, "option", name), Choices.isOn(name, argument));
      default ->
          with(
              option(name)
                  .orElseThrow(() -> BadInputException.of("There is no filter %s.", quote(name))),
              argument);
    };
  }

  public static Optional<Filter> option(String name) {
    return Arrays.stream(Filter.values())
        .filter(filter -> filter.option().equals(name))
        .findFirst();
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }

  public boolean has(Filter filter) {
    return criteria.stream().anyMatch(criterion -> criterion.filter() == filter);
  }

  /** Whether it keeps every word. */
  public boolean isUnfiltered() {
    return rack == null && through == null && criteria.isEmpty();
  }

  public boolean isOpenEnded() {
    return criteria.stream().anyMatch(criterion -> criterion.filter().isOpenEnded());
  }

  /** The lengths that its filters allow. */
  public Range lengths() {
    return criteria.stream()
        .filter(criterion -> criterion.filter() == Filter.LENGTH)
        .map(criterion -> Range.parse(criterion.argument()))
        .reduce(Range.ANY, Range::and);
  }
}
