package dev.rackql.internal.engine.inference;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists the plays that may have made a word on the board. If it is not known which of its tiles
 * were there before, any choice will do that leaves a connected board of valid words.
 */
final class LastPlays {
  /** A long word can have been played in more ways than are worth building a board for. */
  private static final int MOST_TRIED = 32;

  private final CrossChecks now;
  private final Board board;
  private final Clues.Word word;

  /** A play, and the board before it. */
  record Reading(CrossChecks before, Move move) {}

  private LastPlays(CrossChecks now, Clues.Word word) {
    this.now = now;
    this.board = now.board();
    this.word = word;
  }

  static List<Reading> of(CrossChecks now, Clues.Word word) {
    return new LastPlays(now, word).readings();
  }

  private List<Reading> readings() {
    if (word.perhaps() == 0) {
      return List.of(reading(board.without(word.start(), word.laid()), word.laid()));
    }
    int open = word.perhaps();
    for (int rest = open; rest != 0; rest &= rest - 1) {
      open ^= mayBeNew(Integer.numberOfTrailingZeros(rest)) ? 0 : Integer.lowestOneBit(rest);
    }
    List<Reading> readings = new ArrayList<>();
    int tried = 0;
    // Every subset of the open squares, the fullest first.
    for (int some = open; tried < MOST_TRIED; some = (some - 1) & open) {
      int laid = word.laid() | some;
      if (laid != 0 && Integer.bitCount(laid) <= TileSet.RACK_SIZE && leavesWords(laid)) {
        tried++;
        Board before = board.without(word.start(), laid);
        if (before.strays().isEmpty()) {
          readings.add(reading(before, laid));
        }
      }
      if (some == 0) {
        break;
      }
    }
    return readings;
  }

  /** A tile may be new if its cross-word, without it, breaks into valid words. */
  private boolean mayBeNew(int square) {
    int index = board.layout().mirror(word.start() + square);
    return isWord(board.runStart(index), index) && isWord(index + 1, board.runEnd(index));
  }

  /** Whether the other tiles of the main word are words, or lone tiles of words across it. */
  private boolean leavesWords(int laid) {
    int end = board.runEnd(word.start());
    int from = word.start();
    for (int index = from; index <= end; index++) {
      if (index == end || ((laid >> (index - word.start())) & 1) != 0) {
        if (!isWord(from, index) || (index - from == 1 && !isCrossed(from))) {
          return false;
        }
        from = index + 1;
      }
    }
    return true;
  }

  private boolean isCrossed(int index) {
    int across = board.layout().mirror(index);
    return board.hasTile(across - 1) || board.hasTile(across + 1);
  }

  private boolean isWord(int from, int to) {
    byte[] letters = new byte[to - from];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (byte) Plays.letter(board.tile(from + i));
    }
    return letters.length < 2 || now.dawg().contains(letters);
  }

  private Reading reading(Board before, int laid) {
    long tiles = Plays.PASS;
    for (int rest = laid; rest != 0; rest &= rest - 1) {
      tiles = Plays.append(tiles, board.tile(word.start() + Integer.numberOfTrailingZeros(rest)));
    }
    return new Reading(
        new CrossChecks(before, now.dawg()), Move.of(before, Plays.at(word.start(), tiles)));
  }
}
