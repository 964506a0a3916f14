package dev.rackql.internal.tools.download;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.NativeCode;
import dev.rackql.internal.disk.UserFolders;
import dev.rackql.internal.tools.Rehearsal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A download's own Java, which holds the program, its native code and its class archive. */
record JavaRuntime(Jdk jdk, Path home) {
  /** From this version on, Java warns of native code that has not been allowed. */
  private static final int GUARDS_NATIVE_CODE = 22;

  void link(Path module, Path jar) throws IOException {
    var arguments =
        new ArrayList<>(
            List.of(
                "--module-path=" + jdk.home().resolve("jmods") + File.pathSeparator + module,
                "--add-modules=" + ProgramModule.NAME,
                "--no-header-files",
                "--no-man-pages",
                "--output=" + home));
    if (jdk.version() >= GUARDS_NATIVE_CODE) {
      arguments.add("--add-options=--enable-native-access=" + ProgramModule.NAME);
    }
    Programs.runTool("jlink", arguments);
    NativeFiles.unpack(jar, jdk, home.resolve(NativeCode.UNPACKED));
  }

  /** Only that Java can make its archive, so one for Windows needs Windows or Wine. */
  boolean canRunHere() {
    return !needsWine() || Programs.isInstalled("wine");
  }

  private boolean needsWine() {
    return jdk.os() == Jdk.Os.WINDOWS && !Disk.IS_WINDOWS;
  }

  /** Writes it to the place where Java looks by itself. */
  void makeClassArchive(Path scratch) throws IOException {
    Path list = scratch.resolve("classes.txt");
    Path folder = Files.createDirectory(scratch.resolve("rehearsal"));
    String rehearsal = ProgramModule.NAME + "/" + Rehearsal.class.getName();
    java(scratch, "-XX:DumpLoadedClassList=" + list, "-m", rehearsal, folder.toString());
    java(scratch, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-m", ProgramModule.NAME);
  }

  private void java(Path scratch, String... arguments) throws IOException {
    var command = new ArrayList<String>(needsWine() ? List.of("wine") : List.of());
    command.add(home.resolve(jdk.os() == Jdk.Os.WINDOWS ? "bin/java.exe" : "bin/java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(arguments));
    // Wine's folder has a link to the whole disk, so it is kept out of the checkout.
    Path wine = UserFolders.ofProcess().cache().resolveSibling("rackql-wine");
    if (needsWine()) {
      Files.createDirectories(wine);
    }
    Programs.run(
        command,
        Map.of(
            "XDG_CACHE_HOME",
            scratch.resolve("cache").toString(),
            "WINEDEBUG",
            "-all",
            "WINEDLLOVERRIDES",
            "mscoree,mshtml=",
            "WINEPREFIX",
            wine.toString()));
  }
}
