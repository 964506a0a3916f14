package dev.rackql.internal.tools.download;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;

/**
 * The JDK that a download's Java comes from, and so the kind of computer that it is for.
 *
 * @param processor as Java names it, such as x86_64 or aarch64
 */
record Jdk(Path home, Os os, String processor, int version) {
  enum Os {
    LINUX,
    MACOS,
    WINDOWS
  }

  static Jdk at(Path home) throws IOException {
    Path file = home.resolve("release");
    if (!Files.isRegularFile(file)) {
      throw FailureException.saying("%s is not the home of a JDK: it has no file 'release'.", home);
    }
    var release = new Properties();
    release.load(new StringReader(Files.readString(file).replace("\"", "")));
    String system = release.getProperty("OS_NAME", "");
    return new Jdk(
        home,
        switch (system) {
          case "Linux" -> Os.LINUX;
          case "Darwin" -> Os.MACOS;
          case "Windows" -> Os.WINDOWS;
          default -> throw FailureException.saying("There is no download for '%s'.", system);
        },
        release.getProperty("OS_ARCH", "").replace("amd64", "x86_64"),
        Runtime.Version.parse(release.getProperty("JAVA_VERSION", "1").replaceAll("\\D.*", ""))
            .feature());
  }

  /** Such as linux-x64 or macos-arm64. */
  String label() {
    return os.name().toLowerCase(Locale.ROOT)
        + "-"
        + processor.replace("x86_64", "x64").replace("aarch64", "arm64");
  }
}
