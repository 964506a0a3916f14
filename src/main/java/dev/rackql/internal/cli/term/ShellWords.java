package dev.rackql.internal.cli.term;

import dev.rackql.internal.output.Cells;
import java.io.File;
import java.util.StringJoiner;

/** Arguments as a user would type them to a shell. */
public final class ShellWords {
  private ShellWords() {}

  /** In quotes if it needs them, so that a line with it can be pasted. */
  public static String argument(String text) {
    if (text.matches("[\\p{L}\\p{N}_./:,=@+-]+")) {
      return text;
    }
    return File.separatorChar == '\\' ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
  }

  /** The whole line, less the option that names the database. */
  public static String command(String... args) {
    var line = new StringJoiner(" ");
    for (int at = 0; at < args.length; at++) {
      if (args[at].equals("--db")) {
        at++;
      } else if (!args[at].startsWith("--db=")) {
        line.add(argument(args[at]));
      }
    }
    return Cells.oneLine(line.toString());
  }
}
