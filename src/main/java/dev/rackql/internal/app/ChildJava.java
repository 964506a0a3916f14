package dev.rackql.internal.app;

import dev.rackql.internal.disk.Disk;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts another process of this program, to answer requests for a long time. */
public final class ChildJava {
  private ChildJava() {}

  /** This Java again, with the same class archive. */
  public static ProcessBuilder running(Class<?> main, String... options) {
    Path home = Path.of(System.getProperty("java.home"));
    Module module = main.getModule();
    if (module.isNamed() && Disk.IS_WINDOWS) {
      // A download's java.exe cannot start from a folder of every name, but its launcher can.
      var child = new ProcessBuilder(home.resolveSibling("bin/rackql.exe").toString());
      child.environment().put("RACKQL_MAIN", main.getName().replace("dev.rackql.internal.", ""));
      child.environment().put("RACKQL_OPTS", String.join(" ", options));
      return child;
    }
    List<String> command = new ArrayList<>(List.of(home.resolve("bin/java").toString()));
    command.addAll(List.of("-Xlog:disable", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of(options));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option ->
                option.matches("(-XX:SharedArchiveFile|-XX:AOTCache|--enable-native-access)=.*"))
        .forEach(command::add);
    command.addAll(
        module.isNamed()
            ? List.of("-m", module.getName() + "/" + main.getName())
            : List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return new ProcessBuilder(command);
  }
}
