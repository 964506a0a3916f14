package dev.rackql.internal.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.store.DatabaseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServerKeyTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It sets Unix's permissions")
  void itLastsUnlessOthersCouldHaveReadOrChosenIt() throws IOException {
    var database = DatabaseFiles.of(folder.resolve("test"));
    ServerKey key = ServerKey.of(database);
    String first = key.text();
    assertThat(ServerKey.of(database).text()).isEqualTo(first);
    assertThat(ServerKey.of(DatabaseFiles.of(folder.resolve("other"))).text())
        .isNotEqualTo(key.text());

    Files.setPosixFilePermissions(key.file(), PosixFilePermissions.fromString("rw-r--r--"));
    assertThat(ServerKey.of(database).isIn("Bearer " + first)).isFalse();
    Files.writeString(key.file(), "");
    assertThat(ServerKey.of(database).isIn("Bearer ")).isFalse();
    assertThat(ServerKey.of(database).isIn("bearer " + Files.readString(key.file()))).isTrue();
  }

  @Test
  void aChangeLocksTheOldKeyOutOfEveryServerOfTheDatabase() {
    var database = DatabaseFiles.of(folder.resolve("test"));
    ServerKey other = ServerKey.of(database);
    String old = other.text();
    String changed = ServerKey.of(database).change();
    assertThat(other.isIn("Bearer " + old)).isFalse();
    assertThat(other.isIn("Bearer " + changed)).isTrue();
  }
}
