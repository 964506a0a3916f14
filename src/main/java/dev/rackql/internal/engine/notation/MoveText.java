package dev.rackql.internal.engine.notation;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Moves as people write them: {@code 8D WOrD}, on the board as it was before the move. */
public final class MoveText {
  private MoveText() {}

  public static String square(Board board, Move move) {
    if (move.isPlay()) {
      return board.layout().square(Plays.start(move.play())).toString();
    }
    return move.isExchange() ? "exchange" : "pass";
  }

  /** A play's whole main word, or the tiles that an exchange puts back. */
  public static String word(Board board, Move move) {
    if (!move.isPlay()) {
      return move.tiles().toUpperCase();
    }
    var text = new StringBuilder();
    for (byte tile : board.word(move.play())) {
      text.append(TileText.plain(board.tileSet(), tile));
    }
    return text.toString();
  }

  public static String of(Board board, Move move) {
    return (square(board, move) + " " + word(board, move)).strip();
  }

  /** Writes moves that follow one another, each with its score. */
  public static String line(Board start, List<Move> moves) {
    Board board = start.copy();
    var line = new StringJoiner(", ");
    for (Move move : moves) {
      line.add(of(board, move) + (move.isPlay() ? " " + move.score() : ""));
      board.place(move.play());
    }
    return line.toString();
  }

  /** Writes a move so that {@link #read} gives it back, whatever its blanks and digraphs. */
  public static String spelt(Board board, Move move) {
    return move.isPlay() ? square(board, move) + " " + dotted(board, move.play()) : of(board, move);
  }

  /** Reads a move like {@link #parse}, except that every small letter is a blank. */
  public static Move read(Board board, String text) {
    String[] parts = text.strip().split("\\s+", 2);
    return parts.length == 2 && Square.isSquare(parts[0])
        ? Move.of(board, play(board, parts[0], parts[1]))
        : parse(board, Rack.of(board.tileSet()), text);
  }

  /** The word as GCG writes it, with a dot for each tile that is on the board already. */
  static String dotted(Board board, long play) {
    byte[] word = board.word(play);
    return IntStream.range(0, word.length)
        .mapToObj(
            i ->
                board.hasTile(Plays.start(play) + i)
                    ? "."
                    : TileText.symbol(board.tileSet(), word[i]))
        .collect(joining());
  }

  /** Reads a recorded play, in which case is exact. Parentheses around board tiles are ignored. */
  public static long play(Board board, String square, String word) {
    List<String> parts = TileText.split(word.replaceAll("[()]", ""));
    byte[] tiles = new byte[parts.size()];
    for (int i = 0; i < tiles.length; i++) {
      String part = parts.get(i);
      tiles[i] = (byte) (part.equals(".") ? Board.EMPTY : TileText.parse(board.tileSet(), part));
    }
    return Rules.lay(board, Square.parse(square), tiles);
  }

  /**
   * A move as a player types it: {@code 8D WORD}, {@code exchange QV} or {@code pass}. In a word of
   * mixed case the small letters are blanks; else a blank stands in where the rack lacks the
   * letter.
   */
  public static Move parse(Board board, Rack rack, String typed) {
    String[] parts = typed.strip().split("\\s+", 2);
    String verb = parts[0].toLowerCase(Locale.ROOT);
    if (verb.matches("pass|-") && parts.length == 1) {
      return Move.pass(board.tileSet());
    }
    if (verb.matches("exchange|exch|ex|swap|-.+")) {
      int skipped = verb.startsWith("-") ? 1 : parts[0].length();
      Rack tiles = Rack.parse(board.tileSet(), typed.strip().substring(skipped).strip());
      if (tiles.isEmpty()) {
        throw new BadInputException("Name the tiles to put back, as in 'exchange QV'.");
      }
      return Move.exchange(tiles);
    }
    if (parts.length < 2 || !Square.isSquare(parts[0])) {
      throw new BadInputException(
          "Give a square and a word: 8D WORD runs across, and D8 WORD down.");
    }
    String word = parts[1];
    boolean oneCase = isOneCase(word);
    long play = play(board, parts[0], asRecorded(board.tileSet(), word));
    int[] left = rack.counts();
    int blank = board.tileSet().blank();
    for (int nth = 0; oneCase && nth < Plays.count(play); nth++) {
      if (left[Plays.letter(Plays.tile(play, nth))]-- <= 0 && left[blank]-- > 0) {
        play = Plays.withBlank(play, nth);
      }
    }
    return Move.of(board, play);
  }

  private static boolean isOneCase(String word) {
    return word.chars().noneMatch(Character::isLowerCase)
        || word.chars().noneMatch(Character::isUpperCase);
  }

  /** A typed word as a record would have it. In one case throughout, it has no blank. */
  static String asRecorded(TileSet tiles, String word) {
    if (!isOneCase(word)) {
      return word;
    }
    byte[] spelt = tiles.trySpell(word);
    return tiles.upper(spelt != null ? tiles.symbols(spelt) : word);
  }

  /** The main word of a play, as the word table spells it. */
  public static String mainWord(Board board, Move play) {
    return board.tileSet().text(Board.letters(board.word(play.play())));
  }
}
