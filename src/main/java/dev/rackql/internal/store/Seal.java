package dev.rackql.internal.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * A checksum of a database file, which H2 does not keep: it reads zeros in a page as NULLs.
 *
 * <p>It stands in the padding at the end of H2's first header block, as control characters, which
 * H2 trims. Any other writer wipes it along with the header, so it is never out of date.
 */
enum Seal {
  INTACT,
  BROKEN,
  /** The last writer was release 0.1.0, or H2 alone. */
  ABSENT;

  static final int BLOCK = 4096;

  private static final int DIGITS = 8;
  private static final int DIGIT_ZERO = 0x10;

  /** Seals the file, and has the disk hold all of it. */
  static void put(Path path) throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "rw")) {
      byte[] digits = digits(file);
      file.seek(BLOCK - DIGITS);
      file.write(digits);
      file.getFD().sync();
    }
  }

  static Seal of(Path path) throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      return of(file);
    }
  }

  static Seal of(RandomAccessFile file) throws IOException {
    byte[] found = new byte[DIGITS];
    file.seek(BLOCK - DIGITS);
    file.readFully(found);
    if (Arrays.equals(found, new byte[DIGITS])) {
      return ABSENT;
    }
    return Arrays.equals(found, digits(file)) ? INTACT : BROKEN;
  }

  /** Of all but the two header blocks, which have checksums of their own. */
  private static byte[] digits(RandomAccessFile file) throws IOException {
    var sum = new CRC32C();
    byte[] buffer = new byte[1 << 16];
    file.seek(2 * BLOCK);
    for (int read = file.read(buffer); read > 0; read = file.read(buffer)) {
      sum.update(buffer, 0, read);
    }
    byte[] digits = new byte[DIGITS];
    for (int i = 0; i < DIGITS; i++) {
      digits[i] = (byte) (DIGIT_ZERO + ((sum.getValue() >> (4 * i)) & 0xf));
    }
    return digits;
  }
}
