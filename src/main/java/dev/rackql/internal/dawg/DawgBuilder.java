package dev.rackql.internal.dawg;

import dev.rackql.internal.Limits;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Builds the minimal graph from sorted words in one pass (Daciuk, Mihov, Watson and Watson, 2000).
 *
 * <p>Invariant: only the states along the last word are open. Every other state is written,
 * children before parents, and no two written states have the same edges.
 */
public final class DawgBuilder {
  private final Map<LongBuffer, Integer> written = new HashMap<>();
  private final long[][] open = new long[Limits.WORD_TILES + 2][Long.SIZE];
  private final int[] openSize = new int[open.length];

  /** Edge 0 is unused, so that a target of 0 can mean a state with no edges. */
  private long[] edges = new long[1024];

  private int size = 1;
  private byte[] previous = {};

  private DawgBuilder() {}

  /** Takes distinct, non-empty words in the order of {@link Arrays#compare(byte[], byte[])}. */
  public static Dawg build(Iterable<byte[]> words) {
    var builder = new DawgBuilder();
    words.forEach(builder::add);
    builder.closeTo(0);
    int start = builder.write(0);
    return new Dawg(Arrays.copyOf(builder.edges, builder.size), start);
  }

  private void add(byte[] word) {
    if (Arrays.compare(previous, word) >= 0) {
      throw new IllegalArgumentException("Words must be sorted and distinct");
    }
    int shared = Arrays.mismatch(previous, word);
    closeTo(shared);
    for (int depth = shared; depth < word.length; depth++) {
      open[depth][openSize[depth]++] = Edge.of(word[depth], depth == word.length - 1);
    }
    previous = word;
  }

  private void closeTo(int shared) {
    for (int depth = previous.length; depth > shared; depth--) {
      open[depth - 1][openSize[depth - 1] - 1] |= Edge.leadingTo(write(depth));
    }
  }

  /** Writes an open state's edges unless they are there already, and tells where they start. */
  private int write(int depth) {
    int count = openSize[depth];
    openSize[depth] = 0;
    if (count == 0) {
      return 0;
    }
    long[] state = Arrays.copyOf(open[depth], count);
    state[count - 1] |= Edge.LAST;
    Integer known = written.putIfAbsent(LongBuffer.wrap(state), size);
    if (known != null) {
      return known;
    }
    if (size + count > edges.length) {
      edges = Arrays.copyOf(edges, 2 * edges.length);
    }
    System.arraycopy(state, 0, edges, size, count);
    size += count;
    return size - count;
  }
}
