package dev.rackql.internal.query;

import java.util.HashMap;
import java.util.Map;

/** Keeps filters that have been worked out, for a run of racks that share them. For one thread. */
public final class FilterMemory {
  private final Map<Search.Criterion, Clause> known = new HashMap<>();

  Clause clause(Search.Criterion criterion, Conditions conditions) {
    // These two depend on the rest of the search.
    boolean standsAlone =
        criterion.filter() != Filter.SCORE && criterion.filter() != Filter.PROBABILITY;
    return standsAlone
        ? known.computeIfAbsent(criterion, conditions::of)
        : conditions.of(criterion);
  }
}
