package dev.rackql.internal.store.h2;

import dev.rackql.internal.disk.SharedFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;
import org.jspecify.annotations.Nullable;

/**
 * An H2 file system in which {@code snapshot:7:/some/file} reads a file under a unique name.
 *
 * <p>H2 shares one instance among all connections to a name, so they would not see a replaced file
 * until the last had closed. Its usual channel also closes for all if one thread is interrupted.
 */
public final class SnapshotPath extends FilePathWrapper {
  private static final AtomicLong OPENED = new AtomicLong();

  static {
    FilePath.register(new SnapshotPath());
  }

  public static String fresh(String path) {
    return "snapshot:" + OPENED.incrementAndGet() + ":" + path;
  }

  @Override
  public String getScheme() {
    return "snapshot";
  }

  @Override
  protected String getPrefix() {
    return name.substring(0, prefixLength(name));
  }

  @Override
  protected FilePath unwrap(String path) {
    return FilePath.get(path.substring(prefixLength(path)));
  }

  private int prefixLength(String path) {
    return path.indexOf(':', getScheme().length() + 1) + 1;
  }

  @Override
  public FileChannel open(String mode) throws IOException {
    return new Channel(SharedFile.open(Path.of(getBase().toString())));
  }

  private static final class Channel extends FileBaseDefault {
    private static final byte[] ZEROS = new byte[8];

    private final SharedFile file;
    private @Nullable FileChecksum checksum;

    Channel(SharedFile file) {
      this.file = file;
    }

    @Override
    public synchronized int read(ByteBuffer into, long position) throws IOException {
      int start = into.arrayOffset() + into.position();
      int read = file.read(into, position);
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
      checksum = checksum == null ? FileChecksum.of(file) : checksum;
      if (checksum == FileChecksum.BROKEN) {
        throw new IOException("It is not as it was saved");
      }
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
      try {
        return file.tryLock(position, size);
      } catch (OverlappingFileLockException heldByThisProcess) {
        return new FileLock(this, position, size, true) {
          @Override
          public boolean isValid() {
            return true;
          }

          @Override
          public void release() {}
        };
      }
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
    protected void implCloseChannel() throws IOException {
      file.close();
    }
  }
}
