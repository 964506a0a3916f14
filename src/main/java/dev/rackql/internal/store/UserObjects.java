package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Message;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Jooq;
import dev.rackql.internal.store.usersql.SqlErrors;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.exception.DataAccessException;

/**
 * The views, checks, defaults and synonyms that users have defined on our tables. H2 refuses to
 * alter a table that they use, or loses them. So an upgrade drops them first, and then creates them
 * again with the same meaning.
 */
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

  /** Each {@link Expression} that holds a query. Checks come last, as H2 may fail to copy one. */
  private static final String EXPRESSIONS =
      """
      with checks as (
        select owner, check_clause, quote_ident(c.constraint_name) as name
        from information_schema.check_constraints c join (
          select constraint_schema, constraint_name,
            'table ' || quote_ident(table_schema) || '.' || quote_ident(table_name) as owner
          from information_schema.table_constraints
          union all
          select constraint_schema, constraint_name,
            'domain ' || quote_ident(domain_schema) || '.' || quote_ident(domain_name)
          from information_schema.domain_constraints) using (constraint_schema, constraint_name)),
      cells as (
        select column_default, column_on_update, generation_expression,
          data_type_sql(table_schema, table_name, 'TABLE', dtd_identifier) as type,
          'table ' || quote_ident(table_schema) || '.' || quote_ident(table_name)
            || ' alter column ' || quote_ident(column_name) as owner
        from information_schema.columns
        union all
        select domain_default, domain_on_update, null, null,
          'domain ' || quote_ident(domain_schema) || '.' || quote_ident(domain_name)
        from information_schema.domains)
      select * from (
        select owner, 'drop expression', type || ' generated always as (',
          generation_expression as text, ')' from cells
        union all select owner, 'drop default', 'set default ', column_default, '' from cells
        union all select owner, 'drop on update', 'set on update ', column_on_update, '' from cells
        union all select owner, 'drop constraint ' || name, 'add constraint ' || name || ' check (',
          check_clause, ') nocheck' from checks)
      where regexp_like(text, '\\b(SELECT|TABLE)\\b')\
      """;

  private final FormerColumns former;
  private final List<View> views;
  private final List<Expression> expressions;
  private final Map<String, String> synonyms = new HashMap<>();

  /** The heading is all that stands between its name and its query. */
  private record View(String schema, String name, String heading, String query, boolean worked) {
    String fullName() {
      return H2.quoteName(schema) + "." + H2.quoteName(name);
    }

    /** H2 cannot always parse the text that it stores for a view, so recompiling tests that. */
    String restore(String pinned) {
      return "create view " + definedAs(pinned) + "; alter view " + fullName() + " recompile";
    }

    String drop() {
      return "drop view if exists " + fullName() + " cascade";
    }

    String keepBroken() {
      return "create force view " + definedAs(query);
    }

    private String definedAs(String text) {
      return fullName() + heading + " as " + text;
    }
  }

  /**
   * A check, default or generated value. {@code alter OWNER DROP} removes it, and {@code alter
   * OWNER BEFORE TEXT AFTER} defines it.
   */
  private record Expression(String owner, String drop, String before, String text, String after) {}

  private UserObjects(DSLContext sql, Catalog catalog) {
    former = new FormerColumns(sql, catalog);
    views = sql.resultQuery(VIEWS).fetch(row -> view(sql, row));
    expressions =
        sql.resultQuery(EXPRESSIONS)
            .fetch(
                row ->
                    new Expression(
                        text(row, 0), text(row, 1), text(row, 2), text(row, 3), text(row, 4)));
    sql.fetch(SYNONYMS).forEach(row -> synonyms.put(text(row, 0), text(row, 1)));
  }

  private static String text(org.jooq.Record row, int column) {
    return row.get(column, String.class);
  }

  private static View view(DSLContext sql, org.jooq.Record row) {
    List<String> columns = FormerColumns.of(sql, text(row, 0), text(row, 1));
    String heading =
        (row.get(3) == null ? "" : " comment " + H2.quoteText(text(row, 3)))
            + (columns.isEmpty() ? "" : "(" + String.join(", ", columns) + ")");
    return new View(text(row, 0), text(row, 1), heading, text(row, 2), (Boolean) row.get(4));
  }

  static UserObjects setAside(WriteTransaction tx) {
    var objects = new UserObjects(Jooq.on(tx.admin(), "public"), tx.catalog());
    objects.expressions.forEach(each -> run(tx, "alter " + each.owner + " " + each.drop));
    objects.synonyms.keySet().forEach(name -> run(tx, "drop synonym " + name));
    objects.views.forEach(view -> run(tx, view.drop()));
    return objects;
  }

  /** Creates the objects again, and returns a warning for each that no longer works. */
  List<Message> restore(WriteTransaction tx) {
    List<Message> warnings = restoreViews(tx);
    for (Expression each : expressions) {
      String start = "alter " + each.owner + " " + each.before;
      String original = start + each.text + each.after;
      attempt(tx, start + former.keepMeaning(each.text) + each.after)
          .map(why -> Message.of("this could not be restored (%s): %s", why, original))
          .ifPresent(warnings::add);
    }
    synonyms.forEach((name, table) -> run(tx, "create synonym " + name + " for " + table));
    return warnings;
  }

  private List<Message> restoreViews(WriteTransaction tx) {
    // One view may depend on another, so each round creates those that can be created by now.
    Map<View, String> left = new LinkedHashMap<>();
    views.forEach(view -> left.put(view, ""));
    for (int before = Integer.MAX_VALUE; left.size() < before; ) {
      before = left.size();
      for (View view : List.copyOf(left.keySet())) {
        Optional<String> why = attempt(tx, view.restore(former.keepMeaning(view.query)));
        if (why.isPresent()) {
          left.put(view, why.get());
          run(tx, view.drop());
        } else {
          left.remove(view);
        }
      }
    }
    List<Message> warnings = new ArrayList<>();
    left.forEach(
        (view, why) -> {
          run(tx, view.keepBroken());
          if (view.worked) {
            warnings.add(
                Message.of(
                    "the view %s could not be restored (%s). It is kept: see its text in"
                        + " information_schema.views, and replace it or drop it.",
                    view.name.toLowerCase(Locale.ROOT), why));
          }
        });
    return warnings;
  }

  /** Runs the statement, and returns the reason if it fails. */
  private static Optional<String> attempt(WriteTransaction tx, String statement) {
    try {
      run(tx, statement);
      return Optional.empty();
    } catch (DataAccessException e) {
      return Optional.ofNullable(
          SqlErrors.explain(requireNonNull(e.getCause(SQLException.class))).getMessage());
    }
  }

  /** Bypasses jOOQ and JDBC's escapes, which would interpret { and ? in a user's text. */
  private static void run(WriteTransaction tx, String statement) {
    try (Statement plain = tx.admin().createStatement()) {
      plain.setEscapeProcessing(false);
      plain.execute(statement);
    } catch (SQLException e) {
      throw new DataAccessException(statement, e);
    }
  }
}
