package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.AnalystSql;
import dev.rackql.testing.OutsideClient;
import dev.rackql.testing.TestDb;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** SQL as analysts write it, in a running program, beside SQLite and DuckDB. */
final class SqlBench {
  private static final int RUNS = 11;

  /** Our LIKE ignores case in words alone, and they are all in lower case. */
  static final String CASE = "pragma case_sensitive_like = true";

  private static long sent;

  private SqlBench() {}

  static TestDb withOwnTable() throws Exception {
    Path copy = Bench.FOLDER.resolve("analyst.mv.db");
    var db =
        new TestDb(Files.copy(TestDb.english().file(), copy, StandardCopyOption.REPLACE_EXISTING));
    db.run("sql", "--write", AnalystSql.OWN_TABLE).succeeded();
    return db;
  }

  static void run() throws Exception {
    TestDb db = withOwnTable();
    Bench.report("the file", "%.1f MB", Files.size(TestDb.english().file()) / 1e6);
    warm(db);
  }

  private static void warm(TestDb db) throws Exception {
    try (Connection sqlite = sqlite(db);
        Connection duck = duckDb(db);
        Connection h2 = OutsideClient.of(db).connect()) {
      for (Map.Entry<String, String> each : AnalystSql.byName().entrySet()) {
        String sql = each.getValue();
        assertThat(List.of(rows(sqlite, forSqlite(sql)), rows(duck, sql)))
            .as(each.getKey())
            .containsOnly(rows(h2, sql));
        compare(each.getKey() + ", warm", () -> sql, h2, sqlite, duck);
      }
      Iterator<String> racks = Bench.racks(6 * RUNS, 0, 14).iterator();
      compare("a new rack each time, warm", () -> AnalystSql.rack(racks.next()), h2, sqlite, duck);
    }
  }

  private static void compare(
      String name, Supplier<String> sql, Connection h2, Connection sqlite, Connection duck)
      throws Exception {
    Bench.Part[] works = {
      () -> rows(h2, sql.get()),
      () -> rows(sqlite, forSqlite(sql.get())),
      () -> rows(duck, sql.get())
    };
    Bench.inTurns(RUNS, works);
    double[] times = Bench.inTurns(RUNS, works);
    Bench.report(
        name,
        "H2 %.1f ms, SQLite %.1f ms, DuckDB %.1f ms",
        1000 * times[0],
        1000 * times[1],
        1000 * times[2]);
  }

  /** Reads every cell, and returns how many rows there were. */
  private static int rows(Connection connection, String sql) throws SQLException {
    int count = 0;
    // H2 would answer the same text from its last result.
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql + " -- " + sent++)) {
      for (int columns = rows.getMetaData().getColumnCount(); rows.next(); count++) {
        for (int column = 1; column <= columns; column++) {
          rows.getString(column);
        }
      }
    }
    return count;
  }

  private static Connection sqlite(TestDb db) throws SQLException {
    return open("jdbc:sqlite:" + sqliteFile(db), CASE, "pragma cache_size = -500000");
  }

  /** The export, with the indexes and statistics that an analyst would add. */
  static Path sqliteFile(TestDb db) throws SQLException {
    Path file = export(db, "words.sqlite");
    open(
            "jdbc:sqlite:" + file,
            "create unique index by_word on words (word)",
            "create index by_alphagram on words (alphagram)",
            "create index by_length on words (length)",
            AnalystSql.OWN_TABLE,
            "analyze")
        .close();
    return file;
  }

  static String forSqlite(String sql) {
    return sql.replace("greatest(", "max(");
  }

  private static Connection duckDb(TestDb db) throws SQLException {
    return open(
        "jdbc:duckdb:",
        "create table words as from read_csv('" + export(db, "all.csv") + "', sample_size = -1)",
        AnalystSql.OWN_TABLE);
  }

  private static Path export(TestDb db, String name) {
    Path file = Bench.FOLDER.resolve(name);
    db.run("export", file.toString(), "--force", "--columns", "all").succeeded();
    return file;
  }

  private static Connection open(String url, String... setUp) throws SQLException {
    Connection connection = DriverManager.getConnection(url);
    try (Statement sql = connection.createStatement()) {
      for (String statement : setUp) {
        sql.execute(statement);
      }
    }
    return connection;
  }

  /** A million rows of a user's own, beside a tenth of them. */
  static void load() throws Exception {
    TestDb db = withOwnTable();
    List<String> words = db.sql("select word from words");
    for (int count : new int[] {100_000, 1_000_000}) {
      Path file = Bench.FOLDER.resolve("played.csv");
      var random = new Random(count);
      try (Writer out = Files.newBufferedWriter(file)) {
        out.write("id,word,score,equity,member,note\n");
        for (int id = 1; id <= count; id++) {
          out.write(
              "%s,%s,%s,%s,0%s,\"%s, then a challenge\"\n"
                  .formatted(
                      id,
                      words.get(random.nextInt(words.size())),
                      random.nextInt(150),
                      random.nextInt(9000) / 100.0,
                      random.nextInt(1000),
                      words.get(random.nextInt(words.size()))));
        }
      }
      String[] line = {
        "sql", "--write", "--replace", "--load", "played=" + file, "select count(*) from played"
      };
      double time =
          Bench.seconds(() -> assertThat(Bench.process(db, 512, line).out()).contains("" + count));
      Bench.report(
          "--load of " + count + " rows, 512 MB heap",
          "%.1f s for %.0f MB",
          time,
          Files.size(file) / 1e6);
    }
  }
}
