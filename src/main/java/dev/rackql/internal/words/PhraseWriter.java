package dev.rackql.internal.words;

import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a row of each set of words, with the words in alphabetical order. */
final class PhraseWriter implements Phrases.SetWriter {
  private final RowSink sink;
  private final int requiredCount;

  /**
   * Each word's rank in alphabetical order. The search's words come first, and then the required
   * ones.
   */
  private final int[] places;

  private final String[] byPlace;
  private final int[] phrase = new int[PackedTiles.MOST];
  private final StringBuilder text = new StringBuilder();
  private boolean hasUnflushedRows;

  PhraseWriter(TileSet tiles, List<byte[]> words, List<byte[]> required, RowSink sink) {
    this.sink = sink;
    this.requiredCount = required.size();
    List<byte[]> all = Stream.concat(words.stream(), required.stream()).toList();
    List<Integer> sorted =
        IntStream.range(0, all.size())
            .boxed()
            .sorted(Comparator.comparing(all::get, Arrays::compare))
            .toList();
    places = new int[all.size()];
    byPlace = new String[all.size()];
    for (int place = 0; place < all.size(); place++) {
      places[sorted.get(place)] = place;
      byPlace[place] = tiles.text(all.get(sorted.get(place)));
    }
  }

  @Override
  public void write(int[] set, int size) {
    for (int i = 0; i < size; i++) {
      phrase[i] = places[set[i]];
    }
    System.arraycopy(places, places.length - requiredCount, phrase, size, requiredCount);
    int words = size + requiredCount;
    Arrays.sort(phrase, 0, words);
    text.setLength(0);
    for (int i = 0; i < words; i++) {
      text.append(i == 0 ? "" : " ").append(byPlace[phrase[i]]);
    }
    sink.row(text.toString(), words);
    hasUnflushedRows = true;
  }

  /** A table that is flushed before its first row cannot tell how wide its columns are. */
  @Override
  public void flush() {
    if (hasUnflushedRows) {
      sink.flush();
    }
    hasUnflushedRows = false;
  }
}
