package dev.rackql.internal.store;

import dev.rackql.internal.store.usersql.Parameters;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.jooq.exception.DataAccessException;
import org.jspecify.annotations.Nullable;

/**
 * Which database a file is a state of, and how it came to be that. It is the one row of its table.
 *
 * @param takesUnnamedLines whether a journal of release 0.2.0, which names no database, may be its
 *     own
 * @param lastChange names the last change that can be undone, if there is one
 * @param isUntouched whether nothing has been written since that change
 */
public record Provenance(
    String id, boolean takesUnnamedLines, @Nullable String lastChange, boolean isUntouched) {
  static Provenance fresh(boolean takesUnnamedLines) {
    return new Provenance(randomName(), takesUnnamedLines, null, false);
  }

  /** Past jOOQ, which a command that only looks at the journal need not start. */
  static Provenance read(Connection connection) {
    try (Statement sql = connection.createStatement();
        ResultSet row = sql.executeQuery("select * from public.provenance")) {
      row.next();
      return new Provenance(
          row.getString("id"),
          row.getBoolean("takes_unnamed_lines"),
          row.getString("last_change"),
          row.getBoolean("is_untouched"));
    } catch (SQLException e) {
      throw new DataAccessException("Cannot tell which database this is", e);
    }
  }

  /** As the next write leaves it. {@code change} names that one, if it can be undone. */
  Provenance after(@Nullable String change) {
    return new Provenance(
        id, takesUnnamedLines, change == null ? lastChange : change, change != null);
  }

  void save(Connection admin) {
    try (PreparedStatement update =
        admin.prepareStatement(
            "update public.provenance set id = ?, takes_unnamed_lines = ?, last_change = ?,"
                + " is_untouched = ?")) {
      Parameters.fill(update, Arrays.asList(id, takesUnnamedLines, lastChange, isUntouched));
      update.executeUpdate();
    } catch (SQLException e) {
      throw new DataAccessException("Cannot note the change", e);
    }
  }

  /** Not by the clock, which two processes may share. */
  static String randomName() {
    return Long.toHexString(new SecureRandom().nextLong());
  }
}
