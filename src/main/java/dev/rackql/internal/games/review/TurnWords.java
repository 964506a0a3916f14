package dev.rackql.internal.games.review;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words that a turn found or missed, spelt as in the word table.
 *
 * @param foundBingo whether the move was a bingo whose words are all valid
 * @param missedBingos the bingos that could have been played, the best first
 * @param phonies the words that the move formed and the lexicon lacks
 * @param phonyAnagrams the valid words that have the same tiles as those phonies
 */
public record TurnWords(
    boolean foundBingo,
    List<String> missedBingos,
    List<String> phonies,
    List<String> phonyAnagrams) {
  static final TurnWords NONE = new TurnWords(false, List.of(), List.of(), List.of());

  /** {@code legal} holds every legal move, and is empty if the rack is not known. */
  static TurnWords of(
      Board board, @Nullable Move move, boolean withdrawn, List<Candidate> legal, Dawg lexicon) {
    TileSet tiles = board.tileSet();
    List<byte[]> phonies =
        move == null || !move.isPlay()
            ? List.of()
            : Rules.wordsFormed(board, move.play()).stream()
                .filter(word -> !lexicon.contains(word))
                .toList();
    boolean found = move != null && move.isBingo() && phonies.isEmpty() && !withdrawn;
    return new TurnWords(
        found,
        legal.stream()
            .map(Candidate::move)
            .filter(each -> !found && each.isBingo())
            .map(each -> MoveText.mainWord(board, each))
            .distinct()
            .toList(),
        phonies.stream().map(tiles::text).distinct().toList(),
        phonies.stream()
            .flatMap(word -> anagrams(word, tiles, lexicon).stream())
            .distinct()
            .toList());
  }

  private static List<String> anagrams(byte[] phony, TileSet tiles, Dawg lexicon) {
    List<String> words = new ArrayList<>();
    lexicon.forEachFitting(
        Arrays.copyOf(Rack.of(tiles, phony).counts(), tiles.size()),
        0,
        (word, length, rank) ->
            length < phony.length || words.add(tiles.text(Arrays.copyOf(word, length))));
    return words;
  }

  /** Returns the words as they would be if every word of the play were valid. */
  TurnWords withoutPhonies(boolean isBingo) {
    return new TurnWords(isBingo, isBingo ? List.of() : missedBingos, List.of(), List.of());
  }

  /** Leaves the doubtful words out of those to learn. */
  TurnWords without(Set<String> doubtful) {
    UnaryOperator<List<String>> sure =
        all -> all.stream().filter(word -> !doubtful.contains(word)).toList();
    return new TurnWords(foundBingo, sure.apply(missedBingos), phonies, sure.apply(phonyAnagrams));
  }

  /** Returns the words that the player should learn. */
  public List<String> missed() {
    return Stream.concat(missedBingos.stream(), phonyAnagrams.stream()).distinct().toList();
  }
}
