package dev.rackql.internal.store.usersql;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import java.io.Serializable;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values for the {@code :names} in a user's SQL. They are bound, so none is ever read as SQL. */
public final class Parameters implements Serializable {
  public static final Parameters NONE = new Parameters(Map.of());

  /** Matches a string, a quoted name or a comment in brackets, within which nothing is SQL. */
  static final String QUOTED =
      "'[^']*+'(?:\\s*+:++)?|\"[^\"]*+\"|`[^`]*+`|\\$\\$.*?\\$\\$|/\\*.*?\\*/";

  private static final long serialVersionUID = 1L;
  private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*+";

  /**
   * Matches a parameter, or a string or comment in which a colon means nothing. A colon that
   * follows a string or touches a name is H2's own, as in {@code json_object('w':word)} and {@code
   * 1::int}.
   */
  private static final Pattern PART =
      Pattern.compile(
          "(?s)%s|(?<comment>(?:--|//)[^\r\n]*+)|(?<![\\p{L}\\p{N}_:\"]):(?<name>%s)"
              .formatted(QUOTED, NAME));

  private static final int COMMENT = 1;
  private static final int NAMED = 2;
  private static final Pattern DEFAULT =
      Pattern.compile("--\\h*+param\\h++(%s)\\h*+=(.*)".formatted(NAME));

  /** By name, in lower case. */
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  public Parameters(Map<String, ?> given) {
    given.forEach(
        (name, value) -> {
          if (!name.matches(":?" + NAME)) {
            throw BadInputException.of(
                "%s cannot name a parameter. Use a letter, then letters, digits or _.",
                quote(name));
          }
          values.put(key(name.replace(":", "")), value);
        });
  }

  /** Reads {@code NAME=VALUE} pairs. Values are text, and the last one for a name wins. */
  public static Parameters parse(List<String> pairs) {
    Map<String, String> given = new LinkedHashMap<>();
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      if (parts.length < 2) {
        throw BadInputException.of("{param} takes NAME=VALUE, not %s.", quote(pair));
      }
      given.put(parts[0].strip(), parts[1]);
    }
    return new Parameters(given);
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static Stream<String> found(String sql, int group) {
    return PART.matcher(sql).results().flatMap(part -> Stream.ofNullable(part.group(group)));
  }

  /** Adds the script's defaults, from comments such as {@code -- param stem = satine}. */
  public Parameters orDefaultsOf(String script) {
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    found(script, COMMENT)
        .map(DEFAULT::matcher)
        .filter(Matcher::matches)
        .forEach(line -> all.put(key(line.group(1)), unquoted(line.group(2).strip())));
    all.putAll(values);
    return new Parameters(all);
  }

  private static String unquoted(String value) {
    return value.matches("'.*'")
        ? value.substring(1, value.length() - 1).replace("''", "'")
        : value;
  }

  /** The parameters that were given, but that the script never uses. */
  public List<String> unusedIn(String script) {
    List<String> unused = new ArrayList<>(values.keySet());
    found(script, NAMED).map(Parameters::key).forEach(unused::remove);
    return unused;
  }

  /** A statement as JDBC takes it, with the value of each of its numbered places. */
  record Bound(String sql, List<@Nullable Object> values) {}

  public static void fill(PreparedStatement statement, List<?> values) throws SQLException {
    for (int i = 0; i < values.size(); i++) {
      statement.setObject(i + 1, values.get(i));
    }
  }

  Bound bind(String statement) {
    List<String> names = new ArrayList<>();
    String sql =
        values.isEmpty()
            ? statement
            : PART.matcher(statement).replaceAll(part -> numbered(part, names));
    return new Bound(sql, names.stream().map(values::get).toList());
  }

  private String numbered(MatchResult part, List<String> names) {
    String name = part.group(NAMED) == null ? "" : key(part.group(NAMED));
    if (!values.containsKey(name)) {
      return "$0";
    }
    if (!names.contains(name)) {
      names.add(name);
    }
    return "?" + (names.indexOf(name) + 1);
  }
}
