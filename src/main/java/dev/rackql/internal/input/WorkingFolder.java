package dev.rackql.internal.input;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * The folder from which a user's paths start. Java cannot change its own, so a process that answers
 * for another says here where that one's paths lead. Messages still show a path as it was typed.
 */
public final class WorkingFolder {
  private static volatile UnaryOperator<Path> locator = UnaryOperator.identity();

  private WorkingFolder() {}

  public static void locateWith(UnaryOperator<Path> callersPaths) {
    locator = callersPaths;
  }

  /** The path by which this process reaches the user's file. */
  public static Path locate(Path typed) {
    return locator.apply(typed);
  }

  /** Whether the text, which need not be a path at all, names a file. */
  public static boolean has(String typed) {
    try {
      return !typed.isEmpty() && locate(Path.of(typed)).toFile().exists();
    } catch (InvalidPathException noPath) {
      return false;
    }
  }
}
