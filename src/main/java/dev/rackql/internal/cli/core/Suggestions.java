package dev.rackql.internal.cli.core;

import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Finds the command or option that a mistyped one was meant to be. */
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

  /**
   * The Levenshtein distance. picocli's own suggestions compare only the first letters of options.
   */
  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int changed = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
