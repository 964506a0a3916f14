package dev.rackql.internal.disk;

import java.io.IOException;
import java.nio.file.Path;

/** Something that can give up disk space, so that a write need not fail for want of it. */
public interface SpaceReclaimer {
  SpaceReclaimer NONE = bytes -> false;

  /** File systems refuse a write a little before they are full. */
  long MARGIN = 1 << 20;

  /** Frees some space, unless all that it has would not make room for so many bytes. */
  boolean free(long bytes);

  /**
   * Does work that adds up to so many bytes to a folder, again and again while freeing may help.
   */
  default <T> T retryWhenFull(Path folder, long bytes, Disk.Work<T> work) throws IOException {
    while (true) {
      try {
        return work.run();
      } catch (IOException e) {
        // The system words its errors in the user's language, so the figure counts too.
        boolean isFull =
            String.valueOf(e.getMessage()).matches("(?is).*(no space|quota exceeded).*")
                || folder.toFile().getUsableSpace() < bytes + MARGIN;
        if (!isFull || !free(bytes)) {
          throw e;
        }
      }
    }
  }
}
