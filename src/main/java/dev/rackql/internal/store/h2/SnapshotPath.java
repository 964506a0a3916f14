package dev.rackql.internal.store.h2;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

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
    return SnapshotChannel.open(Path.of(getBase().toString()));
  }
}
