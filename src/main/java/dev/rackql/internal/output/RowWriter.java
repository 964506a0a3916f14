package dev.rackql.internal.output;

import java.io.IOException;

/** Writes one result in one format. */
interface RowWriter {
  void row(Object[] cells) throws IOException;

  /** Writes out any rows that it is holding back, if its format allows that. */
  default void flush() throws IOException {}

  default void finish() throws IOException {
    flush();
  }

  /** Releases its resources, whether or not it finished. */
  default void close() {}
}
