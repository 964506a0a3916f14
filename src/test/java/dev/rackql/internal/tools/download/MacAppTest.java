package dev.rackql.internal.tools.download;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The layout and scripts of the download for macOS, around a stand-in for its Java. */
@DisabledOnOs(OS.WINDOWS)
class MacAppTest {
  @TempDir Path scratch;

  private static void script(Path file, String line) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, "#!/bin/sh\n" + line).toFile().setExecutable(true)).isTrue();
  }

  @Test
  void theCommandWorksAndTheAppAloneShowsAFailure() throws Exception {
    Path built = scratch.resolve("built/rackql");
    script(built.resolve("runtime/bin/java"), "echo \"$@\"; exit 1");
    Files.writeString(Files.createDirectory(built.resolve("share")).resolve("manual"), "text");
    Launchers.addForMac(built);
    Path packed = scratch.resolve("rackql.tar.gz");
    new Packer(built).tar(packed);
    Launch.of(List.of("tar", "-xzf", packed.toString(), "-C", scratch.toString()), Map.of())
        .finish()
        .succeeded();

    assertThat(scratch.resolve("rackql/share/manual")).hasContent("text");
    assertThat(Launch.of(List.of(scratch + "/rackql/bin/rackql", "find"), Map.of()).finish().out())
        .endsWith("cli.Main find\n");

    Path app = Files.move(scratch.resolve("rackql/rackql.app"), scratch.resolve("my rackql.app"));
    assertThat(app.resolve("Contents/Resources/rackql.icns")).isNotEmptyFile();
    Path shown = scratch.resolve("shown");
    script(scratch.resolve("programs/open"), "mv \"$1\" '" + shown + "'");
    Map<String, String> path = Map.of("PATH", scratch + "/programs:" + System.getenv("PATH"));
    Launch.of(List.of(app + "/Contents/MacOS/rackql"), path).finish().succeeded();
    for (int tries = 0; tries < 1000 && !Files.exists(shown); tries++) {
      Thread.sleep(20);
    }
    assertThat(shown).content().contains("rackql cannot start", "cli.DoubleClick");
  }
}
