package dev.rackql.internal.query;

import dev.rackql.internal.Caller;
import dev.rackql.internal.store.lexicon.WordTable;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** What a search needs beside its own table. One thread uses it, for one request. */
public class SearchContext {
  private final Function<String, WordTable> lexicons;
  private final Caller caller;

  /** Filters that have been worked out, for a run of racks that share them. */
  private final Map<Search.Criterion, Clause> known = new HashMap<>();

  private final Map<Fact, Boolean> facts = new EnumMap<>(Fact.class);

  protected SearchContext(Function<String, WordTable> lexicons, Caller caller) {
    this.lexicons = lexicons;
    this.caller = caller;
  }

  public WordTable lexicon(String name) {
    return lexicons.apply(name);
  }

  public Caller caller() {
    return caller;
  }

  /** Whether the lexicon has the fact. If not, it warns the user, but only once. */
  boolean knows(WordTable table, Fact fact) {
    return facts.computeIfAbsent(
        fact,
        key -> {
          boolean isThere = fact.isIn(table);
          if (!isThere) {
            caller.warn("this lexicon has no %s", fact.advice(table));
          }
          return isThere;
        });
  }

  Clause clause(Search.Criterion criterion, Conditions conditions) {
    // These two depend on the rest of the search.
    boolean standsAlone =
        criterion.filter() != Filter.SCORE && criterion.filter() != Filter.PROBABILITY;
    return standsAlone
        ? known.computeIfAbsent(criterion, conditions::of)
        : conditions.of(criterion);
  }
}
