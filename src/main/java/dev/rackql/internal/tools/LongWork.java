package dev.rackql.internal.tools;

import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.cli.core.LongRunning;
import dev.rackql.internal.query.Setting;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Prints the arguments that mean long work, for which the launcher turns on the JVM's optimising
 * compiler.
 */
public final class LongWork {
  private LongWork() {}

  public static void main(String[] args) {
    Startup.begin();
    System.out.println(String.join(" ", arguments()));
  }

  private static List<String> arguments() {
    List<String> words = new ArrayList<>(List.of("-", "--" + Setting.PHRASE.field()));
    for (CommandSpec command : Manual.commands(Cli.commandLine()).toList()) {
      if (command.userObject().getClass().isAnnotationPresent(LongRunning.class)) {
        words.add(command.name());
      }
      command.options().stream()
          .filter(
              option ->
                  option.userObject() instanceof AnnotatedElement field
                      && field.isAnnotationPresent(LongRunning.class))
          .forEach(option -> words.add(option.longestName()));
    }
    return words;
  }
}
