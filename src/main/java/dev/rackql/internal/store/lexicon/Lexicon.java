package dev.rackql.internal.store.lexicon;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.store.h2.H2;
import java.util.Locale;
import java.util.Set;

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

  public static final String BUNDLED_SOURCE = "bundled";
  private static final String EDITED = " (edited)";

  /** Where users keep their own tables and views. */
  public static final String USER_SCHEMA = "USER_DATA";

  private static final Set<String> TAKEN =
      Set.of("PUBLIC", "INFORMATION_SCHEMA", "PG_CATALOG", USER_SCHEMA);

  /** Whether it is the bundled list, edited or not, rather than another list of that name. */
  public boolean isBundled() {
    return name.equals(BUNDLED) && editedSource().equals(BUNDLED_SOURCE + EDITED);
  }

  public String editedSource() {
    return source.endsWith(EDITED) ? source : source + EDITED;
  }

  /** Returns the name in lower case. Throws unless SQL can use it as a schema without quotes. */
  public static String checkName(String name) {
    if (!name.matches("[A-Za-z][A-Za-z0-9_]{0,39}")) {
      throw BadInputException.of(
          "%s cannot name a lexicon. Use a letter, then up to 39 letters, digits or _, as in"
              + " nwl_2023.",
          quote(name));
    }
    if (TAKEN.contains(schema(name)) || H2.isKeyword(name)) {
      throw new BadInputException(
          quote(name) + " is reserved in SQL. Choose another name for the lexicon.");
    }
    return name.toLowerCase(Locale.ROOT);
  }

  public static String schema(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  public static String quotedSchema(String name) {
    return H2.quoteName(schema(name));
  }

  /** The settings that a JDBC URL needs for {@code words} to mean this lexicon's. */
  public static String urlSettings(String name) {
    return ";SCHEMA=" + USER_SCHEMA + ";SCHEMA_SEARCH_PATH=" + schema(name) + ",PUBLIC";
  }
}
