package dev.rackql.internal.disk;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the system keeps a user's files, by the variables of an environment. */
public record UserFolders(Map<String, String> environment) {
  public static UserFolders ofProcess() {
    return new UserFolders(System.getenv());
  }

  /** Our folder for what is to last. It may not be there yet. */
  public Path data() {
    boolean isMac = System.getProperty("os.name").startsWith("Mac");
    return ours("XDG_DATA_HOME", isMac ? "Library/Application Support" : ".local/share");
  }

  /** Our folder for what is safe to delete. */
  public Path cache() {
    return ours("XDG_CACHE_HOME", ".cache");
  }

  private Path ours(String variable, String usual) {
    String home = requireNonNullElse(value("HOME"), System.getProperty("user.home"));
    String given = value(variable) != null ? value(variable) : value("LOCALAPPDATA");
    return given != null ? Path.of(given, "rackql") : Path.of(home, usual, "rackql");
  }

  private @Nullable String value(String name) {
    String value = environment.get(name);
    return value == null || value.isEmpty() ? null : value;
  }
}
