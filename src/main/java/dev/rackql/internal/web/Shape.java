package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that every answer of rows takes. */
record Shape(Format format, List<String> columns, @Nullable Long asked) {
  static Shape of(Params params) {
    String columns = params.text("columns");
    Long limit = params.number("limit", Long::valueOf);
    if (limit != null && limit < 0) {
      throw BadInputException.of("{limit} must be 0 or more.");
    }
    return new Shape(
        Format.named(requireNonNullElse(params.argument("format"), "json")),
        columns == null ? List.of() : Column.parseNames(columns),
        limit);
  }

  /** One past the server's limit at the most, which is enough to refuse the answer. */
  long limit(long usual) {
    return Math.min(requireNonNullElse(asked, usual), WebLimits.ROWS + 1L);
  }

  Reply reply(Rows rows, long usualLimit) {
    return Reply.of(
        format, (columns.isEmpty() ? rows : rows.select(columns)).limit(limit(usualLimit)));
  }

  Reply reply(Rows rows) {
    return reply(rows, Rows.NO_LIMIT);
  }
}
