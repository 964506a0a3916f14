package dev.rackql.internal.store.usersql;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Progress;
import dev.rackql.internal.input.table.CellType;
import dev.rackql.internal.input.table.TableColumn;
import dev.rackql.internal.input.table.TableFile;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.h2.DependentViews;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.api.ErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * A user's file that is to be loaded as a table of their own.
 *
 * @param lexicon the lexicon whose words it will be joined to, or null for the default one
 * @param replace whether it takes the place of a table of that name
 */
public record OwnTable(String name, TableFile file, @Nullable String lexicon, boolean replace) {
  private static final int ROWS_A_COMMIT = 5000;

  /** Returns the name in lower case. Throws if it needs quotes, or would hide a table of ours. */
  public static String checkName(String name) {
    if (!name.matches("[\\p{L}_][\\p{L}\\p{Nd}_]{0,59}")) {
      throw BadInputException.of(
          "%s cannot name a table. Use a letter, then up to 59 letters, digits or _.", quote(name));
    }
    String lower = name.toLowerCase(Locale.ROOT);
    if (H2.isKeyword(name) || UserSql.OUR_TABLES.contains(lower)) {
      throw BadInputException.of(
          "The name %s is taken, by %s. Choose another, such as my_%s.",
          lower, H2.isKeyword(name) ? "SQL" : "a table of rackql's", lower);
    }
    return lower;
  }

  private static String quoted(String name) {
    return H2.quoteName(name.toUpperCase(Locale.ROOT));
  }

  /** Each column as SQL must write it, with its type. */
  public String describe() {
    return file.columns().stream()
        .map(
            column ->
                (H2.isKeyword(column.name()) ? quoted(column.name()) : column.name())
                    + " "
                    + (column.type() == CellType.WORD ? "text (as words)" : type(column)))
        .collect(joining(", "));
  }

  private static String type(TableColumn column) {
    return switch (column.type()) {
      case TEXT, WORD -> "text";
      case BOOLEAN -> "boolean";
      case INTEGER -> "bigint";
      case FIXED -> "numeric(%s, %s)".formatted(column.digits(), column.scale());
      case FLOATING -> "decfloat(%s)".formatted(column.digits());
    };
  }

  /** It needs no transaction, as the file that it writes to is thrown away if this fails. */
  void create(Connection writer, Progress progress) {
    H2.sizeCache(writer, CacheSize.ONE_PASS);
    try (Statement sql = writer.createStatement()) {
      List<DependentViews.View> views = replace ? dropWithViews(sql) : List.of();
      sql.execute("create table " + quoted(name) + definition(typeOfWords(sql)));
      fill(writer, progress);
      progress.update("Indexing " + name, 0, 0);
      // H2 joins only by nested loops, so with no index it reads the table again for every word.
      for (TableColumn column : file.columns()) {
        if (column.type() == CellType.WORD || column.equals(file.columns().get(0))) {
          sql.execute("create index on %s (%s)".formatted(quoted(name), quoted(column.name())));
        }
      }
      views.forEach(view -> restore(view, sql));
      H2.sizeCache(writer, CacheSize.GENEROUS);

    } catch (SQLException e) {
      throw switch (e.getErrorCode()) {
        case ErrorCode.TABLE_OR_VIEW_ALREADY_EXISTS_1 ->
            BadInputException.of(
                "You have a table %s already. Choose another name[, or add {replace}].", name);
        case ErrorCode.CANNOT_DROP_2 ->
            BadInputException.of(
                "A key of another table refers to your table %s. Drop that key first, or choose"
                    + " another name.",
                name);
        default -> SqlErrors.explain(e);
      };
    } finally {
      progress.finish();
    }
  }

  /** Returns the views that had to go with the old table. */
  private List<DependentViews.View> dropWithViews(Statement sql) throws SQLException {
    List<DependentViews.View> views =
        DependentViews.of(sql.getConnection(), Lexicon.USER_SCHEMA, name.toUpperCase(Locale.ROOT));
    for (DependentViews.View view : views) {
      sql.execute(
          "drop view if exists %s.%s cascade"
              .formatted(Lexicon.USER_SCHEMA, H2.quoteName(view.name())));
    }
    sql.execute("drop table if exists " + Lexicon.USER_SCHEMA + "." + quoted(name));
    return views;
  }

  private void restore(DependentViews.View view, Statement sql) {
    try {
      sql.execute(view.definition());
    } catch (SQLException e) {
      throw new BadInputException(
          Message.of(
              "Your view %s does not fit the new %s, so nothing was changed: %s.",
              view.name().toLowerCase(Locale.ROOT), name, H2.complaint(e)),
          e);
    }
  }

  /** The SQL type of words. An index serves a join only if both sides treat case alike. */
  private static String typeOfWords(Statement sql) throws SQLException {
    String schema = String.valueOf(H2.firstOnPath(sql.getConnection()));
    try (ResultSet none =
        sql.executeQuery("select word from " + Lexicon.quotedSchema(schema) + ".words limit 0")) {
      return none.getMetaData().getColumnTypeName(1);
    }
  }

  private String definition(String typeOfWords) {
    return file.columns().stream()
        .map(
            column ->
                quoted(column.name())
                    + " "
                    + switch (column.type()) {
                      case WORD -> typeOfWords;
                      case TEXT -> "varchar";
                      default -> type(column);
                    })
        .collect(joining(", ", " (", ")"));
  }

  private void fill(Connection writer, Progress progress) throws SQLException {
    String places = String.join(", ", Collections.nCopies(file.columns().size(), "?"));
    writer.setAutoCommit(false);
    try (PreparedStatement insert =
        writer.prepareStatement("insert into %s values (%s)".formatted(quoted(name), places))) {
      var done = new AtomicLong();
      file.forEach(
          values -> {
            try {
              Parameters.fill(insert, values);
              insert.executeUpdate();
              if (done.incrementAndGet() % ROWS_A_COMMIT == 0) {
                writer.commit();
                progress.update("Loading " + name, done.get(), file.size());
              }
            } catch (SQLException e) {
              throw SqlErrors.explain(e);
            }
          });
    }
    writer.setAutoCommit(true);
  }
}
