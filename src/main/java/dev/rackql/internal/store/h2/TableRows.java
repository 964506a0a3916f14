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
   * The rows, nearly enough in the order of a column. Nothing for one of whole numbers, which the
   * load can sort itself. The order of the key is needed.
   */
  Optional<int[]> inOrderOf(String column);
}
