package dev.rackql.internal.store.usersql;

import dev.rackql.internal.store.h2.StatementKind;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Rewrites the two forms in which H2 drops decimals that PostgreSQL and SQLite keep. To H2, a
 * {@code numeric} with no precision is a whole number, and a quotient has about twice as many
 * decimals as its divisor has digits, so that {@code 1 / 0.3} is 3.3.
 */
final class Decimals {
  private static final String EXACT_TYPE = "decfloat(34)";
  private static final String PADDING = "0".repeat(9);

  private static final Pattern PART =
      Pattern.compile(
          "(?is)"
              + Parameters.QUOTED
              + "|(?:--|//)[^\r\n]*+"
              + "|(\\b(?:numeric|decimal|dec)\\b(?!\\s*+\\())"
              + "|(/[\\s(+-]*+(?:\\d++\\.\\d*+|\\.\\d++)(?![\\w.]))");

  private static final int BARE_TYPE = 1;
  private static final int DIVISOR = 2;

  private Decimals() {}

  static String kept(String statement, Connection connection) {
    List<MatchResult> parts =
        PART.matcher(statement)
            .results()
            .filter(part -> part.group(BARE_TYPE) != null || part.group(DIVISOR) != null)
            .toList();
    // They are changed together, as an ORDER BY may have to match a column to the letter.
    String all = widened(statement, parts);
    if (parts.isEmpty() || isValid(all, connection)) {
      return all;
    }
    return widened(
        statement,
        parts.stream()
            .filter(part -> isValid(widened(statement, List.of(part)), connection))
            .toList());
  }

  private static String widened(String statement, List<MatchResult> parts) {
    var sql = new StringBuilder();
    int done = 0;
    for (MatchResult part : parts) {
      sql.append(statement, done, part.start())
          .append(part.group(DIVISOR) == null ? EXACT_TYPE : part.group() + PADDING);
      done = part.end();
    }
    return sql.append(statement, done, statement.length()).toString();
  }

  /** It is not if the word was the name of a column, or if the user's own text has an error. */
  private static boolean isValid(String sql, Connection connection) {
    try {
      return StatementKind.of(connection, sql) != StatementKind.FORBIDDEN;
    } catch (SQLException e) {
      return false;
    }
  }
}
