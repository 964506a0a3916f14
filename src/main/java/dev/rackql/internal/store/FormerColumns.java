package dev.rackql.internal.store;

import static dev.rackql.internal.store.schema.Tables.WORDS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.rackql.internal.store.schema.DefaultSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jooq.DSLContext;
import org.jooq.Table;

/**
 * Keeps a user's stored SQL meaning what it meant when our tables gain columns.
 *
 * <p>H2 stores a column's name as it was typed, so a new column of ours could make it ambiguous, or
 * capture it in silence. Where that may be, our table gives way to a query of its former columns.
 * This reads SQL as H2 writes it: every name in quotes, and every table with its schema.
 */
final class FormerColumns {
  private static final String NAME = "(?:U&)?\"(?:[^\"]|\"\")*+\"";

  /** Text, a column's alias, or a run of names with what may stand round a table's. */
  private static final Pattern PART =
      Pattern.compile(
          "'[^']*'|\\bAS %1$s|(\\bTABLE )?(%1$s(?:\\.%1$s)*)( %1$s)?(?: USE INDEX \\([^)]*\\))?"
              .formatted(NAME));

  private static final int WHOLE = 1;
  private static final int NAMES = 2;
  private static final int ALIAS = 3;

  /** Of each table that gains some, by its full name. All names are in their quotes. */
  private final Map<String, List<String>> former = new HashMap<>();

  private final Set<String> added = new HashSet<>();

  /** Call it before the migrations, which the generated classes tell the outcome of. */
  FormerColumns(DSLContext sql, Catalog catalog) {
    List<String> schemas = new ArrayList<>(List.of("PUBLIC"));
    catalog.lexicons().forEach(lexicon -> schemas.add(Lexicon.schema(lexicon.name())));

    for (String schema : schemas) {
      for (Table<?> table : DefaultSchema.DEFAULT_SCHEMA.getTables()) {
        List<String> had = of(sql, schema, table.getName());
        List<String> gained =
            table.fieldStream().map(f -> quoted(f.getName())).filter(not(had::contains)).toList();
        if (!had.isEmpty() && !gained.isEmpty()) {
          former.put(quoted(schema) + "." + quoted(table.getName()), had);
          added.addAll(gained);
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

  private static String quoted(String name) {
    return '"' + name + '"';
  }

  /** The same SQL, if no new column can change its meaning. */
  String pin(String stored) {
    List<String> named =
        PART.matcher(stored)
            .results()
            .map(part -> part.group(NAMES))
            .filter(Objects::nonNull)
            .toList();
    return PART.matcher(stored).replaceAll(part -> Matcher.quoteReplacement(pin(part, named)));
  }

  private String pin(MatchResult part, List<String> named) {
    String names = requireNonNullElse(part.group(NAMES), "");
    String table =
        former.keySet().stream()
            .filter(each -> (names + ".").startsWith(each + "."))
            .findAny()
            .orElse(null);
    if (table == null) {
      return part.group();
    }
    List<String> columns = requireNonNull(former.get(table));
    if (part.group(WHOLE) != null) {
      return select(
          table, columns.stream().filter(not(quoted(WORDS.ID.getName())::equals)).toList());
    }
    if (named.stream().noneMatch(each -> added.stream().anyMatch(each::endsWith))) {
      return part.group();
    }
    // A query has no schema, so it needs an alias for its columns to go by.
    String bare = table.substring(table.indexOf('.') + 1);
    String alias =
        named.stream().anyMatch(each -> each.startsWith(bare + "."))
            ? bare
            : table.replace("\".\"", ".");
    return names.equals(table)
        ? "(" + select(table, columns) + ")" + requireNonNullElse(part.group(ALIAS), " " + alias)
        : alias + part.group().substring(table.length());
  }

  private static String select(String table, List<String> columns) {
    return "SELECT " + String.join(", ", columns) + " FROM " + table;
  }
}
