package dev.rackql.internal.cli.resident;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.Host;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.data.WarmDatabase;
import dev.rackql.internal.input.WorkingFolder;
import dev.rackql.internal.store.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * What a command may do in the resident. It hands back whatever might go otherwise here than in the
 * command's own process.
 *
 * @param folder the caller's working folder
 */
record Visit(WarmDatabase databases, Path folder, Supplier<RuntimeException> handBack)
    implements Host {

  @Override
  public void admit(Action command, Session session) {
    try {
      handBackIf(session.options.debug || !command.suitsResident(session.streams));
    } catch (BadInputException mayNotBeTheFirstError) {
      throw handBack.get();
    }
    WorkingFolder.locateWith(this::locate);
  }

  /** A pipe can be read only once, and a path such as /dev/stdin means another file here. */
  private Path locate(Path typed) {
    Path file = folder.resolve(typed);
    handBackIf(
        file.normalize().startsWith("/dev")
            || file.normalize().startsWith("/proc")
            || (Files.exists(file) && !(Files.isRegularFile(file) && Files.isReadable(file))));
    return file;
  }

  /** The resident may be killed at any moment, so it neither creates, upgrades nor writes. */
  @Override
  public Database open(Path file, Caller caller) {
    try {
      return databases.pickUp(locate(file)).beforeWriting(() -> handBackIf(true));
    } catch (BadInputException namesThePathAsTyped) {
      throw handBack.get();
    }
  }

  @Override
  public void close(Database database) {
    databases.putDown();
  }

  private void handBackIf(boolean isNeeded) {
    if (isNeeded) {
      throw handBack.get();
    }
  }
}
