package dev.rackql.internal.cli.sql;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.cli.core.FileOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.words.LoadRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The shell's commands that name a file. They take the options that their messages advise. */
final class ShellFiles {
  /**
   * One argument, as a shell would split a line, except that a backslash and a lone quote are
   * ordinary characters.
   */
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\S)++");

  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");

  private ShellFiles() {}

  /** {@code .import FILE NAME}. */
  static final class Import {
    @Parameters List<String> words = new ArrayList<>();
    @Mixin FileOptions reading = new FileOptions();

    @Option(names = "--replace")
    boolean replace;

    LoadRequest request(Session session, boolean replaceAny) {
      int last = words.size() - 1;
      if (last < 1) {
        throw new BadInputException("Name the file and its table: .import FILE NAME");
      }
      String file = path(words.subList(0, last), session);
      return new LoadRequest(
          words.get(last), () -> Input.list(file), reading.hints(), replace || replaceAny);
    }
  }

  /** {@code .read FILE}. */
  static final class Read {
    @Parameters List<String> words = new ArrayList<>();

    @Option(names = "--param")
    List<String> params = new ArrayList<>();

    String text(Session session) {
      if (words.isEmpty()) {
        throw new BadInputException("Name the file of SQL: .read FILE");
      }
      return Input.file(Input.path(path(words, session)), Limits.SCRIPT_BYTES).text();
    }
  }

  static <T> T parse(T command, String typed) {
    String[] words =
        WORD.matcher(typed)
            .results()
            .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
            // Users of sqlite3 are used to adding --csv. The format is detected here, so it is
            // ignored.
            .filter(word -> !word.equals("--csv"))
            .toArray(String[]::new);
    try {
      new CommandLine(command).setExpandAtFiles(false).parseArgs(words);
      return command;
    } catch (ParameterException wrong) {
      throw new BadInputException(String.valueOf(wrong.getMessage()), wrong);
    }
  }

  /** A name with a space in it needs no quotes. */
  private static String path(List<String> words, Session session) {
    return SqlCommand.atHome(String.join(" ", words), session);
  }
}
