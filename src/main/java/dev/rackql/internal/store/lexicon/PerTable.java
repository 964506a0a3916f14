package dev.rackql.internal.store.lexicon;

import java.util.function.Function;

/** Something costly that is made from a word table on first use, and lasts as long as it does. */
public final class PerTable<T> {
  private final Function<WordTable, T> make;

  public PerTable(Function<WordTable, T> make) {
    this.make = make;
  }

  @SuppressWarnings("unchecked") // Only this object stores under its own key.
  public T of(WordTable table) {
    return (T) table.derived.computeIfAbsent(this, key -> make.apply(table));
  }
}
