package dev.rackql.internal.tools.download;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Resources;
import dev.rackql.internal.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** Gives a download what starts it on its system: a command, and something to double-click. */
final class Launchers {
  private static final Path SOURCE = Path.of("src/launcher");

  /** How the names of MinGW-w64's programs start, where they build for another system. */
  private static final String MINGW = Disk.IS_WINDOWS ? "" : "x86_64-w64-mingw32-";

  private Launchers() {}

  static void addForLinux(Path folder) throws IOException {
    addScripts(folder);
    copy("linux/start-rackql", folder);
    copy("linux/rackql.desktop", folder);
    Files.write(folder.resolve("lib/rackql.png"), Resources.bytes("icon.png").orElseThrow());
  }

  /** Everything moves into the app, as macOS runs a downloaded one from a copy of it alone. */
  static void addForMac(Path folder) throws IOException {
    addScripts(folder);
    Path contents = folder.resolve("rackql.app/Contents");
    Path resources = contents.resolve("Resources");
    copy("macos/Info.plist", contents);
    copy("macos/rackql", contents.resolve("MacOS"));
    copy("macos/rackql.icns", resources);
    for (String part : List.of("bin", "lib", "runtime", "share")) {
      Files.move(folder.resolve(part), resources.resolve(part));
    }
    for (String part : List.of("bin", "share")) {
      Files.createSymbolicLink(folder.resolve(part), folder.relativize(resources.resolve(part)));
    }
  }

  private static void addScripts(Path folder) throws IOException {
    copy("rackql", folder.resolve("bin"));
    for (String name : List.of("run.sh", "resident.sh", "double-click.sh", "long-work.txt")) {
      copy(name, folder.resolve("lib/launcher"));
    }
  }

  static void requireWindowsCompiler() {
    if (!Programs.isInstalled(MINGW + "gcc")) {
      throw FailureException.saying(
          "The Windows download needs MinGW-w64's C compiler, %sgcc, for rackql.exe. On Debian or"
              + " Ubuntu, install gcc-mingw-w64-x86-64-win32.",
          MINGW);
    }
  }

  static void addForWindows(Path folder, Jdk jdk, Path scratch) throws IOException {
    copy("long-work.txt", folder.resolve("lib/launcher"));
    FileUtils.deleteDirectory(folder.resolve("share/man").toFile());
    FileUtils.deleteDirectory(folder.resolve("share/bash-completion").toFile());
    Path windows = SOURCE.resolve("windows");
    Path resources = scratch.resolve("resources.o");
    Programs.run(
        List.of(
            MINGW + "windres",
            "-I",
            windows.toString(),
            windows + "/rackql.rc",
            resources.toString()),
        Map.of());
    Path command = Files.createDirectories(folder.resolve("bin")).resolve("rackql.exe");
    compile(jdk, resources, command, "-mconsole");
    compile(jdk, resources, folder.resolve("Start rackql.exe"), "-mwindows", "-DWITHOUT_CONSOLE");
  }

  private static void compile(Jdk jdk, Path resources, Path program, String... options)
      throws IOException {
    var command = new ArrayList<>(List.of(MINGW + "gcc", "-O2", "-s"));
    command.addAll(List.of(options));
    command.addAll(List.of("-I" + jdk.home() + "/include", "-I" + jdk.home() + "/include/win32"));
    command.addAll(List.of(SOURCE + "/windows/rackql.c", resources.toString()));
    command.addAll(List.of("-o", program.toString()));
    Programs.run(command, Map.of());
  }

  private static void copy(String name, Path folder) throws IOException {
    Path source = SOURCE.resolve(name);
    Files.copy(
        source, Files.createDirectories(folder).resolve(source.getFileName()), COPY_ATTRIBUTES);
  }
}
