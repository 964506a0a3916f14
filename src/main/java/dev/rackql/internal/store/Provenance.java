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
 * Says which database a file belongs to, and what changed it last. It is stored as one row.
 *
 * @param takesUnnamedLines whether to accept journal lines of release 0.2.0, which have no id
 * @param lastChange the name of the last change that can be undone, if there is one
 * @param isUntouched whether nothing has been written since that change
 */
public record Provenance(
    String id, boolean takesUnnamedLines, @Nullable String lastChange, boolean isUntouched) {
  static Provenance fresh(boolean takesUnnamedLines) {
    return new Provenance(randomName(), takesUnnamedLines, null, false);
  }

  /** Uses plain JDBC, so that a command that only reads the journal need not start jOOQ. */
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

  /** The provenance after one more write. {@code change} names it, if it can be undone. */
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

  /** The seed must not come from the clock, which could give two processes the same name. */
  static String randomName() {
    return Long.toHexString(new SecureRandom().nextLong());
  }
}
