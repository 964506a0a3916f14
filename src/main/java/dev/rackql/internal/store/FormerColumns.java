package dev.rackql.internal.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.schema.DefaultSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jooq.DSLContext;
import org.jooq.Table;

/**
 * Keeps a user's stored SQL meaning what it meant when our tables gain columns.
 *
 * <p>H2 stores a column's name as it was typed, so a new column of ours could make it ambiguous, or
 * capture it in silence. Where that may be, our table gets an alias that renames its new columns.
 * This reads SQL as H2 writes it: every name in quotes, and every table with its schema.
 */
final class FormerColumns {
  private static final String NAME = "(?:U&)?\"(?:[^\"]|\"\")*+\"";

  /** Matches a string, a column's alias, or a dotted name with any alias and column list. */
  private static final Pattern PART =
      Pattern.compile(
          "'[^']*'|\\bAS %1$s|(\\bTABLE )?(%1$s(?:\\.%1$s)*)(?: (%1$s)(?:\\((%1$s(?:, %1$s)*)\\))?)?"
              .formatted(NAME));

  private static final int WHOLE = 1;
  private static final int NAMES = 2;
  private static final int ALIAS = 3;
  private static final int RENAMED = 4;

  /** A table that gains columns. All names are in their quotes. */
  private record Grown(
      String fullName, List<String> had, List<String> shown, List<String> gained) {}

  private final List<Grown> grown = new ArrayList<>();

  /** Call it before the migrations. The generated classes tell which columns they will add. */
  FormerColumns(DSLContext sql, Catalog catalog) {
    List<String> schemas = new ArrayList<>(List.of("PUBLIC"));
    catalog.lexicons().forEach(lexicon -> schemas.add(Lexicon.schema(lexicon.name())));
    for (String schema : schemas) {
      for (Table<?> table : DefaultSchema.DEFAULT_SCHEMA.getTables()) {
        List<String> had = of(sql, schema, table.getName());
        List<String> gained =
            table.fieldStream().map(f -> quoted(f.getName())).filter(not(had::contains)).toList();
        if (!had.isEmpty() && !gained.isEmpty()) {
          grown.add(
              new Grown(
                  quoted(schema) + "." + quoted(table.getName()),
                  had,
                  shown(sql, schema, table.getName()),
                  gained));
        }
      }
    }
  }

  /** The columns that a table or a view has now. */
  static List<String> of(DSLContext sql, String schema, String table) {
    String query =
        """
        select quote_ident(column_name) from information_schema.columns
        where table_schema = ? and table_name = ? order by ordinal_position\
        """;
    return sql.resultQuery(query, schema, table).fetch(0, String.class);
  }

  /** The columns that {@code select *} shows, which leaves out invisible ones. */
  private static List<String> shown(DSLContext sql, String schema, String table) {
    return sql.fetch("table " + quoted(schema) + "." + quoted(table) + " limit 0")
        .fieldStream()
        .map(field -> quoted(field.getName()))
        .toList();
  }

  private static String quoted(String name) {
    return '"' + name + '"';
  }

  /** Rewrites the SQL if a new column could change its meaning, or else returns it as it is. */
  String keepMeaning(String stored) {
    List<String> named =
        PART.matcher(stored)
            .results()
            .map(part -> part.group(NAMES))
            .filter(Objects::nonNull)
            .toList();
    return PART.matcher(stored)
        .replaceAll(part -> Matcher.quoteReplacement(keepMeaning(part, named)));
  }

  private String keepMeaning(MatchResult part, List<String> named) {
    return grown.stream()
        .filter(table -> (part.group(NAMES) + ".").startsWith(table.fullName + "."))
        .findAny()
        .map(table -> keepMeaning(table, part, named))
        .orElse(part.group());
  }

  private static String keepMeaning(Grown table, MatchResult part, List<String> named) {
    if (part.group(WHOLE) != null) {
      return table.shown.stream().collect(joining(", ", "SELECT ", " FROM " + table.fullName));
    }
    boolean clashes =
        named.stream().anyMatch(each -> table.gained.stream().anyMatch(each::endsWith));
    if (!clashes && part.group(RENAMED) == null) {
      return part.group();
    }
    // An alias has no schema, so columns that named the schema must now use the alias.
    String bare = table.fullName.substring(table.fullName.indexOf('.') + 1);
    String alias =
        named.stream().anyMatch(each -> each.startsWith(bare + "."))
            ? bare
            : table.fullName.replace("\".\"", ".");
    if (!part.group(NAMES).equals(table.fullName)) {
      return alias + part.group().substring(table.fullName.length());
    }
    return "%s %s(%s, %s)"
        .formatted(
            table.fullName,
            requireNonNullElse(part.group(ALIAS), alias),
            requireNonNullElse(part.group(RENAMED), String.join(", ", table.had)),
            table.gained.stream().map(name -> "\"NEW " + name.substring(1)).collect(joining(", ")));
  }
}
