package dev.rackql.internal.store;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import java.util.Locale;
import java.util.Set;
import org.h2.util.ParserUtil;

/** One row of the table of lexicons. */
public record Lexicon(
    String name,
    int words,
    int definitions,
    String tiles,
    int bonus,
    String source,
    String hash,
    int revision,
    boolean isDefault) {
  public static final String BUNDLED = "english";

  /** Where users keep their own tables and views. */
  static final String USER_SCHEMA = "USER_DATA";

  private static final Set<String> TAKEN =
      Set.of("PUBLIC", "INFORMATION_SCHEMA", "PG_CATALOG", USER_SCHEMA);

  /** The name in lower case, if it can be that of a schema which SQL names without quotes. */
  public static String checkName(String name) {
    if (!name.matches("[A-Za-z][A-Za-z0-9_]{0,39}")) {
      throw BadInputException.of(
          "%s cannot name a lexicon. Use a letter, then up to 39 letters, digits or _, as in"
              + " nwl_2023.",
          quote(name));
    }
    if (TAKEN.contains(schema(name)) || ParserUtil.isKeyword(name, true)) {
      throw new BadInputException(
          quote(name) + " is reserved in SQL. Choose another name for the lexicon.");
    }
    return name.toLowerCase(Locale.ROOT);
  }

  static String schema(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  static String quotedSchema(String name) {
    return '"' + schema(name).replace("\"", "\"\"") + '"';
  }

  /** The settings that a JDBC URL needs for {@code words} to mean this lexicon's. */
  static String urlSettings(String name) {
    return ";SCHEMA=" + USER_SCHEMA + ";SCHEMA_SEARCH_PATH=" + schema(name) + ",PUBLIC";
  }
}
