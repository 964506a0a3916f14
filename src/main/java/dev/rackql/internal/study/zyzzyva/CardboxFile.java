package dev.rackql.internal.study.zyzzyva;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Messages;
import dev.rackql.internal.disk.NativeCode;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.study.model.CardboxEntry;
import dev.rackql.internal.study.model.CardboxLine;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;

/**
 * Reads and writes Zyzzyva's cardbox, which is a SQLite file with one table and a row for each
 * question.
 */
final class CardboxFile {
  private static final String TABLE = "questions";
  private static final List<String> NUMBERS =
      List.of(
          "correct",
          "incorrect",
          "streak",
          "last_correct",
          "difficulty",
          "cardbox",
          "next_scheduled");

  private static final int MOST_ANSWERS = 1_000_000_000;

  private CardboxFile() {}

  /**
   * This avoids DriverManager, so that commands which use no cardbox never load SQLite's driver.
   */
  private static Connection open(Path file) throws SQLException {
    NativeCode.SQLITE.prepare();
    String url = JDBC.PREFIX + file.toAbsolutePath().toUri() + "?mode=rw";
    return JDBC.createConnection(url, new Properties());
  }

  static List<CardboxLine> read(Path file, Messages messages) {
    if (!Input.file(file, Limits.LIST_BYTES).startsWith("SQLite format 3".chars().toArray())) {
      throw BadInputException.of(
          "%s is no SQLite file, as a cardbox is. Zyzzyva keeps its own in quiz/data, as"
              + " LEXICON/Anagrams.db.[ Lists of words go to `study add`.]",
          file);
    }
    try (var copy = new SqliteCopy(file);
        Connection sqlite = open(copy.file());
        Statement sql = sqlite.createStatement()) {
      // Without this check, SQLite would read the missing part of a truncated file as empty rows.
      if (!texts(sql, "pragma quick_check").equals(List.of("ok"))) {
        throw BadInputException.of("Cannot read %s: it is damaged, or cut off.", file);
      }
      List<String> others =
          texts(sql, "select lower(name) from sqlite_master where type = 'table'");
      List<String> columns = texts(sql, "select lower(name) from pragma_table_info('questions')");
      if (!others.remove(TABLE) || !columns.contains("question")) {
        throw BadInputException.of("%s is no cardbox: it has no table of questions.", file);
      }
      if (!columns.containsAll(List.of("cardbox", "next_scheduled"))) {
        throw BadInputException.of(
            "%s has no boxes, as it is from a Zyzzyva of before the cardbox. Nothing was imported.",
            file);
      }
      others.removeIf(name -> name.startsWith("sqlite_"));
      if (!others.isEmpty()) {
        messages.warn("only the table questions is read, and not %s.", Counts.some(others));
      }
      return lines(sql, columns);
    } catch (IOException | SQLException e) {
      throw new BadInputException("Cannot read " + file + ": " + FailureException.reason(e), e);
    }
  }

  private static List<String> texts(Statement sql, String query) throws SQLException {
    List<String> texts = new ArrayList<>();
    try (ResultSet rows = sql.executeQuery(query)) {
      while (rows.next()) {
        texts.add(rows.getString(1));
      }
    }
    return texts;
  }

  private static List<CardboxLine> lines(Statement sql, List<String> columns) throws SQLException {
    String numbers =
        NUMBERS.stream().map(name -> columns.contains(name) ? name : "0").collect(joining(", "));
    List<CardboxLine> lines = new ArrayList<>();
    try (ResultSet row = sql.executeQuery("select question, " + numbers + " from " + TABLE)) {
      while (row.next()) {
        if (lines.size() == Limits.CARDBOX_ROWS) {
          throw BadInputException.of(
              "The cardbox has more rows than the limit of %s.", Limits.CARDBOX_ROWS);
        }
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < NUMBERS.size(); i++) {
          cells.add(requireNonNullElse(row.getString(i + 2), "").strip());
        }
        lines.add(line(requireNonNullElse(row.getString(1), ""), cells));
      }
    }
    return lines;
  }

  private static CardboxLine line(String question, List<String> cells) {
    if (cells.get(5).isEmpty()) {
      return new CardboxLine(question, cells, null, "in no box");
    }
    if (cells.get(6).isEmpty()) {
      return new CardboxLine(question, cells, null, "with no due time");
    }
    if (!cells.stream().allMatch(cell -> cell.matches("(-?\\d{1,18}(\\.\\d+)?)?"))) {
      return new CardboxLine(question, cells, null, "with text for a number");
    }
    long[] n =
        cells.stream()
            .mapToLong(cell -> cell.isEmpty() ? 0 : (long) Double.parseDouble(cell))
            .toArray();
    if (!LongStream.of(n[0], n[1], Math.abs(n[2]), Math.abs(n[4]), n[5])
            .allMatch(count -> count >= 0 && count <= MOST_ANSWERS)
        || !LongStream.of(n[3], n[6]).allMatch(Times::isPossible)) {
      return new CardboxLine(question, cells, null, "with an impossible count or time");
    }
    return new CardboxLine(
        question,
        cells,
        new CardboxEntry((int) n[0], (int) n[1], (int) n[2], n[3], (int) n[4], (int) n[5], n[6]),
        "");
  }

  /**
   * The bytes of a file with these questions, each with its numbers in the order of the columns.
   */
  static byte[] write(Map<String, List<?>> questions) {
    try {
      Path file = Files.createTempFile("rackql-", ".db");
      try {
        fill(file, questions);
        return Files.readAllBytes(file);
      } finally {
        Files.delete(file);
      }
    } catch (IOException | SQLException e) {
      throw FailureException.of("Cannot write the cardbox", e);
    }
  }

  private static void fill(Path file, Map<String, List<?>> questions) throws SQLException {
    try (Connection sqlite = open(file);
        Statement sql = sqlite.createStatement()) {
      sqlite.setAutoCommit(false);
      sql.execute(
          "CREATE TABLE questions (question varchar(16), %s integer)"
              .formatted(String.join(" integer, ", NUMBERS)));
      sql.execute("CREATE UNIQUE INDEX question_index ON questions (question)");
      try (PreparedStatement insert =
          sqlite.prepareStatement("insert into questions values (?, ?, ?, ?, ?, ?, ?, ?)")) {
        for (var each : questions.entrySet()) {
          insert.setString(1, each.getKey());
          for (int i = 0; i < NUMBERS.size(); i++) {
            // SQLite turns text that spells a number into that number in an integer column.
            insert.setObject(i + 2, each.getValue().get(i));
          }
          insert.addBatch();
        }
        insert.executeBatch();
      }
      sqlite.commit();
    }
  }

  /** Zyzzyva names a file for its kind of quiz, and so do we where none is given. */
  static Kind kind(@Nullable String given, Path file) {
    boolean isHooks = String.valueOf(file.getFileName()).matches("(?i)hooks\\b.*");
    return given == null && isHooks ? Kind.HOOKS : Kind.ofWords(given);
  }
}
