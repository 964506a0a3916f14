package dev.rackql.internal.engine.equity;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Resources;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.TileSet;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A learnt value for every leave. Immutable. */
public final class LeaveTable implements Leaves {
  private static final byte VERSION = 1;
  private static final List<String> SHIPPED = List.of("english", "crossplay", "wordfeud", "wwf");
  private static final Map<String, LeaveTable> READ = new ConcurrentHashMap<>();

  private final LeaveIndex index;
  private final short[] values;

  public LeaveTable(TileSet tiles, short[] values) {

    this.index = new LeaveIndex(tiles);
    this.values = values;
  }

  @Override
  public void fill(RackSlots rack, int[] out) {
    index.fill(rack, out);
    for (int subset = 0; subset <= rack.all(); subset++) {
      out[subset] = values[out[subset]];
    }
  }

  /** The stored form: a version byte, then two bytes a leave in {@link LeaveIndex}'s order. */
  public byte[] pack() {
    var bytes = ByteBuffer.allocate(1 + 2 * values.length).put(VERSION);
    bytes.asShortBuffer().put(values);
    return bytes.array();
  }

  public static LeaveTable unpack(TileSet tiles, byte[] packed) {
    short[] values = new short[new LeaveIndex(tiles).size()];
    var bytes = ByteBuffer.wrap(packed);
    if (packed.length != 1 + 2 * values.length || bytes.get() != VERSION) {
      throw FailureException.saying(
          "The stored leave values are damaged or from a newer release.[ Run `lexicon train` again,"
              + " and have it replace them.]");
    }
    bytes.asShortBuffer().get(values);
    return new LeaveTable(tiles, values);
  }

  /** The name of the tile set whose values in the jar suit these tiles, if there is one. */
  public static Optional<String> shippedFor(TileSet tiles) {
    return SHIPPED.stream().filter(tiles::is).findFirst();
  }

  /** The values in the jar, read on first use. docs/judgement.md says how they were made. */
  static LeaveTable shipped(String tiles) {
    return READ.computeIfAbsent(
        tiles,
        name ->
            unpack(
                TileSet.builtIn(name), Resources.bytes("leaves/" + name + ".bin").orElseThrow()));
  }
}
