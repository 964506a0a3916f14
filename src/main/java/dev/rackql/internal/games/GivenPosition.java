package dev.rackql.internal.games;

import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.words.Finder;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A position as a user gives it.
 *
 * @param text a CGP line, a GCG game or a grid; null for an empty board
 * @param turn in a game, the event to stop before; null for its end
 * @param board a built-in name or a file; null leaves it to the text and the tile set
 */
public record GivenPosition(
    @Nullable String text, @Nullable String rack, @Nullable Integer turn, @Nullable String board)
    implements Serializable {
  public static GivenPosition of(String text) {
    return new GivenPosition(text, null, null, null);
  }

  public Position read(Finder finder) {
    return new Positions(finder, board).read(text, rack, turn);
  }
}
