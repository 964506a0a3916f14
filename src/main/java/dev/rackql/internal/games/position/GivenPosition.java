package dev.rackql.internal.games.position;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Replay;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A position as a user gives it.
 *
 * @param text a CGP line, a GCG game or a grid; null for an empty board
 * @param turn in a game, the event to stop before; null for the end of the game
 */
public record GivenPosition(
    @Nullable String text, @Nullable String rack, @Nullable Integer turn, EquipmentSpec spec)
    implements Serializable {
  public static GivenPosition of(String text) {
    return new GivenPosition(text, null, null, EquipmentSpec.USUAL);
  }

  /** Returns the whole game, if the text is one. Its tiles need not be the lexicon's. */
  public Optional<Replay> game(Finder finder) {
    return Optional.ofNullable(text)
        .filter(Positions::isGame)
        .map(new Positions(finder, spec)::replay);
  }

  /** Returns the lexicon to answer with, which may be the one that the text names. */
  public Finder lexicon(Finder usual) {
    return usual.orNamed(Positions.lexiconNamedIn(text));
  }

  public Position read(Finder finder) {
    return new Positions(finder, spec).read(text, rack, turn);
  }
}
