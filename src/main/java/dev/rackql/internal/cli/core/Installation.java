package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.disk.UserFolders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where things are, in a checkout or an installation. */
public final class Installation {
  public static final String STARTER = "starter.mv.db";

  private Installation() {}

  static Path starter() {
    return jar().resolveSibling(STARTER);
  }

  private static Path jar() {
    return Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])
        .toAbsolutePath();
  }

  /**
   * The db folder of a checkout that can be written to, or where the system keeps a user's data.
   */
  static Path dataFolder(Streams streams) {
    Path jar = jar();
    Path checkout = jar.resolveSibling("..").normalize();
    Path inCheckout = checkout.resolve("db");
    if (jar.endsWith("target/rackql.jar")
        && (Files.isWritable(inCheckout) || Files.exists(inCheckout.resolve("rackql.mv.db")))
        && Files.isDirectory(checkout.resolve("migrations"))) {
      return inCheckout;
    }
    return new UserFolders(streams.environment()).data();
  }

  public static String version() {
    return requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
