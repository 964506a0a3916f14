package dev.rackql.internal.engine.notation;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Messages;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * CGP's operation {@code lm}, the opponent's last move: {@code 8D WO.D}, {@code exchange 4}, {@code
 * pass} or {@code challenge 8D PHONY}. MAGPIE joins the parts with a dot, and writes the last as
 * {@code phony.8D.PHONY}.
 */
final class LastMoveText {
  /** Matches up to a semicolon, or up to MAGPIE's next opcode. The latest move comes first. */
  static final Pattern OPERATION =
      Pattern.compile("(?i)(?<![^\\h;])-?lm(?:\\h+|(?=;|$))((?:-[^\\h;]*)?(?:(?!\\h-[a-z])[^;])*)");

  private LastMoveText() {}

  /** A move that does not fit only causes a warning, since the position is usable without it. */
  static Position apply(Position position, String operations, Messages messages) {
    Matcher operation = OPERATION.matcher(operations);
    if (!operation.find()) {
      return position;
    }
    String move = operation.group(1).strip();
    try {
      return position.with(read(position, move));
    } catch (BadInputException e) {
      messages.warn("the last move %s was passed over. %s", quote(move), e.message());
      return position;
    }
  }

  private static Clues read(Position position, String move) {
    Clues none = Clues.none(position.tileSet());
    String[] parts = move.split("\\h+|\\.", 2);
    String verb = parts[0].toLowerCase(Locale.ROOT);
    String rest = parts.length > 1 ? parts[1].strip() : "";
    if (verb.matches("pass|-")) {
      return none;
    }
    if (verb.matches("exchange|exch|ex|-.+")) {
      String tiles = verb.startsWith("-") ? verb.substring(1) : rest.split("[\\h.]", 2)[0];
      return none.afterExchange(exchanged(position.tileSet(), tiles));
    }
    if (verb.matches("challenge|phony")) {
      return none.afterWithdrawal(phony(position, rest));
    }
    if (!Square.isSquare(parts[0]) || rest.isEmpty()) {
      throw new BadInputException("Write it as in 'lm 8D WORD;', 'lm exchange 4;' or 'lm pass;'.");
    }
    return new Clues(
        none.shown(), word(position.board(), Square.parse(parts[0]), rest.split("\\h", 2)[0]), 0);
  }

  private static int exchanged(TileSet set, String tiles) {
    int count = tiles.matches("\\d{1,3}") ? Integer.parseInt(tiles) : Rack.parse(set, tiles).size();
    if (count < 1 || count > TileSet.RACK_SIZE) {
      throw BadInputException.of("An exchange is of 1 to %s tiles.", TileSet.RACK_SIZE);
    }
    return count;
  }

  private static Rack phony(Position position, String play) {
    String[] parts = play.split("\\h+|\\.", 2);
    if (parts.length < 2) {
      throw new BadInputException("Write it as in 'lm challenge 8D PHONY;'.");
    }
    String word = MoveText.asRecorded(position.tileSet(), parts[1].split("\\h", 2)[0]);
    Rack tiles = Plays.tiles(position.tileSet(), MoveText.play(position.board(), parts[0], word));
    if (!position.unseen().contains(tiles)) {
      throw new BadInputException("Its tiles are not all unseen.");
    }
    return tiles;
  }

  /** Older tiles are dots or in parentheses. If there are neither, any tile may be older. */
  private static Clues.Word word(Board board, Square square, String text) {
    int start = board.layout().contains(square) ? board.layout().index(square) : 0;
    int length = board.runEnd(start) - start;
    int old = 0;
    int read = 0;
    boolean inside = false;
    boolean fits = length > 1 && !board.hasTile(start - 1);
    List<String> parts = TileText.split(text);
    for (int i = 0; fits && i < parts.size(); i++) {
      String part = parts.get(i);
      if (part.equals("(") || part.equals(")")) {
        inside = part.equals("(");
      } else if (read == length) {
        // MAGPIE may go on with the rack.
        fits = part.equals(".");
        break;
      } else {
        old |= inside || part.equals(".") ? 1 << read : 0;
        fits = part.equals(".") || shows(board, start + read, part);
        read++;
      }
    }
    int others = ((1 << length) - 1) & ~old;
    if (!fits || read < length || others == 0) {
      throw new BadInputException("That word does not lie there.");
    }
    if (old != 0 && Integer.bitCount(others) > TileSet.RACK_SIZE) {
      throw new BadInputException("It has more tiles than a rack.");
    }
    return old == 0 ? new Clues.Word(start, 0, others) : new Clues.Word(start, others, 0);
  }

  private static boolean shows(Board board, int index, String tile) {
    return Plays.letter(TileText.parse(board.tileSet(), tile)) == Plays.letter(board.tile(index));
  }
}
