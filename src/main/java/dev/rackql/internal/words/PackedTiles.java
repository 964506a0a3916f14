package dev.rackql.internal.words;

import dev.rackql.internal.tiles.Rack;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some of a phrase's tiles in one long, so that taking a word from them is a subtraction. Each
 * letter has a field just wide enough for its count in the phrase.
 */
final class PackedTiles {
  /**
   * A field never has more bits than its letter has tiles, so a phrase of this many tiles always
   * fits.
   */
  static final int MOST = 63;

  private final int[] shifts;
  private final long[] fieldOfBit = new long[Long.SIZE];

  /**
   * The bit just above each field. A subtraction borrows from it if the field's count is too small.
   */
  private long borrows;

  /** The letters that the fewest of the words have get the lowest fields. */
  PackedTiles(Rack phrase, List<byte[]> words) {
    shifts = new int[phrase.tileSet().size()];
    int[] uses = new int[shifts.length];
    for (byte[] word : words) {
      for (byte letter : word) {
        uses[letter]++;
      }
    }
    int next = 0;
    for (int letter :
        IntStream.range(0, shifts.length)
            .filter(each -> phrase.count(each) > 0)
            .boxed()
            .sorted(Comparator.comparingInt(each -> uses[each]))
            .toList()) {
      int width = Integer.SIZE - Integer.numberOfLeadingZeros(phrase.count(letter));
      shifts[letter] = next;
      Arrays.fill(fieldOfBit, next, next + width, ((1L << width) - 1) << next);
      next += width;
      borrows |= 1L << next;
    }
  }

  /** The phrase must have all of the letters. */
  long of(byte[] letters) {
    long packed = 0;
    for (byte letter : letters) {
      packed += 1L << shifts[letter];
    }
    return packed;
  }

  int oneIfContains(long tiles, long word) {
    long borrowed = (tiles ^ word ^ (tiles - word)) & borrows;
    return (int) (((borrowed >>> 1) - 1) >>> (Long.SIZE - 1));
  }

  /** The field of the letter that is hardest to use. */
  long rarest(long tiles) {
    return fieldOfBit[Long.numberOfTrailingZeros(tiles)];
  }
}
