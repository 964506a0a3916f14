package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Every legal play the plain way: try each word at each square. It shares no code with the
 * generator.
 */
public final class BruteForce {
  private static final Map<Character, Integer> LETTER_FACTORS = Map.of('d', 2, 't', 3, 'q', 4);
  private static final Map<Character, Integer> WORD_FACTORS = Map.of('D', 2, 'T', 3, 'Q', 4);

  private final TileSet set;
  private final List<byte[]> words;
  private final Set<ByteBuffer> valid = new HashSet<>();

  public BruteForce(WordList list) {
    set = list.tiles();
    words = list.spellings();
    words.forEach(word -> valid.add(ByteBuffer.wrap(word)));
  }

  /** A new tile. */
  public record Laid(int row, int column, int tile) {}

  public static Set<Laid> laid(Board board, long play) {
    Board after = board.copy();
    after.place(play);
    Set<Laid> laid = new HashSet<>();
    for (int row = 0; row < board.layout().rows(); row++) {
      for (int column = 0; column < board.layout().columns(); column++) {
        if (after.tile(row, column) != board.tile(row, column)) {
          laid.add(new Laid(row, column, after.tile(row, column)));
        }
      }
    }
    return laid;
  }

  /** Each play's tiles, and its score. */
  public Map<Set<Laid>, Integer> plays(Board board, Rack rack) {
    Map<Set<Laid>, Integer> plays = new HashMap<>();
    Layout layout = board.layout();
    for (int down = 0; down < (board.isEmpty() && layout.isSymmetric() ? 1 : 2); down++) {
      for (int lane = 0; lane < (down == 1 ? layout.columns() : layout.rows()); lane++) {
        int length = down == 1 ? layout.rows() : layout.columns();
        int[] supply = rack.counts();
        for (int i = 0; i < length; i++) {
          int tile = down == 1 ? board.tile(i, lane) : board.tile(lane, i);
          if (tile != Board.EMPTY) {
            supply[Plays.letter(tile)]++;
          }
        }
        for (byte[] word : words) {
          for (int start = 0;
              start + word.length <= length
                  && word.length > 1
                  && (start > 0 || isSupplied(word, supply));
              start++) {
            spell(
                board,
                word,
                0,
                down == 1 ? start : lane,
                down == 1 ? lane : start,
                down,
                rack.counts(),
                new ArrayList<>(),
                plays);
          }
        }
      }
    }
    return plays;
  }

  private boolean isSupplied(byte[] word, int[] supply) {
    int lacking = 0;
    for (byte letter : word) {
      lacking += supply[letter]-- <= 0 ? 1 : 0;
    }
    for (byte letter : word) {
      supply[letter]++;
    }
    return lacking <= supply[set.blank()];
  }

  private void spell(
      Board board,
      byte[] word,
      int at,
      int row,
      int column,
      int down,
      int[] rack,
      List<Laid> laid,
      Map<Set<Laid>, Integer> plays) {
    if (at == word.length) {
      if (!laid.isEmpty()) {
        judge(board, laid, down).ifPresent(score -> plays.put(Set.copyOf(laid), score));
      }
    } else if (board.tile(row, column) != Board.EMPTY) {
      if (Plays.letter(board.tile(row, column)) == word[at]) {
        spell(board, word, at + 1, row + down, column + 1 - down, down, rack, laid, plays);
      }
    } else {
      for (int from : new int[] {word[at], set.blank()}) {
        if (rack[from]-- > 0) {
          laid.add(new Laid(row, column, from == word[at] ? from : word[at] | Plays.BLANK));
          spell(board, word, at + 1, row + down, column + 1 - down, down, rack, laid, plays);
          laid.remove(laid.size() - 1);
        }
        rack[from]++;
      }
    }
  }

  private OptionalInt judge(Board board, List<Laid> laid, int down) {
    Layout layout = board.layout();
    int score = laid.size() == 7 ? layout.bonus() : 0;
    boolean joined =
        board.isEmpty()
            && laid.stream()
                .anyMatch(
                    tile ->
                        tile.row() == layout.start().row()
                            && tile.column() == layout.start().column());
    for (int i = -1; i < laid.size(); i++) {
      List<Laid> word = wordThrough(board, laid, laid.get(Math.max(0, i)), i < 0 ? down : 1 - down);
      byte[] letters = new byte[word.size()];
      int sum = 0;
      int factor = 1;
      for (int j = 0; j < letters.length; j++) {
        Laid tile = word.get(j);
        char premium = laid.contains(tile) ? layout.premium(tile.row(), tile.column()) : '.';
        joined |= !laid.contains(tile);
        letters[j] = (byte) Plays.letter(tile.tile());
        sum +=
            (Plays.isBlank(tile.tile()) ? 0 : set.value(letters[j]))
                * LETTER_FACTORS.getOrDefault(premium, 1);
        factor *= WORD_FACTORS.getOrDefault(premium, 1);
      }
      if (letters.length > 1 && !valid.contains(ByteBuffer.wrap(letters))) {
        return OptionalInt.empty();
      }
      score += letters.length > 1 ? sum * factor : 0;
    }
    return joined ? OptionalInt.of(score) : OptionalInt.empty();
  }

  private static List<Laid> wordThrough(Board board, List<Laid> laid, Laid tile, int down) {
    Laid first = tile;
    for (Laid before = tile;
        before != null;
        before = at(board, laid, before.row() - down, before.column() - 1 + down)) {
      first = before;
    }
    List<Laid> word = new ArrayList<>();
    for (Laid next = first;
        next != null;
        next = at(board, laid, next.row() + down, next.column() + 1 - down)) {
      word.add(next);
    }
    return word;
  }

  private static Laid at(Board board, List<Laid> laid, int row, int column) {
    if (row < 0
        || column < 0
        || row >= board.layout().rows()
        || column >= board.layout().columns()) {
      return null;
    }
    for (Laid tile : laid) {
      if (tile.row() == row && tile.column() == column) {
        return tile;
      }
    }
    return board.tile(row, column) == Board.EMPTY
        ? null
        : new Laid(row, column, board.tile(row, column));
  }
}
