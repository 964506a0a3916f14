package dev.rackql.internal.query;

import dev.rackql.internal.Progress;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.wordlist.WordList;
import java.util.HashMap;
import java.util.Map;

/** What a search needs beside its own table. One thread uses it, for one request. */
public abstract class SearchContext {
  /** Filters that have been worked out, for a run of racks that share them. */
  private final Map<Search.Criterion, Clause> known = new HashMap<>();

  public abstract WordTable lexicon(String name);

  protected abstract WordList file(String path);

  public abstract Progress progress();

  Clause clause(Search.Criterion criterion, Conditions conditions) {
    // These two depend on the rest of the search.
    boolean standsAlone =
        criterion.filter() != Filter.SCORE && criterion.filter() != Filter.PROBABILITY;
    return standsAlone
        ? known.computeIfAbsent(criterion, conditions::of)
        : conditions.of(criterion);
  }
}
