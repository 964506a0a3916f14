package dev.rackql.internal.disk;

import java.io.IOException;
import java.nio.file.Path;

/** Something that can give up disk space, so that a write need not fail for want of it. */
public interface SpaceReclaimer {
  SpaceReclaimer NONE = bytes -> false;

  /** File systems refuse a write a little before they are full. */
  long MARGIN = 1 << 20;

  /** Frees some space and returns true, unless all that it has would still be too little. */
  boolean free(long bytes);

  /** Runs work that adds bytes to a folder. On a full disk, it frees space and tries again. */
  default <T> T retryWhenFull(Path folder, long bytes, Disk.Work<T> work) throws IOException {
    while (true) {
      try {
        return work.run();
      } catch (IOException e) {
        // Java has no type for a full disk, and the text may be translated, so check the space too.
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
