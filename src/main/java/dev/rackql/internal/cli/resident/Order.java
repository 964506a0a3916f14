package dev.rackql.internal.cli.resident;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command, with what its own process would have known.
 *
 * @param spool the file into which the launcher will copy standard input, if it is asked to
 */
record Order(
    String terminals,
    String folder,
    Path spool,
    List<String> arguments,
    Map<String, String> environment) {
  /** The variables that Java, or the code below the command line, takes from the process itself. */
  private static final Pattern FIXED =
      Pattern.compile("TZ|LANG|LANGUAGE|LC_.*|HOME|LOCALAPPDATA|XDG_(DATA|CACHE)_HOME");

  static Order read(InputStream pipe) throws IOException {
    String terminals = field(pipe);
    String folder = field(pipe);
    Path spool = Path.of(field(pipe));
    List<String> arguments = new ArrayList<>();
    for (int left = Integer.parseInt(field(pipe)); left > 0; left--) {
      arguments.add(field(pipe));
    }
    Map<String, String> environment = new HashMap<>();
    for (String variable = field(pipe); !variable.isEmpty(); variable = field(pipe)) {
      String[] parts = variable.split("=", 2);
      environment.put(parts[0], parts[parts.length - 1]);
    }
    return new Order(terminals, folder, spool, arguments, environment);
  }

  /** Reads up to a zero byte, in the encoding in which Java reads its arguments. */
  static String field(InputStream pipe) throws IOException {
    var bytes = new ByteArrayOutputStream();
    for (int next = pipe.read(); next != 0; next = pipe.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      bytes.write(next);
    }
    return bytes.toString(Charset.forName(System.getProperty("sun.jnu.encoding")));
  }

  /** Whether the caller has the time zone, the locale and the folders that this process has. */
  boolean fitsThisProcess() {
    return Stream.concat(environment.keySet().stream(), System.getenv().keySet().stream())
        .filter(FIXED.asMatchPredicate())
        .allMatch(name -> Objects.equals(environment.get(name), System.getenv(name)));
  }

  /** Only a command's own process uses the network. */
  boolean namesUrl() {
    return arguments.stream().anyMatch(argument -> argument.contains("://"));
  }
}
