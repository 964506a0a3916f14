package dev.rackql.internal.web.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.Merge;
import dev.rackql.internal.data.RenameLexicon;
import dev.rackql.internal.data.Restore;
import dev.rackql.internal.data.Undo;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.words.ImportRequest;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CancellableTest {
  @TempDir Path folder;

  static Stream<Named<Function<Path, Request<?>>>> changes() {
    Supplier<Input> list = () -> new Input("list", "dog\ngod\n".getBytes(UTF_8));
    return Stream.of(
        Named.of("import", other -> new ImportRequest("club", list, null, ReadOptions.GUESS, true)),
        Named.of("rename", other -> new RenameLexicon("club", "dojo")),
        Named.of("merge", Merge::new),
        Named.of("restore", other -> new Restore(other.toString())),
        Named.of("undo", other -> new Undo()));
  }

  /**
   * Cancels at the first report of progress, then at the second, and so on until the work is done.
   */
  @ParameterizedTest
  @MethodSource("changes")
  void workThatSaysItWasCancelledHasChangedNothing(Function<Path, Request<?>> change)
      throws IOException {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("club", "english", "cat", "qi")
            .after("study add -l club", "lexicon edit club --add za");
    Path other = TestDb.studying(Files.createDirectory(folder.resolve("other"))).file();
    byte[] before = Files.readAllBytes(db.file());
    String contents = db.contents();
    int cancelled = 0;
    try (Database database = db.open()) {
      for (boolean isDone = false; !isDone; ) {
        var left = new AtomicInteger(cancelled);
        var page = new Caller(Caller.SILENT, Caller.SILENT, () -> left.getAndDecrement() <= 0);
        try {
          Cancellable.run("test", change.apply(other), new Scope(database, null, page));
          isDone = true;
        } catch (BadInputException e) {
          assertThat(e).hasMessage("Cancelled. Nothing was changed.");
          assertThat(db.file()).hasBinaryContent(before);
          cancelled++;
        }
      }
    }
    assertThat(cancelled).isPositive();
    assertThat(db.contents()).isNotEqualTo(contents);
  }
}
