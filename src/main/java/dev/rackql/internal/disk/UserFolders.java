package dev.rackql.internal.disk;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the user's home, data and cache folders on Linux, macOS and Windows. */
public record UserFolders(Map<String, String> environment) {
  public static UserFolders ofProcess() {
    return new UserFolders(System.getenv());
  }

  public Path home() {
    return Path.of(requireNonNullElse(value("HOME"), accountHome()));
  }

  /** The home folder that the system has for this account, whatever the variables say. */
  static String accountHome() {
    return System.getProperty("user.home");
  }

  /** The folder of the default database: db in a checkout that built this jar, or else data(). */
  public Path databaseFolder(Path jar) {
    Path db = jar.resolveSibling("../db").normalize();
    boolean isUsable = Files.isWritable(db) || Files.exists(db.resolve("rackql.mv.db"));
    return jar.endsWith("target/rackql.jar") && isUsable && isInCheckout(db) ? db : data();
  }

  /** Whether the folder is at the top of a checkout of rackql's source. */
  public static boolean isInCheckout(Path folder) {
    return Files.isDirectory(folder.resolveSibling("migrations"));
  }

  /** rackql's folder for files that must last. It may not exist yet. */
  public Path data() {
    boolean isMac = System.getProperty("os.name").startsWith("Mac");
    return ours("XDG_DATA_HOME", isMac ? "Library/Application Support" : ".local/share");
  }

  /** rackql's folder for files that are safe to delete. */
  public Path cache() {
    return ours("XDG_CACHE_HOME", ".cache");
  }

  private Path ours(String variable, String usual) {
    String given = value(variable) != null ? value(variable) : value("LOCALAPPDATA");
    return given != null ? Path.of(given, "rackql") : home().resolve(usual).resolve("rackql");
  }

  private @Nullable String value(String name) {
    String value = environment.get(name);
    return value == null || value.isEmpty() ? null : value;
  }
}
