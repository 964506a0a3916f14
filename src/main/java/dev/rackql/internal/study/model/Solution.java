package dev.rackql.internal.study.model;

import static dev.rackql.internal.store.schema.tables.Puzzles.PUZZLES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32C;

/**
 * The words that answer a question, in alphabetical order. They come from the word graph and not
 * from SQL, because a change to a lexicon needs them for every card at once. A position has one
 * answer, its best move.
 *
 * @param exists false if the lexicon has no word with the alphagram, or lacks the word to hook
 */
public record Solution(boolean exists, List<String> words) {
  /** The {@link #checksum} of a solution that does not exist. No other solution has it. */
  public static final int NONE = 0;

  public static Solution of(Question question, WordTable lexicon) {
    if (question.kind() == Kind.POSITION) {
      return bestMove(question, lexicon);
    }
    TileSet tiles = lexicon.tiles();
    byte[] letters = question.kind().letters(tiles, question.text());
    if (letters == null
        || letters.length == 0
        || !question.text().equals(question.kind().question(tiles, question.text()))) {
      return new Solution(false, List.of());
    }
    return question.kind() == Kind.ANAGRAMS
        ? anagrams(letters, tiles, lexicon.dawg())
        : hooks(letters, tiles, lexicon.dawg());
  }

  private static Solution bestMove(Question question, WordTable lexicon) {
    List<String> best =
        lexicon
            .publicSql()
            .select(PUZZLES.BEST)
            .from(PUZZLES)
            .where(
                PUZZLES.LEXICON.eq(lexicon.lexicon().name()), PUZZLES.QUESTION.eq(question.text()))
            .and(PUZZLES.BEST.isNotNull())
            .fetch(PUZZLES.BEST);
    return new Solution(!best.isEmpty(), best);
  }

  private static Solution anagrams(byte[] letters, TileSet tiles, Dawg dawg) {
    List<String> words = new ArrayList<>();
    dawg.forEachFitting(
        Rack.of(tiles, letters).counts(),
        0,
        (word, length, rank) ->
            length < letters.length || words.add(tiles.text(Arrays.copyOf(word, length))));
    return new Solution(!words.isEmpty(), words.stream().sorted().toList());
  }

  private static Solution hooks(byte[] word, TileSet tiles, Dawg dawg) {
    if (!dawg.contains(word)) {
      return new Solution(false, List.of());
    }
    byte[] both = new byte[word.length + 2];
    System.arraycopy(word, 0, both, 1, word.length);
    Set<String> words = new TreeSet<>();
    for (int hook = 0; hook < tiles.size(); hook++) {
      both[0] = (byte) hook;
      both[both.length - 1] = (byte) hook;
      for (int from = 0; from <= 1; from++) {
        if (dawg.rank(both, from, from + word.length + 1) != Dawg.NONE) {
          words.add(tiles.text(Arrays.copyOfRange(both, from, from + word.length + 1)));
        }
      }
    }
    return new Solution(true, List.copyOf(words));
  }

  /**
   * Tells whether a card has changed since it was answered. It is stored, so it must not change.
   */
  public int checksum() {
    var sum = new CRC32C();
    // It is of the tiles, so a final sigma counts as any other.
    sum.update(String.join(" ", words).replace('ς', 'σ').getBytes(UTF_8));
    return exists ? (int) sum.getValue() | 1 : NONE;
  }
}
