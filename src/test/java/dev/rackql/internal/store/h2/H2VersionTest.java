package dev.rackql.internal.store.h2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.Rackql;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.h2.engine.Constants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2VersionTest {
  @TempDir Path folder;

  @Test
  void theVersionInTheBuildIsTheOneRequired() {
    H2Version.check();
  }

  @Test
  void theLibraryRefusesAnotherVersionAndWritesNothing() throws Exception {
    Path data = Files.createDirectory(folder.resolve("data"));
    String other = "1" + Constants.VERSION.substring(1);
    try (URLClassLoader loader = withH2Calling(other)) {
      Class<?> library = loader.loadClass(Rackql.class.getName());
      String message = "needs H2 " + Constants.VERSION + ", but found H2 " + other;
      assertThatThrownBy(
              () -> library.getMethod("open", Path.class).invoke(null, data.resolve("words")))
          .cause()
          .hasMessageContaining(message);
      assertThatThrownBy(() -> library.getMethod("inMemory").invoke(null))
          .cause()
          .hasMessageContaining(message);
    }
    assertThat(data).isEmptyDirectory();
  }

  /** Loads the class path afresh, with an H2 that gives another version of the same length. */
  private URLClassLoader withH2Calling(String version) throws IOException {
    Path patches = folder.resolve("classes");
    try (InputStream in = Constants.class.getResourceAsStream("Constants.class")) {
      Files.writeString(
          Files.createDirectories(patches.resolve("org/h2/engine")).resolve("Constants.class"),
          new String(in.readAllBytes(), ISO_8859_1).replace(Constants.VERSION, version),
          ISO_8859_1);
    }
    List<URL> path = new ArrayList<>(List.of(patches.toUri().toURL()));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
