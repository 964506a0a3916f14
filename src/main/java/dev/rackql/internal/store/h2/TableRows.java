package dev.rackql.internal.store.h2;

import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/** All the rows of a table, numbered from 0, for a {@link BulkLoad}. */
public interface TableRows {
  int size();

  /** The row's primary key. */
  long id(int row);

  /** Each column, with its value for a row. */
  Map<Field<?>, IntFunction<@Nullable Object>> columns();

  /**
   * The rows in about the order of a column. It is required for the key, and may be empty for a
   * column of integers, which the load can sort by itself.
   */
  Optional<int[]> inOrderOf(String column);
}
