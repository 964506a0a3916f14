package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;

/** Where things are, in a checkout, an installed archive or a download. */
public final class Installation {
  public static final String STARTER = "starter.mv.db";

  /** It has a name only in a download, where it is part of the Java runtime. */
  private static final Module MODULE = Installation.class.getModule();

  private Installation() {}

  static Path starter() {
    return code().resolveSibling(MODULE.isNamed() ? "lib/" + STARTER : STARTER);
  }

  /** The jar, or a download's Java. */
  public static Path code() {
    String path =
        MODULE.isNamed()
            ? System.getProperty("java.home")
            : System.getProperty("java.class.path").split(File.pathSeparator, 2)[0];
    return Path.of(path).toAbsolutePath();
  }

  public static String version() {
    return MODULE.isNamed()
        ? MODULE.getDescriptor().rawVersion().orElseThrow()
        : requireNonNullElse(
            Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
