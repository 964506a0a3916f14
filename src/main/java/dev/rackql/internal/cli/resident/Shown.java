package dev.rackql.internal.cli.resident;

import java.util.zip.CRC32C;

/** Sums up what a command has printed so far, on both of its streams. */
final class Shown {
  private final CRC32C checksum = new CRC32C();
  private long bytes;

  void add(byte[] printed, int from, int length) {
    checksum.update(printed, from, length);
    bytes += length;
  }

  long bytes() {
    return bytes;
  }

  /** The sum as one word, which the launcher keeps in case the resident ends. */
  String mark() {
    return bytes + ":" + checksum.getValue();
  }

  static long bytesIn(String mark) {
    return Long.parseLong(mark.substring(0, mark.indexOf(':')));
  }
}
