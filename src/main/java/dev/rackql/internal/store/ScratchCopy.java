package dev.rackql.internal.store;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.usersql.Account;
import dev.rackql.internal.store.usersql.OwnTable;
import dev.rackql.internal.store.usersql.UserSql;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * A temporary copy of the database, which holds the tables that a user loads for one run. The real
 * file is open read-only, so there they would have to fit in memory.
 */
final class ScratchCopy implements AutoCloseable {
  private final Path copy;
  private final String url;
  private final Connection connection;
  private final List<OwnTable> tables = new ArrayList<>();

  ScratchCopy(Path file) {
    try {
      copy = Files.createTempFile("rackql-", DatabaseFiles.SUFFIX);
      copy.toFile().deleteOnExit();
      // Writing into the existing file keeps its permissions, so only its owner can read it.
      try (OutputStream out = Files.newOutputStream(copy)) {
        Files.copy(file, out);
      }
      String base = copy.toString().replaceFirst("\\.mv\\.db$", "");
      url = "jdbc:h2:" + base + ";IFEXISTS=TRUE;DB_CLOSE_ON_EXIT=FALSE";
      connection = Account.ADMIN.connect(url + FileStorage.WRITING);
    } catch (IOException | SQLException e) {
      throw FailureException.of("Cannot copy the database to the temporary folder", e);
    }

    // On Unix an open file can be deleted now, so that not even a kill leaves it behind.
    copy.toFile().delete();
  }

  String url() {
    return url;
  }

  void load(OwnTable table, String lexicon, Progress progress) {
    try (UserSql writer = UserSql.open(url + Lexicon.urlSettings(lexicon), Account.WRITER)) {
      writer.load(table, progress);
    }
    tables.add(table);
  }

  boolean has(OwnTable table) {
    return tables.contains(table);
  }

  boolean isAlive() {
    return H2.isAlive(connection);
  }

  @Override
  public void close() {
    try (connection;
        Statement sql = connection.createStatement()) {
      sql.execute("shutdown immediately");
    } catch (SQLException shutAlready) {
      // Nothing of it is to be kept.
    }
    copy.toFile().delete();
  }
}
