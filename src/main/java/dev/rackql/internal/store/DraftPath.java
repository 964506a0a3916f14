package dev.rackql.internal.store;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/**
 * The H2 path {@code draft:/some/file}: a copy that is being written. H2 makes further files as it
 * compacts one, and these are private too.
 */
public final class DraftPath extends FilePathWrapper {
  static {
    FilePath.register(new DraftPath());
  }

  static String of(String path) {
    return "draft:" + path;
  }

  @Override
  public String getScheme() {
    return "draft";
  }

  @Override
  public FileChannel open(String mode) throws IOException {
    Privacy.ensureFile(Path.of(getBase().toString()));
    return Disk.patiently(() -> super.open(mode));
  }
}
