package dev.rackql.internal.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.usersql.Parameters;
import dev.rackql.internal.words.SqlRequest;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated statements must give the rows that SQLite gives on the same tables. */
class SqlAgainstSqliteTest {
  private static final int STATEMENTS = Integer.getInteger("statements", 1000);
  private static final long SEED = Long.getLong("seed", 1);

  private static final String LISTED =
      "create view listed as select * from m where word in (select alt from own) or num > 2";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void givesTheRowsThatSqliteGives(int round) throws IOException, SQLException {
    var random = new Random(SEED * 100 + round);
    TestDb db = withOwnTables(random);
    var generator = new RandomSql(random.nextLong());
    List<String> wrong = new ArrayList<>();
    int withRows = 0;
    try (var rackql = db.open();
        Connection sqlite = sqliteLike(rackql)) {
      for (int i = 0; i < STATEMENTS; i++) {
        RandomSql.Statement next = generator.next();
        List<String> expected = rows(sqlite, next.sqlite());
        List<String> found = rows(rackql, next.h2());
        if (!inOrder(found, next).equals(inOrder(expected, next))) {
          wrong.add("%s%n  gives %.300s%n  and not %.300s".formatted(next.h2(), found, expected));
        }
        withRows += expected.isEmpty() ? 0 : 1;
      }
    }
    assertThat(wrong.stream().sorted(Comparator.comparing(String::length)).limit(5))
        .as("the shortest of %s", wrong.size())
        .isEmpty();
    assertThat(withRows).isGreaterThan(STATEMENTS / 2);
  }

  /** A loaded file, a table with an index on text that heeds case, and a view on both. */
  private TestDb withOwnTables(Random random) throws IOException {
    Supplier<String> text = () -> RandomSql.TEXTS.get(random.nextInt(RandomSql.TEXTS.size()));
    Supplier<String> row =
        () ->
            "%s,%s,%s\n"
                .formatted(
                    text.get(),
                    random.nextInt(12) == 0 ? "" : text.get(),
                    random.nextInt(12) == 0 ? "" : 2 + random.nextInt(3));
    List<String> arguments = new ArrayList<>(List.of("sql", "--write"));
    for (String name : List.of("m", "more")) {
      String csv = Stream.generate(row).limit(9).collect(joining("", "word,alt,num\n", ""));
      arguments.add("--load=" + name + "=" + Files.writeString(folder.resolve(name + ".csv"), csv));
    }
    arguments.add(
        "create table own(word varchar(9), alt text, num decimal(4, 1)); insert into own table"
            + " more; create index on own(word); create index on m(alt);"
            + LISTED);
    TestDb db =
        TestDb.small(folder)
            .withLexicon(
                "english", "english", "aa", "act", "at", "cat", "cats", "qi", "tab", "tears", "za",
                "zax");
    db.run(arguments.toArray(String[]::new)).succeeded();
    return db;
  }

  private static Connection sqliteLike(Database rackql) throws SQLException {
    Connection sqlite = DriverManager.getConnection("jdbc:sqlite::memory:");
    copy(
        rackql,
        "select word, alphagram, length from words",
        sqlite,
        "words(word text collate nocase, alphagram text collate nocase, length int)");
    copy(
        rackql,
        "select word, score from rack_words('abctxz')",
        sqlite,
        "rack(word text collate nocase, score int)");
    copy(rackql, "table m", sqlite, "m(word text collate nocase, alt text, num int)");
    copy(rackql, "table own", sqlite, "own(word text, alt text, num real)");
    try (Statement sql = sqlite.createStatement()) {
      sql.execute(LISTED);
    }
    return sqlite;
  }

  private static void copy(Database rackql, String query, Connection sqlite, String table)
      throws SQLException {
    try (Statement sql = sqlite.createStatement()) {
      sql.execute("create table " + table);
      for (String row : rows(rackql, query)) {
        sql.execute("insert into %s values (%s)".formatted(table.replaceFirst("\\(.*", ""), row));
      }
    }
  }

  private static List<String> inOrder(List<String> rows, RandomSql.Statement statement) {
    return statement.isOrdered() ? rows : rows.stream().sorted().toList();
  }

  private static List<String> rows(Database rackql, String query) {
    List<String> rows = new ArrayList<>();
    try {
      new SqlRequest(query, Parameters.NONE, false, 3.0, null)
          .run(new Scope(rackql, null, Caller.SILENT))
          .forEach(row -> rows.add(asSql(Arrays.asList(row))));
    } catch (BadInputException | FailureException refused) {
      return List.of(refused.getMessage());
    }
    return rows;
  }

  private static List<String> rows(Connection sqlite, String query) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Statement sql = sqlite.createStatement();
        ResultSet row = sql.executeQuery(query)) {
      while (row.next()) {
        List<Object> cells = new ArrayList<>();
        for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
          cells.add(row.getObject(i));
        }
        rows.add(asSql(cells));
      }
    }
    return rows;
  }

  private static String asSql(List<Object> cells) {
    return cells.stream()
        .map(
            cell ->
                cell instanceof Number number
                    ? String.valueOf(number.doubleValue())
                    : cell == null ? "null" : "'" + cell + "'")
        .collect(joining(", "));
  }
}
