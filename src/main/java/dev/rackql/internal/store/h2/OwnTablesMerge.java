package dev.rackql.internal.store.h2;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
import java.sql.Connection;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLSyntaxErrorException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.h2.index.Index;
import org.h2.jdbc.JdbcException;
import org.h2.result.Row;
import org.h2.schema.SchemaObject;
import org.h2.schema.Sequence;
import org.jspecify.annotations.Nullable;

/**
 * Copies a user's own tables and views, and what they stand on, into a database that lacks them.
 */
public final class OwnTablesMerge {
  private final OwnSchema ours;
  private final OwnSchema theirs;
  private final Connection writer;
  private final List<String> differing = new ArrayList<>();
  private final List<String> troubles = new ArrayList<>();

  /**
   * What came of it, by the names of the tables and views.
   *
   * @param differing those that are not the same in both databases, and were left alone
   * @param troubles what could not be copied, each with the reason
   */
  public record Report(List<String> added, List<String> differing, List<String> troubles) {}

  private OwnTablesMerge(OwnSchema ours, OwnSchema theirs, Connection writer) {
    this.ours = ours;
    this.theirs = theirs;
    this.writer = writer;
  }

  /**
   * Their statements run with no more than the rights of {@code writer}, a connection to our
   * database.
   *
   * @param since an earlier state of theirs, if only what they have added since is to be copied
   */
  public static Report run(
      String schema, Connection writer, Connection theirs, @Nullable Connection since)
      throws SQLException {
    return new OwnTablesMerge(OwnSchema.of(writer, schema), OwnSchema.of(theirs, schema), writer)
        .run(since == null ? null : OwnSchema.of(since, schema));
  }

  private Report run(@Nullable OwnSchema since) throws SQLException {
    Map<List<?>, SchemaObject> own = ours.objects();
    Map<List<?>, SchemaObject> earlier = since == null ? Map.of() : since.objects();
    Map<List<?>, SchemaObject> lacking = new LinkedHashMap<>();
    for (var entry : theirs.objects().entrySet()) {
      SchemaObject object = entry.getValue();
      SchemaObject here = own.get(entry.getKey());
      SchemaObject then = earlier.get(entry.getKey());
      if (since != null && then != null) {
        catchUp(here, object, since, then);
      } else if (here == null) {
        lacking.put(entry.getKey(), object);
      } else if (!ours.essence(here).equals(theirs.essence(object))) {
        differing.add(name(object));
      }
    }
    return new Report(add(lacking), differing, troubles);
  }

  private List<String> add(Map<List<?>, SchemaObject> lacking) throws SQLException {
    runAll(lacking.values(), object -> List.of(OwnSchema.definition(object)));
    Map<List<?>, SchemaObject> made = ours.objects();
    lacking.keySet().retainAll(made.keySet());
    for (var entry : lacking.entrySet()) {
      copyRows(entry.getValue(), row -> true, requireNonNull(made.get(entry.getKey())));
    }
    runAll(lacking.values(), object -> theirs.rulesOf(object, ours));
    return lacking.values().stream().map(OwnTablesMerge::name).toList();
  }

  /** Any other change to a table can be undone, and so has been before this one is. */
  private void catchUp(
      @Nullable SchemaObject here, SchemaObject now, OwnSchema since, SchemaObject then)
      throws SQLException {
    Optional<OwnRows> before = since.rowsOf(then);
    long added =
        theirs.rowsOf(now).map(OwnRows::count).orElse(0L) - before.map(OwnRows::count).orElse(0L);
    if (here == null || ours.rowsOf(here).isEmpty() != before.isEmpty()) {
      if (added > 0) {
        troubles.add("the rows that were added to " + name(now) + ", which is no table now");
      }
      return;
    }
    if (added > 0) {
      copyRows(now, before.orElseThrow().lacks(), here);
    }
    List<String> had = since.indexesOf(then).stream().map(Index::getName).toList();
    List<String> statements = new ArrayList<>();
    theirs.indexesOf(now).stream()
        .filter(index -> !had.contains(index.getName()))
        .forEach(index -> statements.add(OwnSchema.definition(index, ours)));
    OwnSchema.countersOf(now)
        .forEach(
            (setter, counter) -> {
              Sequence own = OwnSchema.countersOf(here).get(setter);
              if (own != null
                  && Long.compare(counter.getBaseValue(), own.getBaseValue())
                      == Long.signum(own.getIncrement())) {
                statements.add(setter + " restart with " + counter.getBaseValue());
              }
            });
    runAll(List.of(now), object -> statements);
  }

  private void copyRows(SchemaObject from, Predicate<Row> which, SchemaObject to)
      throws SQLException {
    Optional<OwnRows> rows = theirs.rowsOf(from);
    if (rows.isPresent()) {
      var target = ours.rowsOf(to).orElseThrow().table();
      rows.get()
          .columnsLacking(target)
          .forEach(
              column ->
                  troubles.add(
                      "the column " + column.toLowerCase(Locale.ROOT) + " of " + name(from)));
      long refused = rows.get().copy(which, target, writer);
      if (refused > 0) {
        troubles.add(
            Counts.of(refused, "row") + " of " + name(from) + ", which its keys or types refuse");
      }
    }
  }

  private record Step(SchemaObject object, String statement) {}

  /** One may stand on another, so each round runs those that can run by now. */
  private void runAll(
      Collection<SchemaObject> objects, Function<SchemaObject, List<String>> statements)
      throws SQLException {
    Map<Step, String> left = new LinkedHashMap<>();
    objects.forEach(
        object -> statements.apply(object).forEach(each -> left.put(new Step(object, each), "")));
    for (int before = Integer.MAX_VALUE; left.size() < before; ) {
      before = left.size();
      for (Step step : List.copyOf(left.keySet())) {
        try (Statement sql = writer.createStatement()) {
          sql.setEscapeProcessing(false);
          sql.execute(step.statement);
          left.remove(step);
        } catch (SQLSyntaxErrorException
            | SQLIntegrityConstraintViolationException
            | SQLDataException e) {
          left.put(step, ((JdbcException) e).getOriginalMessage());
        }
      }
    }
    left.forEach(
        (step, why) ->
            troubles.add(
                (step.statement.equals(OwnSchema.definition(step.object))
                        ? ""
                        : "a key, check or index of ")
                    + name(step.object)
                    + " ("
                    + why
                    + ")"));
  }

  private static String name(SchemaObject object) {
    return object.getName().toLowerCase(Locale.ROOT);
  }
}
