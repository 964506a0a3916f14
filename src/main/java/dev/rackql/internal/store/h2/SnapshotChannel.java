package dev.rackql.internal.store.h2;

import dev.rackql.internal.disk.FileStamp;
import dev.rackql.internal.disk.SharedFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileLock;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.h2.store.fs.FileBaseDefault;
import org.jspecify.annotations.Nullable;

/**
 * A database file as H2 reads it. An idle process can put the file down, and so hold no lock and no
 * disk space, while H2 keeps what it has cached.
 */
public final class SnapshotChannel extends FileBaseDefault {
  private static final byte[] ZEROS = new byte[8];
  private static final Set<SnapshotChannel> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final @Nullable String stamp;
  private @Nullable SharedFile file;
  private @Nullable FileChecksum checksum;

  private SnapshotChannel(Path path) throws IOException {
    this.path = path;
    this.stamp = FileStamp.of(path);
    this.file = SharedFile.open(path);
  }

  static SnapshotChannel open(Path path) throws IOException {
    var channel = new SnapshotChannel(path);
    OPEN.add(channel);
    return channel;
  }

  /** Closes every database file of this process, until {@link #pickUpAll}. */
  public static void putDownAll() {
    OPEN.forEach(SnapshotChannel::putDown);
  }

  /** Returns false if a file has changed meanwhile. Its database is then of no more use. */
  public static boolean pickUpAll() {
    return OPEN.stream().allMatch(SnapshotChannel::pickUp);
  }

  private synchronized void putDown() {
    IOUtils.closeQuietly(file);
    file = null;
  }

  private synchronized boolean pickUp() {
    try {
      file = file == null ? SharedFile.open(path) : file;
      if (Objects.equals(stamp, FileStamp.of(path)) && lockOutWriters()) {
        return true;
      }
    } catch (IOException gone) {
      // Opening the database anew will tell why.
    }
    putDown();
    return false;
  }

  private synchronized SharedFile file() throws IOException {
    if (file == null) {
      throw new IOException(path + " has been put down");
    }
    return file;
  }

  @Override
  public synchronized int read(ByteBuffer into, long position) throws IOException {
    int start = into.arrayOffset() + into.position();
    int read = file().read(into, position);
    for (int at = Math.floorMod(-position, FileChecksum.BLOCK);
        at + ZEROS.length <= read;
        at += FileChecksum.BLOCK) {
      if (Arrays.equals(
          into.array(), start + at, start + at + ZEROS.length, ZEROS, 0, ZEROS.length)) {
        refuseIfBroken();
      }
    }
    return read;
  }

  /** A lost block reads as zeros, but so do real NULLs. The checksum tells which these are. */
  private void refuseIfBroken() throws IOException {
    checksum = checksum == null ? FileChecksum.of(file()) : checksum;
    if (checksum == FileChecksum.BROKEN) {
      throw new IOException("It is not as it was saved");
    }
  }

  @Override
  public long size() throws IOException {
    return file().size();
  }

  private boolean lockOutWriters() throws IOException {
    try {
      return file().tryLock(0, Long.MAX_VALUE) != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return true;
    }
  }

  /** H2 gets a stand-in, as the real lock comes and goes with the file. */
  @Override
  public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
    if (!lockOutWriters()) {
      return null;
    }
    return new FileLock(this, position, size, true) {
      @Override
      public boolean isValid() {
        return true;
      }

      @Override
      public void release() {}
    };
  }

  @Override
  public synchronized int write(ByteBuffer from, long position) {
    throw new NonWritableChannelException();
  }

  @Override
  protected void implTruncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  protected void implCloseChannel() {
    OPEN.remove(this);
    putDown();
  }
}
