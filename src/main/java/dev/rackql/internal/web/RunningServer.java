package dev.rackql.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rackql.internal.disk.Privacy;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the server that is running for a database. It keeps its port in a private file, and holds a
 * lock there, which the system drops when it dies. So the port is believed only while that server
 * has it, and the key is never offered to some other program.
 */
public final class RunningServer implements AutoCloseable {
  /** Places in the file to lock, past the port, since Windows lets nobody read what is locked. */
  private static final int DECIDING = 100;

  private static final int SERVING = 101;

  private final Path cache;
  private final Path file;
  private @Nullable FileChannel channel;
  private @Nullable FileLock deciding;
  private boolean isOurs;

  /**
   * Prepares to look.
   *
   * @param program this copy of rackql, as the server of an older or a moved one is of no use
   */
  public RunningServer(Path cache, Path database, String program) {
    UUID name = UUID.nameUUIDFromBytes((program + database.toAbsolutePath()).getBytes(UTF_8));
    this.cache = cache;
    file = cache.resolve("server-" + name);
  }

  /**
   * The port of the server that is running, after waiting for one that is starting. If there is
   * none, it is null, and others now wait for this process to call {@link #announce}.
   */
  public @Nullable Integer findPort() {
    try {
      Privacy.createFolders(cache);
      channel = FileChannel.open(Privacy.ensureFile(file), READ, WRITE);
      deciding = channel.lock(DECIDING, 1, false);
      isOurs = channel.tryLock(SERVING, 1, false) != null;
      if (isOurs) {
        return null;
      }
      var port = ByteBuffer.allocate(Integer.BYTES);
      channel.read(port, 0);
      deciding.release();
      return port.getInt(0);
    } catch (IOException noPlaceToLook) {
      // A second server does no harm.
      close();
      return null;
    }
  }

  /** Lets others find this process's server, unless they already find another. */
  public void announce(int port) {
    try {
      if (isOurs && channel != null && deciding != null) {
        channel.write(ByteBuffer.allocate(Integer.BYTES).putInt(0, port), 0);
        deciding.release();
      }
    } catch (IOException noPlaceToTell) {
      close();
    }
  }

  @Override
  public void close() {
    isOurs = false;
    IOUtils.closeQuietly(channel);
  }
}
