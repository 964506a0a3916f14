package dev.rackql.internal.data;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.store.copies.KeptState;
import dev.rackql.internal.study.model.Times;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lists the kept states of a database, oldest first. It works even if the database is too damaged
 * to open.
 */
public record StateHistory() implements Request<Rows> {
  @Override
  public Rows run(Scope scope) {
    scope.database().exists();
    return new Columns<KeptState>()
        .integer("id", KeptState::id)
        .text("kept_at", state -> Times.text(state.keptAt()))
        .text("before", KeptState::before)
        .integer("cards", state -> count(state, DataCounts::cards))
        .integer("answers", state -> count(state, DataCounts::answers))
        .integer("games", state -> count(state, DataCounts::games))
        .of(scope.database().files().states().list());
  }

  private static @Nullable Number count(KeptState state, Function<DataCounts, Number> count) {
    return Optional.ofNullable(state.holdings()).map(count).orElse(null);
  }
}
