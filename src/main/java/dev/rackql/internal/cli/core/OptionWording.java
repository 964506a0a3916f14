package dev.rackql.internal.cli.core;

import dev.rackql.internal.Message;
import dev.rackql.internal.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Words messages for the command line, where a field is the option of that name.
 *
 * @param running the command, or null if the line could not be parsed
 * @param program how a command line must start to reach the same database
 */
record OptionWording(@Nullable CommandSpec running, String program) implements Wording {
  @Override
  public @Nullable String of(String field) {
    if (field.equals("each-line")) {
      return "-";
    }
    String option = "--" + field;
    boolean isOffered =
        running != null
            && (running.findOption(option) != null
                || running.negatedOptionsMap().containsKey(option));
    return isOffered ? option : null;
  }

  @Override
  public String command(Message line) {
    return "'" + program + " " + line.in(field -> "--" + field) + "'";
  }
}
