package dev.rackql.downloads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Outcome;
import dev.rackql.testing.Residence;
import dev.rackql.testing.Shared;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The download for Linux, or on a Mac the one for macOS. */
@DisabledOnOs(OS.WINDOWS)
class UnixTrial extends DownloadCase {
  @Override
  String ending() {
    return "(linux|macos)-\\w+\\.tar\\.gz";
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void itHasAResident() throws Exception {
    Path cache = rackql.home.resolve("cache");
    rackql.environment.putAll(Map.of("XDG_CACHE_HOME", cache.toString(), "RACKQL_RESIDENT", "60"));
    try (var home = new Residence(cache, "")) {
      Outcome plain = rackql.type("qi\nż\n", "find", "-");
      Residence.await(() -> home.resident().isPresent());
      // Java cannot start in so little memory, so only the resident can answer.
      var line = new ArrayList<>(List.of("/bin/sh", "-c", "ulimit -v 200000; exec \"$@\"", "sh"));
      line.addAll(rackql.command("find", "-"));
      assertThat(rackql.start(line, "qi\nż\n").finish()).isEqualTo(plain);
      assertThat(plain.out()).contains("qi");
    }
  }

  /** GLib starts the entries as a desktop does. A bad option keeps a server from being left. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void theDesktopEntryStartsItAndPutsItInTheMenu() throws Exception {
    Path gio = Unpacked.onPath("gio");
    Shared.require(Files.exists(gio), "gio is not installed");
    rackql.environment.putAll(Map.of("RACKQL_OPTS", "-Xmx1k", "LANG", "C.UTF-8"));
    Path data = rackql.home.resolve(".local/share");
    int clicks = 0;
    // A file manager would tell the first entry where it is, but gio does not.
    rackql.place = rackql.folder;
    for (Path folder : List.of(rackql.folder, data.resolve("applications"))) {
      rackql
          .start(List.of(gio.toString(), "launch", folder + "/rackql.desktop"), "")
          .finish()
          .succeeded();
      assertThat(Path.of(rackql.awaitOpened(++clicks))).content().contains("Too small");
      rackql.place = rackql.home;
    }
    assertThat(data.resolve("icons/hicolor/256x256/apps/rackql.png")).isNotEmptyFile();
  }
}
