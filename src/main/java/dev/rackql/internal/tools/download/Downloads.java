package dev.rackql.internal.tools.download;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.Installation;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Makes the download for this system, and one for Windows if RACKQL_WINDOWS_JDK names its JDK. */
public final class Downloads {
  private static final Path TARGET = Path.of("target").toAbsolutePath();
  private static final Path JAR = TARGET.resolve("rackql.jar");
  private static final Path WORK = TARGET.resolve("downloads");
  private static final String RELEASE = "rackql-" + Installation.version();
  private static final long LIMIT_MB = 120;

  private Downloads() {}

  public static void main(String[] args) throws IOException {
    try {
      if (Files.exists(WORK)) {
        PathUtils.deleteDirectory(WORK, StandardDeleteOption.OVERRIDE_READ_ONLY);
      }
      Path module = ProgramModule.make(JAR, Files.createDirectories(WORK));
      Jdk own = Jdk.at(Path.of(System.getProperty("java.home")));
      make(own, module);
      String windows = System.getenv().getOrDefault("RACKQL_WINDOWS_JDK", "");
      if (!windows.isEmpty() && own.os() != Jdk.Os.WINDOWS) {
        make(windowsJdk(Path.of(windows), own), module);
      }
    } catch (FailureException e) {
      System.err.println(e.getMessage());
      System.exit(ExitCode.FAILURE);
    }
  }

  private static Jdk windowsJdk(Path home, Jdk own) throws IOException {
    Jdk jdk = Jdk.at(home);
    if (!jdk.label().equals("windows-x64") || jdk.version() != own.version()) {
      throw FailureException.saying(
          "RACKQL_WINDOWS_JDK must name a JDK for windows-x64 of the version that runs Maven, %s."
              + " It names one for %s, of version %s.",
          own.version(), jdk.label(), jdk.version());
    }
    return jdk;
  }

  private static void make(Jdk jdk, Path module) throws IOException {
    boolean isWindows = jdk.os() == Jdk.Os.WINDOWS;
    if (isWindows) {
      Launchers.requireWindowsCompiler();
    }
    Path folder = Files.createDirectory(WORK.resolve(RELEASE + "-" + jdk.label()));
    Path scratch = Files.createDirectory(WORK.resolve(jdk.label()));
    addDatabaseAndManual(folder);

    var runtime = new JavaRuntime(jdk, folder.resolve("runtime"));
    runtime.link(module, JAR);
    if (runtime.canRunHere()) {
      runtime.makeClassArchive(scratch);
    } else {
      System.err.println(
          "Wine is missing, so the Windows download gets no class archive, and starts more"
              + " slowly.");
    }
    switch (jdk.os()) {
      case LINUX -> Launchers.addForLinux(folder);
      case MACOS -> Launchers.addForMac(folder);
      case WINDOWS -> Launchers.addForWindows(folder, jdk, scratch);
    }

    Path file = TARGET.resolve(folder.getFileName() + (isWindows ? ".zip" : ".tar.gz"));
    if (isWindows) {
      new Packer(folder).zip(file);
    } else {
      new Packer(folder).tar(file);
    }
    double megabytes = Files.size(file) / 1e6;
    System.out.printf("Made %s, of %.1f MB.%n", file, megabytes);
    if (megabytes > LIMIT_MB) {
      throw FailureException.saying("That is over the limit of %s MB.", LIMIT_MB);
    }
  }

  /** They are the same as in the archive that needs Java. */
  private static void addDatabaseAndManual(Path folder) throws IOException {
    Files.copy(Path.of("src/archive/README.txt"), folder.resolve("README.txt"));
    try (FileSystem archive = FileSystems.newFileSystem(TARGET.resolve(RELEASE + ".zip"));
        Stream<Path> files = Files.walk(archive.getPath(RELEASE))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = archive.getPath(RELEASE).relativize(file).toString();
        if (name.startsWith("share/") || name.equals("lib/" + Installation.STARTER)) {
          PathUtils.createParentDirectories(folder.resolve(name));
          Files.copy(file, folder.resolve(name));
        }
      }
    }
  }
}
