package dev.rackql.internal.data;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.store.copies.KeptState;
import dev.rackql.internal.study.model.Times;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Lists the kept states of a database, oldest first. It works even if the database is too damaged
 * to open.
 */
public record StateHistory() implements Request<Rows> {
  private static final List<Column> COLUMNS =
      List.of(
          Column.integer("id"),
          Column.text("kept_at"),
          Column.text("before"),
          Column.integer("cards"),
          Column.integer("answers"),
          Column.integer("games"));

  @Override
  public Rows run(Scope scope) {
    scope.database().exists();
    return Rows.of(scope.database().files().states().list(), COLUMNS, StateHistory::cells);
  }

  private static List<?> cells(KeptState state) {
    Optional<DataCounts> held = Optional.ofNullable(state.holdings());
    return Arrays.asList(
        state.id(),
        Times.text(state.keptAt()),
        state.before(),
        held.map(DataCounts::cards).orElse(null),
        held.map(DataCounts::answers).orElse(null),
        held.map(DataCounts::games).orElse(null));
  }
}
