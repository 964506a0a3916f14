package dev.rackql.internal.words;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.rows.Rows;
import java.util.Locale;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The tables and columns that a user's SQL can name. */
public final class SchemaListing {
  /**
   * A view of H2's information schema, with a column {@code name} that holds the shortest name by
   * which a user's SQL can reach each table.
   */
  private static final String NAMED =
      """
      (select s.*, lower(table_schema || '.' || table_name) as full_name,
         case when table_schema = 'USER_DATA'
             or position('"' || table_schema || '",' in current_path) = 1
             or table_schema = 'PUBLIC' and table_name not in (
               select table_name from information_schema.tables where table_schema = 'USER_DATA')
           then lower(table_name) else lower(table_schema || '.' || table_name) end as name
       from information_schema.%s s
       where table_schema <> 'INFORMATION_SCHEMA'
         and table_name not in ('flyway_schema_history', 'WORD_GRAPH', 'LEAVES', 'BOARD_MODELS',
        'PROVENANCE'))\
      """;

  private SchemaListing() {}

  public static Rows tables(Scope scope) {
    String query =
        """
        select name, case table_type when 'VIEW' then 'view' else 'table' end as type
        from %s order by position('.' in name) > 0, 1\
        """;
    return SqlRequest.readOnly(query.formatted(NAMED.formatted("tables"))).read(scope);
  }

  /**
   * The columns of one table, or for null those of every table that can be named without its
   * schema.
   */
  public static Rows columns(Scope scope, @Nullable String table) {
    String which =
        table == null
            ? "position('.' in name) = 0"
            : DSL.inline(table.toLowerCase(Locale.ROOT)) + " in (name, full_name)";
    String query =
        """
        select name as "table", lower(column_name) as "column", lower(data_type) as type
        from %s where is_visible and %s order by 1, ordinal_position\
        """;
    return SqlRequest.readOnly(query.formatted(NAMED.formatted("columns"), which)).read(scope);
  }
}
