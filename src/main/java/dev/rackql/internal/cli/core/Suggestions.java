package dev.rackql.internal.cli.core;

import static org.jline.utils.Levenshtein.distance;

import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Finds the command or option that a mistyped one was meant to be. picocli's own suggestions
 * compare only the first letters of options.
 */
final class Suggestions {
  private Suggestions() {}

  /** A sentence, or nothing if no name is near. */
  static String of(UnmatchedArgumentException error) {
    CommandSpec command = error.getCommandLine().getCommandSpec();
    String typed =
        error.getUnmatched().stream()
            .findFirst()
            .orElse("")
            .split("=", 2)[0]
            .toLowerCase(Locale.ROOT);
    Set<String> names =
        typed.startsWith("-") ? command.optionsMap().keySet() : command.subcommands().keySet();
    return names.stream()
        .filter(
            name ->
                typed.length() > 2
                    && typed.length() < 40
                    && (name.startsWith(typed) || distance(name, typed) <= 2))
        .min(Comparator.comparingInt(name -> distance(name, typed)))
        .map(name -> "Did you mean '" + name + "'? ")
        .orElse("");
  }
}
