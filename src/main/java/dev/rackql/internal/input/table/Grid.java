package dev.rackql.internal.input.table;

import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the rows of a file in one format, including any titles and header. */
interface Grid {
  /** Reads the file again from its start, so that no row need be kept in memory. */
  Stream<Row> rows();

  /** Whether the first row is a header, or null if the format does not say. */
  default @Nullable Boolean hasHeader() {
    return null;
  }

  static Stream<Row> untilNull(Supplier<@Nullable Row> next) {
    return Stream.iterate(next.get(), Objects::nonNull, last -> next.get());
  }
}
