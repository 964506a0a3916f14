package dev.rackql.internal.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFoldersTest {
  @TempDir Path folder;

  @Test
  void variablesChooseTheFoldersUnlessTheyAreEmpty() {
    var user =
        new UserFolders(Map.of("HOME", "home", "XDG_DATA_HOME", "data", "XDG_CACHE_HOME", ""));
    assertThat(user.home()).isEqualTo(Path.of("home"));
    assertThat(user.data()).isEqualTo(Path.of("data/rackql"));
    assertThat(user.cache()).isEqualTo(Path.of("home/.cache/rackql"));
    assertThat(new UserFolders(Map.of("LOCALAPPDATA", "local")).data())
        .isEqualTo(Path.of("local/rackql"));
  }

  @Test
  void onlyAJarBuiltInACheckoutKeepsItsDatabaseThere() throws IOException {
    var user = new UserFolders(Map.of("XDG_DATA_HOME", "data"));
    Path db = Files.createDirectory(folder.resolve("db"));
    Path jar = folder.resolve("target/rackql.jar");
    assertThat(user.databaseFolder(jar)).isEqualTo(user.data());
    Files.createDirectory(folder.resolve("migrations"));
    assertThat(user.databaseFolder(jar)).isEqualTo(db);
    assertThat(user.databaseFolder(folder.resolve("lib/rackql.jar"))).isEqualTo(user.data());
  }
}
