package dev.rackql.internal.study.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.store.h2.BulkEdit;
import dev.rackql.internal.store.h2.BulkRelabel;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.ResultQuery;
import org.jooq.Table;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A table whose rows have an id and a question, which is read and written many rows at a time.
 * Cells go straight through JDBC, because jOOQ would convert every timestamp to text.
 */
public final class StudyTable<T> {
  private static final List<String> KEY = List.of("ID", "LEXICON", "KIND", "QUESTION");

  /**
   * How many rows are read at a time. H2 holds a whole result in memory, and limits the length of
   * an array.
   */
  static final int PAGE = 4000;

  private final DSLContext sql;
  private final Table<?> table;
  private final List<Field<?>> fields = new ArrayList<>();
  private final Reader<T> reader;
  private final Function<T, List<?>> cells;

  /** Makes a value of a row. The columns after the id and the question start at {@link #OWN}. */
  interface Reader<T> {
    T read(long id, Question question, ResultSet row) throws SQLException;
  }

  interface RowVisitor {
    void visit(ResultSet row) throws SQLException;
  }

  static final int OWN = KEY.size() + 1;

  /** {@code cells} gives a value's cells for the columns {@code own}, in that order. */
  StudyTable(
      DSLContext sql,
      Table<?> table,
      List<Field<?>> own,
      Reader<T> reader,
      Function<T, List<?>> cells) {
    this.sql = sql;
    this.table = table;
    this.reader = reader;
    this.cells = cells;
    KEY.forEach(name -> fields.add(requireNonNull(table.field(name))));
    fields.addAll(own);
  }

  static @Nullable OffsetDateTime time(ResultSet row, int column) throws SQLException {
    return row.getObject(column, OffsetDateTime.class);
  }

  private Field<Long> id() {
    return fields.get(0).coerce(Long.class);
  }

  public long lastId() {
    return requireNonNullElse(sql.select(DSL.max(id())).from(table).fetchSingle().value1(), 0L);
  }

  public void forEach(Condition which, BiConsumer<Question, T> visitor) {
    read(sql.select(fields).from(table).where(which), visitor);
  }

  /**
   * Like {@link #forEach}, but a page at a time and in order of id, for results that may be large.
   */
  void scan(Condition which, BiConsumer<Question, T> visitor) {
    long last = lastId();
    for (long from = 1; from <= last; from += PAGE) {
      forEach(id().between(from, from + PAGE - 1).and(which), visitor);
    }
  }

  /** Each question that has a row, once, in the order of the ids. */
  void forEachQuestion(Consumer<Question> visitor) {
    Set<Question> seen = new HashSet<>();
    long last = lastId();
    for (long from = 1; from <= last; from += PAGE) {
      forEachRow(
          sql.select(fields.subList(0, KEY.size()))
              .from(table)
              .where(id().between(from, from + PAGE - 1)),
          row -> {
            Question question = question(row);
            if (seen.add(question)) {
              visitor.accept(question);
            }
          });
    }
  }

  /**
   * Visits the rows of these questions. The index ignores letter case and holds no lexicon or kind,
   * so each row that it finds is checked again here.
   */
  void forEachOf(Collection<Question> questions, BiConsumer<Question, T> visitor) {
    Set<Question> wanted = new HashSet<>(questions);
    String[] texts =
        questions.stream().map(Question::text).distinct().sorted().toArray(String[]::new);
    Condition isAsked = fields.get(3).coerce(String.class).eq(DSL.field("asked", String.class));
    for (int from = 0; from < texts.length; from += PAGE) {
      String[] some = Arrays.copyOfRange(texts, from, Math.min(texts.length, from + PAGE));
      // An outer join, so that H2 keeps its order and looks each one up.
      Table<?> asked = DSL.table("table(asked varchar_ignorecase = {0})", DSL.val(some));
      read(
          sql.select(fields).from(asked.leftJoin(table).on(isAsked)),
          (question, thing) -> {
            if (wanted.contains(question)) {
              visitor.accept(question, thing);
            }
          });
    }
  }

  private void read(ResultQuery<?> query, BiConsumer<Question, T> visitor) {
    forEachRow(
        query,
        row -> {
          if (row.getString(4) != null) {
            Question question = question(row);
            visitor.accept(question, reader.read(row.getLong(1), question, row));
          }
        });
  }

  private static Question question(ResultSet row) throws SQLException {
    Kind kind =
        switch (row.getString(3)) {
          case "hooks" -> Kind.HOOKS;
          case "position" -> Kind.POSITION;
          default -> Kind.ANAGRAMS;
        };
    return new Question(row.getString(2).intern(), kind, row.getString(4));
  }

  static void forEachRow(ResultQuery<?> query, RowVisitor visitor) {
    try (ResultSet fetched = query.fetchResultSet()) {
      ResultSet row = H2.unwrap(fetched);
      while (row.next()) {
        visitor.visit(row);
      }
    } catch (SQLException e) {
      throw new DataAccessException("Cannot read the cards", e);
    }
  }

  /** The cells of a row, for {@link #save} to insert or replace. */
  public List<?> row(long id, Question question, T thing) {
    List<@Nullable Object> row = new ArrayList<>();
    row.addAll(List.of(id, question.lexicon(), Choices.name(question.kind()), question.text()));
    row.addAll(cells.apply(thing));
    return row;
  }

  public void save(Stream<List<?>> rows) {
    edit().save(fields.stream().map(Field::getName).toList(), rows);
  }

  public void delete(Stream<Long> ids) {
    edit().delete(ids.sorted());
  }

  /** Gives each question's rows to another question. The table's index must start with those. */
  void relabel(Map<Question, Question> moves) {
    var rows = new BulkRelabel(edit(), List.of("QUESTION", "LEXICON", "KIND"));
    moves.keySet().stream()
        .sorted(Comparator.comparing(Question::text))
        .forEach(from -> rows.replace(label(from), label(requireNonNull(moves.get(from)))));
    rows.finish();
  }

  private static List<String> label(Question question) {
    return List.of(question.text(), question.lexicon(), Choices.name(question.kind()));
  }

  private BulkEdit edit() {
    return sql.connectionResult(connection -> new BulkEdit(connection, table.getName()));
  }
}
