package dev.rackql;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Wording;
import dev.rackql.internal.query.Search;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something could not be done. The message names the cause in words fit to show a user. */
public final class RackqlException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private static final Set<String> METHODS =
      Set.of(
          "anagram", "bag", "blanks", "common", "keep", "length", "lexicon", "limit", "reverse",
          "sort", "through", "times");

  private static final Map<String, String> COMMANDS =
      Map.of(
          "lexicon import",
          "importLexicon()",
          "lexicon use",
          "useLexicon()",
          "lexicon delete",
          "deleteLexicon()",
          "lexicon define",
          "defineLexicon()",
          "sql",
          "write()");

  /** A program knows fields and commands as the methods that stand for them. */
  static final Wording WORDING =
      new Wording() {
        @Override
        public @Nullable String of(String field) {
          return method(field);
        }

        @Override
        public @Nullable String command(Message line) {
          return COMMANDS.get(line.commandName());
        }
      };

  private final boolean badInput;

  private RackqlException(RuntimeException cause) {
    super(
        (cause instanceof BadInputException bad ? bad.message() : FailureException.describe(cause))
            .in(WORDING),
        cause);
    this.badInput = cause instanceof BadInputException;
  }

  private static @Nullable String method(String field) {
    if (METHODS.contains(field) || field.equals("phrase")) {
      return field.replace("phrase", "phrases") + "()";
    }
    return Search.option(field).map(option -> "filter(\"" + field + "\")").orElse(null);
  }

  /** Whether the arguments were at fault, and not the disk, the network or the database file. */
  public boolean isBadInput() {
    return badInput;
  }

  static RackqlException badInput(String message) {
    return new RackqlException(new BadInputException(message));
  }

  static <T> T around(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException | FailureException e) {
      throw new RackqlException(e);
    }
  }

  static void around(Runnable work) {
    around(
        () -> {
          work.run();
          return true;
        });
  }
}
