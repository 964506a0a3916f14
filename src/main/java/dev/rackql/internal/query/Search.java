package dev.rackql.internal.query;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Rows;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question to the word table, as it was typed. Immutable.
 *
 * @param limit how many rows at the most, or {@link Rows#NO_LIMIT}
 */
public record Search(
    @Nullable String rack, List<Criterion> criteria, Map<Setting, String> settings, long limit)
    implements Serializable {
  public static final Search ALL = new Search(null, List.of(), Map.of(), Rows.NO_LIMIT);

  /** The options of a use case that has no rack and an order of its own. */
  public static final List<FindOption> FILTERS = options(Setting.LAX, Setting.WITH_ANAGRAMS);

  public static final List<FindOption> OPTIONS = options(Setting.values());

  /** A filter and its argument. */
  public record Criterion(Filter filter, String argument) implements Serializable {}

  private static List<FindOption> options(Setting... settings) {
    return Stream.<FindOption>concat(Stream.of(settings), Stream.of(Filter.values())).toList();
  }

  public static Optional<FindOption> option(String field) {
    return OPTIONS.stream().filter(option -> option.field().equals(field)).findFirst();
  }

  /** Builds a search from the arguments that a front end was given for each option. */
  public static Search of(List<FindOption> options, Function<FindOption, List<String>> given) {
    Search search = ALL;
    for (FindOption option : options) {
      List<String> all = given.apply(option);
      int overruled = option.addsUp() ? 0 : Math.max(0, all.size() - 1);
      for (String argument : all.subList(overruled, all.size())) {
        search = search.with(option, argument);
      }
    }
    return search;
  }

  /** The option adds to its earlier arguments, or else replaces them. */
  public Search with(FindOption option, String argument) {
    if (option.label().isEmpty() && !Choices.isOn(option.field(), argument)) {
      return without(option);
    }
    if (option instanceof Filter filter) {
      Stream<Criterion> added = Stream.of(new Criterion(filter, argument));
      return new Search(rack, Stream.concat(criteria.stream(), added).toList(), settings, limit);
    }
    if (option == Setting.SORT) {
      Sort.parse(argument);
    }
    Map<Setting, String> changed = new HashMap<>(settings);
    changed.merge(
        (Setting) option, argument, (old, next) -> option.addsUp() ? old + " " + next : next);
    return new Search(rack, criteria, Map.copyOf(changed), limit);
  }

  public Search without(FindOption option) {
    Map<Setting, String> others = new HashMap<>(settings);
    others.keySet().removeIf(option::equals);
    return new Search(
        rack,
        criteria.stream().filter(each -> each.filter() != option).toList(),
        Map.copyOf(others),
        limit);
  }

  public Search withRack(@Nullable String tiles) {
    return new Search(tiles, criteria, settings, limit);
  }

  public Search withLimit(long rows) {
    return new Search(rack, criteria, settings, Rows.checkLimit(rows));
  }

  public boolean has(FindOption option) {
    return settings.containsKey(option)
        || criteria.stream().anyMatch(each -> each.filter() == option);
  }

  /** The seed that the user gave, or else a random one. */
  public long seed() {
    String seed = settings.get(Setting.SEED);
    try {
      return seed == null ? ThreadLocalRandom.current().nextLong() : Long.parseLong(seed.strip());
    } catch (NumberFormatException e) {
      throw BadInputException.of(
          "{seed} takes a whole number, not %s.", BadInputException.quote(String.valueOf(seed)));
    }
  }

  /** Whether its order is another each time. */
  public boolean isShuffled() {
    return sorts().contains(Sort.RANDOM) && !settings.containsKey(Setting.SEED);
  }

  /** The order that comes first. */
  public Sort sort() {
    return sorts().get(0);
  }

  /** The orders, each of which breaks the ties of those before it. */
  List<Sort> sorts() {
    return Sort.parse(settings.getOrDefault(Setting.SORT, "score"));
  }

  /** Whether its rack may have a blank, or a choice of letters. */
  public boolean mayHaveBlanks() {
    return rack != null && rack.chars().anyMatch(c -> "?_.*[-".indexOf(c) >= 0);
  }

  /** Whether it asks for anagrams of a rack that a search for phrases would accept too. */
  public boolean mayHavePhrases() {
    return has(Setting.ANAGRAM)
        && !has(Setting.PHRASE)
        && !has(Setting.THROUGH)
        && !mayHaveBlanks()
        && limit > 0;
  }

  /** Whether it keeps every word. */
  public boolean isUnfiltered() {
    return rack == null && !has(Setting.THROUGH) && criteria.isEmpty();
  }

  public boolean isOpenEnded() {
    return criteria.stream().anyMatch(criterion -> criterion.filter().isOpenEnded());
  }

  /** The range that is left when every use of this filter is applied. */
  public Range range(Filter filter) {
    return criteria.stream()
        .filter(criterion -> criterion.filter() == filter)
        .map(each -> BadInputException.reading(filter.field(), () -> Range.parse(each.argument())))
        .reduce(Range.ANY, Range::and);
  }
}
