package dev.rackql.internal.store.h2;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.h2.table.Table;

/** The views that rest on a table, directly or through other views. */
public final class DependentViews {
  /** A view, with the statement that makes it. */
  public record View(String name, String definition) {}

  private DependentViews() {}

  /** Each comes after the views that it uses. There are none if there is no such table. */
  public static List<View> of(Connection connection, String schema, String name)
      throws SQLException {
    var own = OwnSchema.of(connection, schema);
    Table table = own.schema().findTableOrView(own.session(), name);
    Set<Table> views = new LinkedHashSet<>();
    if (table != null) {
      collect(table, views);
    }
    return views.stream()
        .map(view -> new View(view.getName(), OwnSchema.definition(view)))
        .toList();
  }

  private static void collect(Table table, Set<Table> views) {
    for (Table view : table.getDependentViews()) {
      views.remove(view);
      views.add(view);
      collect(view, views);
    }
  }
}
