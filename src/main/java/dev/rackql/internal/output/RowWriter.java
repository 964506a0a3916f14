package dev.rackql.internal.output;

import java.io.IOException;

/** Writes one result in one format. */
interface RowWriter {
  void row(Object[] cells) throws IOException;

  /** Hands on what it holds back, if its format lets it. */
  default void flush() throws IOException {}

  default void finish() throws IOException {
    flush();
  }

  /** Lets go of what it holds, whether or not it finished. */
  default void close() {}
}
