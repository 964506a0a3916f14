package dev.rackql.internal.store.h2;

import static java.util.Objects.requireNonNull;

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
import org.h2.result.Row;
import org.h2.schema.SchemaObject;
import org.h2.schema.Sequence;
import org.h2.table.Table;
import org.jspecify.annotations.Nullable;

/** Copies a user's tables and views, and all that they need, into a database that lacks them. */
public final class OwnTablesMerge {
  private final OwnSchema ours;
  private final OwnSchema theirs;
  private final Connection writer;
  private final List<String> differing = new ArrayList<>();
  private final Map<String, String> setAside = new LinkedHashMap<>();
  private final List<String> troubles = new ArrayList<>();

  /**
   * The outcome of a merge, by the names of the tables and views.
   *
   * @param differing the objects that differ between the two databases, and were left alone
   * @param setAside for each table whose newer rows did not all fit, the new table that has them
   * @param troubles what could not be copied, each with the reason
   */
  public record Report(
      List<String> added,
      List<String> differing,
      Map<String, String> setAside,
      List<String> troubles) {}

  private OwnTablesMerge(OwnSchema ours, OwnSchema theirs, Connection writer) {
    this.ours = ours;
    this.theirs = theirs;
    this.writer = writer;
  }

  /**
   * Merges through {@code writer}, so that the other file's statements get only a user's rights.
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
      } else if (!ours.fingerprint(here).equals(theirs.fingerprint(object))) {
        Optional<OwnRows> rows = theirs.rowsOf(object);
        if (since != null && rows.isPresent()) {
          setAside(rows.get(), row -> true);
        } else {
          differing.add(name(object));
        }
      }
    }
    return new Report(add(lacking), differing, setAside, troubles);
  }

  private List<String> add(Map<List<?>, SchemaObject> lacking) throws SQLException {
    runAll(lacking.values(), object -> List.of(OwnSchema.definition(object)));
    Map<List<?>, SchemaObject> made = ours.objects();
    lacking.keySet().retainAll(made.keySet());
    for (var entry : lacking.entrySet()) {
      Optional<OwnRows> rows = theirs.rowsOf(entry.getValue());
      if (rows.isPresent()
          && !rows.get()
              .copy(row -> true, (Table) requireNonNull(made.get(entry.getKey())), writer)) {
        troubles.add("some rows of " + name(entry.getValue()) + ", which its types here refuse");
      }
    }
    runAll(lacking.values(), object -> theirs.rulesOf(object, ours));
    return lacking.values().stream().map(OwnTablesMerge::name).toList();
  }

  /** For an undo, copies what was added since. Any other later change has been undone already. */
  private void catchUp(
      @Nullable SchemaObject here, SchemaObject now, OwnSchema since, SchemaObject then)
      throws SQLException {
    Optional<OwnRows> rows = theirs.rowsOf(now);
    Optional<OwnRows> before = since.rowsOf(then);
    Optional<OwnRows> target = Optional.ofNullable(here).flatMap(ours::rowsOf);
    if (rows.isPresent()
        && before.isPresent()
        && rows.get().count() > before.get().count()
        && (target.isEmpty()
            || !rows.get().copy(before.get().lacks(), target.get().table(), writer))) {
      setAside(rows.get(), before.get().lacks());
    }
    if (here == null) {
      return;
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

  /** Newer rows that do not fit the table as it was go into a table of their own. */
  private void setAside(OwnRows rows, Predicate<Row> which) throws SQLException {
    String name = ours.freeName(rows.table().getName() + "_NEWER");
    runAll(List.of(rows.table()), table -> List.of(OwnSchema.plainDefinition(rows.table(), name)));
    Table made = ours.schema().getTableOrView(ours.session(), name);
    rows.copy(which, made, writer);
    setAside.put(name(rows.table()), name(made));
  }

  private record Step(SchemaObject object, String statement) {}

  /** One object may depend on another, so each round runs the statements that can run by now. */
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
          left.put(step, H2.complaint(e));
        }
      }
    }
    left.forEach(
        (step, why) -> {
          boolean isWhole = step.statement.equals(OwnSchema.definition(step.object));
          String part = isWhole ? "" : "a key, check or index of ";
          troubles.add(part + name(step.object) + " (" + why + ")");
        });
  }

  private static String name(SchemaObject object) {
    return object.getName().toLowerCase(Locale.ROOT);
  }
}
