package dev.rackql.bench;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** DuckDB at its best for racks: the words in memory, by length, in the narrowest types. */
final class DuckRacks implements AutoCloseable {
  private static final List<String> LETTERS = List.copyOf(WordTable.COUNTS.keySet());
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private static final String URL = "jdbc:duckdb:memory:racks";

  private final List<Connection> connections = new ArrayList<>();

  DuckRacks(TestDb db) throws SQLException {
    Path csv = Bench.FOLDER.resolve("words.csv");
    String columns = "word,length,score," + String.join(",", LETTERS);
    db.run(
            "export",
            csv.toString(),
            "--force",
            "--sort",
            "length",
            "--reverse",
            "--columns",
            columns)
        .succeeded();
    connections.add(DriverManager.getConnection(URL));
    connections.add(DriverManager.getConnection(URL));
    try (Statement sql = connections.get(0).createStatement()) {
      sql.execute(
          "create or replace table words (word varchar, length tinyint, score tinyint, "
              + each(i -> LETTERS.get(i) + " tinyint", ", ")
              + ")");
      sql.execute("copy words from '" + csv + "' (header)");
    }
  }

  /** Shares the racks between one or two connections, and returns how many words were found. */
  long scan(List<String> racks, int blanks, int atOnce) {
    return IntStream.range(0, atOnce)
        .parallel()
        .mapToLong(
            part ->
                scan(
                    connections.get(part),
                    racks.subList(racks.size() * part / atOnce, racks.size() * (part + 1) / atOnce),
                    blanks))
        .sum();
  }

  /** With no blanks, one prepared statement serves. With blanks, each names only the tiles held. */
  static long scan(Connection connection, List<String> racks, int blanks) {
    long found = 0;
    String fits = each(i -> LETTERS.get(i) + " <= ?", " and ");
    try (PreparedStatement prepared = connection.prepareStatement(select("score", fits));
        Statement sql = connection.createStatement()) {
      for (String typed : racks) {
        Rack rack = Rack.parse(ENGLISH, typed);
        for (int i = 0; i < LETTERS.size() && blanks == 0; i++) {
          prepared.setByte(i + 1, (byte) rack.count(i));
        }
        try (ResultSet rows =
            blanks == 0 ? prepared.executeQuery() : sql.executeQuery(withBlanks(rack))) {
          while (rows.next()) {
            found += rows.getString(1) != null && rows.getInt(2) >= 0 ? 1 : 0;
          }
        }
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return found;
  }

  private static String withBlanks(Rack rack) {
    IntFunction<String> shortfall =
        i ->
            rack.count(i) == 0
                ? LETTERS.get(i)
                : "greatest(" + LETTERS.get(i) + " - " + rack.count(i) + ", 0)";
    return select(
        "score - (" + each(i -> ENGLISH.value(i) + " * " + shortfall.apply(i), " + ") + ")",
        each(shortfall, " + ") + " <= " + rack.blanks());
  }

  private static String select(String score, String fits) {
    return "select word, %s as points from words where length <= 7 and %s order by points desc, word"
        .formatted(score, fits);
  }

  private static String each(IntFunction<String> term, String between) {
    return IntStream.range(0, LETTERS.size()).mapToObj(term).collect(joining(between));
  }

  @Override
  public void close() throws SQLException {
    for (Connection connection : connections) {
      connection.close();
    }
  }
}
