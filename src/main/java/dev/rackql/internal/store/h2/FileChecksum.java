package dev.rackql.internal.store.h2;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.SharedFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The result of testing a database file's checksum. H2 keeps none, and reads zeros as NULLs.
 *
 * <p>We store one in the padding at the end of H2's first header block, as control characters,
 * which H2 trims. Any other writer wipes it along with the header, so it is never out of date.
 */
public enum FileChecksum {
  INTACT,
  BROKEN,
  /** The last writer was release 0.1.0, or H2 alone. */
  ABSENT;

  public static final int BLOCK = 4096;

  private static final int DIGITS = 8;
  private static final int DIGIT_ZERO = 0x10;

  /** Writes the checksum into the file, and syncs the file to disk. */
  public static void put(Path path) throws IOException {
    byte[] digits;
    try (var file = SharedFile.open(path)) {
      digits = digits(file);
    }
    try (var file = Disk.retrying(() -> new RandomAccessFile(path.toFile(), "rw"))) {
      file.seek(BLOCK - DIGITS);
      file.write(digits);
      file.getFD().sync();
    }
  }

  public static FileChecksum of(Path path) throws IOException {
    try (var file = SharedFile.open(path)) {
      return of(file);
    }
  }

  static FileChecksum of(SharedFile file) throws IOException {
    byte[] found = written(file);
    for (byte digit : found) {
      if ((digit & ~0xf) != DIGIT_ZERO) {
        return ABSENT;
      }
    }
    return Arrays.equals(found, digits(file)) ? INTACT : BROKEN;
  }

  /** The stored checksum, untested. It tells one state of a file from another. */
  public static long number(Path path) throws IOException {
    try (var file = SharedFile.open(path)) {
      return ByteBuffer.wrap(written(file)).getLong();
    }
  }

  private static byte[] written(SharedFile file) throws IOException {
    var found = ByteBuffer.allocate(DIGITS);
    file.read(found, BLOCK - DIGITS);
    return found.array();
  }

  /** Sums everything but the two header blocks, which have checksums of their own. */
  private static byte[] digits(SharedFile file) throws IOException {
    var sum = new CRC32C();
    var buffer = ByteBuffer.allocate(1 << 18);
    for (long at = 2 * BLOCK; file.read(buffer.clear(), at) > 0; at += buffer.limit()) {
      sum.update(buffer.flip());
    }
    byte[] digits = new byte[DIGITS];
    for (int i = 0; i < DIGITS; i++) {
      digits[i] = (byte) (DIGIT_ZERO + ((sum.getValue() >> (4 * i)) & 0xf));
    }
    return digits;
  }
}
