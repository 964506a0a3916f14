package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;

/** Where things are, in a checkout or an installation. */
public final class Installation {
  public static final String STARTER = "starter.mv.db";

  private Installation() {}

  static Path starter() {
    return jar().resolveSibling(STARTER);
  }

  static Path jar() {
    return Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])
        .toAbsolutePath();
  }

  public static String version() {
    return requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
