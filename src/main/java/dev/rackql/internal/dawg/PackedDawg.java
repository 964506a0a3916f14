package dev.rackql.internal.dawg;

import dev.rackql.internal.FailureException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The stored form of a graph: a header, then every edge in as few bits as the largest needs. Users'
 * files hold it, so a change to it needs a new version byte and a reader for the old one.
 */
public final class PackedDawg {
  private static final byte VERSION = 1;
  private static final int HEADER_BYTES = 11;

  private PackedDawg() {}

  public static byte[] pack(Dawg dawg) {
    long[] edges = dawg.edges();
    long all = Arrays.stream(edges).reduce(Edge.LAST | Edge.ENDS_WORD, (a, b) -> a | b);
    int lowBits = bitsFor(all & 0xff);
    int width = lowBits + bitsFor(Edge.target(all));
    var out = ByteBuffer.allocate(HEADER_BYTES + (int) (((long) edges.length * width + 7) / 8));
    out.put(VERSION)
        .put((byte) lowBits)
        .put((byte) width)
        .putInt(edges.length)
        .putInt(dawg.start());
    long pending = 0;
    int pendingBits = 0;
    for (long edge : edges) {
      pending |= (((long) Edge.target(edge) << lowBits) | (edge & 0xff)) << pendingBits;
      for (pendingBits += width; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) {
        out.put((byte) pending);
      }
    }
    if (pendingBits > 0) {
      out.put((byte) pending);
    }
    return out.array();
  }

  public static Dawg unpack(byte[] packed) {
    var header = ByteBuffer.wrap(packed);
    if (header.get() != VERSION) {
      throw new FailureException("The stored word graph is damaged or from a newer release.");
    }
    int lowBits = header.get();
    int width = header.get();
    long[] edges = new long[header.getInt()];
    int start = header.getInt();
    long pending = 0;
    int pendingBits = 0;
    int at = HEADER_BYTES;
    for (int i = 0; i < edges.length; i++) {
      for (; pendingBits < width; pendingBits += 8) {
        pending |= (packed[at++] & 0xffL) << pendingBits;
      }
      long bits = pending & ((1L << width) - 1);
      edges[i] = ((bits >>> lowBits) << Edge.TARGET_SHIFT) | (bits & ((1L << lowBits) - 1));
      pending >>>= width;
      pendingBits -= width;
    }
    return new Dawg(edges, start);
  }

  private static int bitsFor(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }
}
