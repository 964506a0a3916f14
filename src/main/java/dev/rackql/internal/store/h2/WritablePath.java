package dev.rackql.internal.store.h2;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.SpaceReclaimer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;
import org.jspecify.annotations.Nullable;

/**
 * An H2 file system in which {@code writable:/some/file} is a copy that is being written. On a full
 * disk it frees space and goes on. The files that H2 makes while compacting are private too.
 */
public final class WritablePath extends FilePathWrapper {
  static final String SCHEME = "writable";

  /** Keyed by the copy's name, because H2 creates each instance from a name alone. */
  private static final Map<String, SpaceReclaimer> RECLAIMERS = new ConcurrentHashMap<>();

  static {
    FilePath.register(new WritablePath());
  }

  /** Registers a copy, and returns the path to give to H2. */
  public static String open(String path, SpaceReclaimer reclaimer) {
    RECLAIMERS.put(nameOf(path), reclaimer);
    return SCHEME + ":" + path;
  }

  public static void close(String path) {
    RECLAIMERS.remove(nameOf(path));
  }

  /** A copy's file name is unique, whichever way H2 spells its folder. */
  private static String nameOf(String path) {
    return String.valueOf(Path.of(path).getFileName())
        .replaceFirst("\\.mv\\.db(\\.\\w+File)?$", "");
  }

  @Override
  public String getScheme() {
    return SCHEME;
  }

  @Override
  public FileChannel open(String mode) throws IOException {
    Path file = Path.of(getBase().toString());
    Path folder = file.resolveSibling(".");
    SpaceReclaimer reclaimer =
        RECLAIMERS.getOrDefault(nameOf(file.toString()), SpaceReclaimer.NONE);
    reclaimer.retryWhenFull(folder, 0, () -> Privacy.ensureFile(file));
    return new Channel(Disk.retrying(() -> super.open(mode)), folder, reclaimer);
  }

  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Each call names its position.
  private static final class Channel extends FileBaseDefault {
    private final FileChannel file;
    private final Path folder;
    private final SpaceReclaimer reclaimer;

    Channel(FileChannel file, Path folder, SpaceReclaimer reclaimer) {
      this.file = file;
      this.folder = folder;
      this.reclaimer = reclaimer;
    }

    @Override
    public int write(ByteBuffer from, long position) throws IOException {
      return reclaimer.retryWhenFull(folder, from.remaining(), () -> file.write(from, position));
    }

    @Override
    public int read(ByteBuffer into, long position) throws IOException {
      return file.read(into, position);
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public void force(boolean metaData) throws IOException {
      file.force(metaData);
    }

    @Override
    public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
      return file.tryLock(position, size, shared);
    }

    @Override
    protected void implTruncate(long size) throws IOException {
      file.truncate(size);
    }

    @Override
    protected void implCloseChannel() throws IOException {
      file.close();
    }
  }
}
