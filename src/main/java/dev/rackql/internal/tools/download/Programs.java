package dev.rackql.internal.tools.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** Runs the programs that a build needs. What they print is shown only if they fail. */
final class Programs {
  private Programs() {}

  /** One of the JDK's own, such as javac. */
  static void runTool(String name, List<String> arguments) {
    var said = new StringWriter();
    var out = new PrintWriter(said, true);
    if (ToolProvider.findFirst(name).orElseThrow().run(out, out, arguments.toArray(String[]::new))
        != 0) {
      throw FailureException.saying("%s failed:\n%s", name, said);
    }
  }

  /**
   * Its output goes to a file, since Wine cannot give Java a pipe to read, and holds pipes open.
   */
  static void run(List<String> command, Map<String, String> environment) throws IOException {
    Path log = Files.createTempFile("rackql-", ".log");
    try {
      var builder = new ProcessBuilder(command).redirectErrorStream(true);
      builder.environment().putAll(environment);
      Process process = builder.redirectInput(log.toFile()).redirectOutput(log.toFile()).start();
      if (process.onExit().join().exitValue() != 0) {
        throw FailureException.saying(
            "%s failed:\n%s", command.get(0), new String(Files.readAllBytes(log), UTF_8));
      }
    } finally {
      Files.delete(log);
    }
  }

  static boolean isInstalled(String program) {
    try {
      run(List.of(program, "--version"), Map.of());
      return true;
    } catch (IOException | FailureException missing) {
      return false;
    }
  }
}
