package dev.rackql.internal.cli.resident;

import dev.rackql.internal.app.ChildJava;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/**
 * Starts the resident, when a command that ran the plain way has given its answer. Java does this
 * and not the launcher, because Java hands a child none of the caller's open files.
 */
public final class Starter {
  /**
   * With the rest of Java, this heap stays within 400 MB. Less inlining shortens the time that the
   * compiler needs, to reach full speed.
   */
  private static final String OPTIONS =
      "-Xms96m -Xmx248m -Xmn40m -XX:+ExitOnOutOfMemoryError -XX:CompileThresholdScaling=0.5"
          + " -XX:InlineSmallCode=1000 -XX:FreqInlineSize=120 -XX:MaxInlineLevel=8";

  /** Puts it beyond the terminal's signals, and where the system can, in a session of its own. */
  private static final String DETACH =
      "trap '' HUP INT QUIT TSTP; if command -v setsid; then exec setsid \"$@\"; fi; exec \"$@\"";

  private Starter() {}

  /** Does nothing if there is a resident already. */
  public static void start(Class<?> main, Path rooms, Path database) {
    try {
      if (Room.isVacant(rooms)) {
        ProcessBuilder child = ChildJava.running(main, OPTIONS.split(" "));
        child.command().addAll(0, List.of("/bin/sh", "-c", DETACH, "rackql"));
        child.command().addAll(List.of(rooms.toString(), database.toString()));
        child.environment().put("MALLOC_ARENA_MAX", "2");
        child.directory(new File("/")).redirectInput(new File("/dev/null"));
        child.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
      }
    } catch (IOException cannotStart) {
      // Commands go on running the plain way.
    }
  }
}
