package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import java.util.List;

/** The opponent's replies to two moves in a simulation, from the same racks. */
public record Replies(List<Move> toPlayed, List<Move> toRival) {
  public static final Replies NONE = new Replies(List.of(), List.of());
}
