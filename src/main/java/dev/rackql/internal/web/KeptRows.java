package dev.rackql.internal.web;

import dev.rackql.internal.output.Cells;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.WebLimits;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One result, held in memory.
 *
 * @param columns none if the statement was no query
 * @param chars about how much text it holds
 */
record KeptRows(List<Column> columns, List<List<?>> rows, long chars)
    implements Rows, Serializable {
  static KeptRows of(Rows answer) {
    List<Column> columns = new ArrayList<>();
    List<List<?>> rows = new ArrayList<>();
    var chars = new AtomicLong();
    answer.writeTo(
        new RowSink() {
          @Override
          public void start(List<Column> header) {
            columns.addAll(header);
          }

          @Override
          public void row(@Nullable Object... cells) {
            rows.add(Arrays.asList(cells));
            if (chars.addAndGet(chars(cells)) > WebLimits.RESPONSE_BYTES) {
              throw Reply.tooLarge();
            }
          }
        });
    return new KeptRows(columns, rows, chars.get());
  }

  /** Even an empty cell takes room. */
  private static long chars(@Nullable Object[] cells) {
    return Arrays.stream(cells).mapToLong(cell -> 16 + Cells.text(cell).length()).sum();
  }

  @Override
  public void writeTo(RowSink sink) {
    Rows.of(rows, columns, cells -> cells).writeTo(sink);
  }
}
