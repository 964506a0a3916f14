package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Message;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.h2.util.StringUtils;
import org.jooq.DSLContext;
import org.jooq.exception.DataAccessException;

/** What users have defined on our tables, which comes through an upgrade with the same meaning. */
final class UserObjects {
  private static final String VIEWS =
      """
      select table_schema, table_name, view_definition, remarks, status = 'VALID'
      from information_schema.views where table_schema <> 'INFORMATION_SCHEMA'\
      """;

  private static final String SYNONYMS =
      """
      select quote_ident(synonym_schema) || '.' || quote_ident(synonym_name),
        quote_ident(synonym_for_schema) || '.' || quote_ident(synonym_for)
      from information_schema.synonyms\
      """;

  /** Each check, default and generated value, between the two ends of what defines it anew. */
  private static final String EXPRESSIONS =
      """
      with checks as (
        select owner, check_clause, quote_ident(c.constraint_name) as name
        from information_schema.check_constraints c join (
          select constraint_schema, constraint_name, 'alter table '
            || quote_ident(table_schema) || '.' || quote_ident(table_name) as owner
          from information_schema.table_constraints
          union all
          select constraint_schema, constraint_name, 'alter domain '
            || quote_ident(domain_schema) || '.' || quote_ident(domain_name)
          from information_schema.domain_constraints) using (constraint_schema, constraint_name)),
      cells as (
        select column_default, column_on_update, generation_expression,
          data_type_sql(table_schema, table_name, 'TABLE', dtd_identifier) as type,
          'alter table ' || quote_ident(table_schema) || '.' || quote_ident(table_name)
            || ' alter column ' || quote_ident(column_name) as owner
        from information_schema.columns
        union all
        select domain_default, domain_on_update, null, null,
          'alter domain ' || quote_ident(domain_schema) || '.' || quote_ident(domain_name)
        from information_schema.domains)
      select owner || ' drop constraint ' || name || '; ' || owner || ' add constraint ' || name
        || ' check (', check_clause, ') nocheck' from checks
      union all select owner || ' set default ', column_default, '' from cells
      union all select owner || ' set on update ', column_on_update, '' from cells
      union all select owner || ' ' || type || ' generated always as (', generation_expression, ')'
        from cells\
      """;

  private final DSLContext sql;
  private final FormerColumns former;
  private final List<View> views;
  private final Map<String, String> synonyms;

  /** The heading is all that stands between its name and its query. */
  private record View(String schema, String name, String heading, String query, boolean worked) {
    String fullName() {
      return StringUtils.quoteIdentifier(schema) + "." + StringUtils.quoteIdentifier(name);
    }
  }

  UserObjects(Connection admin, Catalog catalog) {
    sql = Jooq.on(admin, "public");
    former = new FormerColumns(sql, catalog);
    views = sql.resultQuery(VIEWS).fetch(this::view);
    synonyms = new HashMap<>();
    sql.fetch(SYNONYMS).forEach(row -> synonyms.put((String) row.get(0), (String) row.get(1)));
  }

  private View view(org.jooq.Record row) {
    String schema = (String) row.get(0);
    String name = (String) row.get(1);
    List<String> columns = FormerColumns.of(sql, schema, name);
    String heading =
        (row.get(3) == null ? "" : " comment " + StringUtils.quoteStringSQL((String) row.get(3)))
            + (columns.isEmpty() ? "" : "(" + String.join(", ", columns) + ")");
    return new View(schema, name, heading, (String) row.get(2), (Boolean) row.get(4));
  }

  /** H2 refuses to alter a table under a view that would fail, and loses its synonyms. */
  void setAside() {
    for (var row : sql.fetch(EXPRESSIONS)) {
      String expression = requireNonNullElse((String) row.get(1), "");
      if (!former.pin(expression).equals(expression)) {
        run(row.get(0) + former.pin(expression) + row.get(2));
      }
    }
    synonyms.keySet().forEach(name -> run("drop synonym " + name));
    views.forEach(view -> run("drop view if exists " + view.fullName() + " cascade"));
  }

  /** Tells of each view that no longer works. */
  List<Message> restore() {
    // One view may stand on another, so each round makes those that can be made by now.
    Map<View, String> left = new LinkedHashMap<>();
    views.forEach(view -> left.put(view, ""));
    for (int before = Integer.MAX_VALUE; left.size() < before; ) {
      before = left.size();
      for (View view : List.copyOf(left.keySet())) {
        try {
          create("view", view, former.pin(view.query()));
          left.remove(view);
        } catch (DataAccessException e) {
          left.put(
              view, UserSql.explain(requireNonNull(e.getCause(SQLException.class))).getMessage());
        }
      }
    }
    left.keySet().forEach(view -> create("force view", view, view.query()));
    synonyms.forEach((name, table) -> run("create synonym " + name + " for " + table));
    return left.keySet().stream()
        .filter(View::worked)
        .map(
            view ->
                Message.of(
                    "the view %s could not be restored (%s). It is kept: see its text in"
                        + " information_schema.views, and replace it or drop it.",
                    view.name().toLowerCase(Locale.ROOT), requireNonNull(left.get(view))))
        .toList();
  }

  private void create(String kind, View view, String query) {
    run("create " + kind + " " + view.fullName() + view.heading() + " as " + query);
  }

  /** Past jOOQ and JDBC's escapes, which would read braces and question marks in a user's text. */
  private void run(String statement) {
    sql.connection(
        connection -> {
          try (Statement plain = connection.createStatement()) {
            plain.setEscapeProcessing(false);
            plain.execute(statement);
          }
        });
  }
}
