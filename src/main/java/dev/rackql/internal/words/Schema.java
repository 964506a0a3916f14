package dev.rackql.internal.words;

import dev.rackql.internal.rows.Rows;
import java.util.Locale;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The tables and columns that a user's SQL can name. */
public final class Schema {
  private static final String NAME =
      "case when table_schema in ('USER_DATA', 'PUBLIC') or position('\"' || table_schema || '\",'"
          + " in current_path) = 1 then lower(table_name) else lower(table_schema || '.' ||"
          + " table_name) end";
  private static final String VISIBLE =
      "table_schema <> 'INFORMATION_SCHEMA' and table_name not in ('flyway_schema_history',"
          + " 'WORD_GRAPH', 'LEAVES')";

  private Schema() {}

  /** Columns: name, type. */
  public static Rows tables(Scope scope) {
    return SqlRequest.readOnly(
            "select "
                + NAME
                + " as name, case table_type when 'VIEW' then 'view' else 'table' end as type from"
                + " information_schema.tables where "
                + VISIBLE
                + " order by position('.' in "
                + NAME
                + ") > 0, 1")
        .rows(scope);
  }

  /** Columns: table, column, type. For one table, or for null all that need no schema's name. */
  public static Rows columns(Scope scope, @Nullable String table) {
    String which =
        table == null
            ? "position('.' in " + NAME + ") = 0"
            : DSL.inline(table.toLowerCase(Locale.ROOT))
                + " in ("
                + NAME
                + ", lower(table_schema || '.' || table_name))";
    return SqlRequest.readOnly(
            "select "
                + NAME
                + " as \"table\", lower(column_name) as \"column\", lower(data_type) as type from"
                + " information_schema.columns where is_visible and "
                + VISIBLE
                + " and "
                + which
                + " order by 1, ordinal_position")
        .rows(scope);
  }
}
