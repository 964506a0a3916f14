package dev.rackql.internal.engine.board;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;

/** Checks plays against the rules. Each check that fails says what the play does wrong. */
public final class Rules {
  private Rules() {}

  /**
   * The play that spells a word from a square. {@link Board#EMPTY} in the word, or the letter that
   * is there, runs through a tile on the board. Tiles that touch either end become part of the
   * word.
   */
  public static long lay(Board board, Square square, byte[] word) {
    Layout layout = board.layout();
    if (!layout.contains(square)) {
      throw new BadInputException("The board has no square " + square.place() + ".");
    }
    int first = layout.index(square);
    int placed = first;
    long tiles = Plays.PASS;
    for (int i = 0; i < word.length; i++) {
      int index = first + i;
      if (!layout.isOnBoard(index)) {
        throw new BadInputException("The word runs off the board.");
      }
      if (board.hasTile(index)) {
        if (word[i] != Board.EMPTY && Plays.letter(word[i]) != Plays.letter(board.tile(index))) {
          throw BadInputException.of(
              "%s holds %s, not %s.",
              layout.square(index).place(), upper(board, board.tile(index)), upper(board, word[i]));
        }
      } else if (word[i] == Board.EMPTY) {
        throw new BadInputException(
            "There is no tile on " + layout.square(index).place() + " to play through.");
      } else if (Plays.count(tiles) == TileSet.RACK_SIZE) {
        throw new BadInputException("The play takes more than " + TileSet.RACK_SIZE + " tiles.");
      } else {
        tiles = Plays.append(tiles, word[i]);
        placed = index;
      }
    }
    if (Plays.count(tiles) == 0) {
      throw new BadInputException("The play puts down no tile.");
    }
    // A lone tile's word may run the other way.
    boolean alone =
        board.runEnd(placed + 1) - board.runStart(placed) == 1 && Plays.count(tiles) == 1;
    return Plays.at(
        board.runStart(alone && board.hasCrossWord(placed) ? layout.mirror(placed) : first), tiles);
  }

  private static String upper(Board board, int tile) {
    return board.tileSet().upper(board.tileSet().symbol(Plays.letter(tile)));
  }

  /** Refuses a play that is not from the rack, is not connected, or forms a phony. */
  public static void check(Board board, long play, Rack rack, Dawg lexicon) {
    checkRack(Plays.tiles(board.tileSet(), play), rack);
    checkPlace(board, play);
    checkWords(board, play, lexicon);
  }

  public static void checkWords(Board board, long play, Dawg lexicon) {
    List<String> phonies = phonies(board, play, lexicon);
    if (!phonies.isEmpty()) {
      throw BadInputException.of(
          "%s%s not in the lexicon.",
          String.join(" and ", phonies), phonies.size() == 1 ? " is" : " are");
    }
  }

  /** The words that a play forms and the lexicon lacks, in capitals. */
  public static List<String> phonies(Board board, long play, Dawg lexicon) {
    return wordsFormed(board, play).stream()
        .filter(word -> !lexicon.contains(word))
        .map(board.tileSet()::capitals)
        .toList();
  }

  public static void checkRack(Rack tiles, Rack rack) {
    Rack lacking = tiles.minus(rack);
    if (lacking.blanks() > 0) {
      throw new BadInputException(
          "The rack has too few blanks. A small letter stands for a blank, so write the others in"
              + " capitals.");
    }
    if (!lacking.isEmpty()) {
      throw new BadInputException("The rack lacks " + lacking.toUpperCase() + ".");
    }
  }

  public static void checkPlace(Board board, long play) {
    List<byte[]> words = wordsFormed(board, play);
    if (board.isEmpty()) {
      Layout layout = board.layout();
      int offset = layout.startIndex(layout.isAcross(Plays.start(play))) - Plays.start(play);
      if (offset < 0 || offset >= Plays.count(play)) {
        throw new BadInputException("The first play must cover " + layout.start().place() + ".");
      }
      if (Plays.count(play) < 2) {
        throw new BadInputException("The first play needs at least two tiles.");
      }
    } else if (words.size() == 1 && words.get(0).length == Plays.count(play)) {
      throw new BadInputException("The play must touch a tile on the board.");
    }
  }

  /** The letters of the main word, then of each cross-word. */
  public static List<byte[]> wordsFormed(Board board, long play) {
    List<byte[]> words = new ArrayList<>(List.of(Board.letters(board.word(play))));
    int index = Plays.start(play);
    for (int nth = 0; nth < Plays.count(play); nth++, index++) {
      index = board.runEnd(index);
      if (board.hasCrossWord(index)) {
        int start = board.runStart(board.layout().mirror(index));
        long loneTile = Plays.at(start, Plays.append(Plays.PASS, Plays.tile(play, nth)));
        words.add(Board.letters(board.word(loneTile)));
      }
    }
    return words;
  }
}
