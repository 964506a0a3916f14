package dev.rackql.internal.words;

import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.table.TableFile;
import dev.rackql.internal.store.usersql.OwnTable;
import java.util.function.Supplier;

/**
 * Reads a user's file as a table that their SQL can name.
 *
 * @param replace whether, when it is kept, it may take the place of a table of that name
 */
public record LoadRequest(String name, Supplier<Input> source, Hints hints, boolean replace)
    implements Request<OwnTable> {
  public LoadRequest {
    name = OwnTable.checkName(name);
  }

  /** Makes it a table until the database is closed. It hides any of that name, and changes none. */
  public void addTemporary(Scope scope) {
    scope.database().addTemporary(read(scope, true));
  }

  /** Reads the file. Pass the result to {@link SqlRequest#keeping} to store it. */
  @Override
  public OwnTable run(Scope scope) {
    return read(scope, replace);
  }

  private OwnTable read(Scope scope, boolean replacing) {
    Input input = source.get();
    var report = new Findings();
    scope.caller().update("Reading " + input.name(), 0, 0);
    var table = new OwnTable(name, new TableFile(input, hints, report), scope.lexicon(), replacing);
    long rows = table.file().size();
    scope
        .caller()
        .tell("%s: %s of %s (%s).", name, Counts.of(rows, "row"), input.name(), report.form());
    scope.caller().tell("Columns: %s.", table.describe());
    report.warnings().forEach(scope.caller()::warn);
    return table;
  }
}
