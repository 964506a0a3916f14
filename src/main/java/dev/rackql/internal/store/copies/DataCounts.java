package dev.rackql.internal.store.copies;

import dev.rackql.internal.Counts;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jooq.exception.DataAccessException;

/** How many cards, answers and games a database holds. */
public record DataCounts(long cards, long answers, long games) {
  public String describe() {
    return "%s, %s and %s"
        .formatted(
            Counts.of(cards, "card"), Counts.of(answers, "answer"), Counts.of(games, "game"));
  }

  /** H2 knows the count of a whole table without reading it. */
  public static DataCounts read(Connection connection) {
    try (Statement sql = connection.createStatement();
        ResultSet row =
            sql.executeQuery(
                "select (select count(*) from public.cards), (select count(*) from public.answers),"
                    + " (select count(*) from public.games)")) {
      row.next();
      return new DataCounts(row.getLong(1), row.getLong(2), row.getLong(3));
    } catch (SQLException e) {
      throw new DataAccessException("Cannot count the cards and games", e);
    }
  }
}
