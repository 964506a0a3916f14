package dev.rackql.internal.engine.model;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.tiles.TileSet;
import org.jspecify.annotations.Nullable;

/** The words, leave values and board model that a player uses. Any thread may use it. */
public final class Knowledge {
  private final Dawg lexicon;
  private final Leaves leaves;
  private final BoardModel model;
  private @Nullable LetterHabits habits;

  public Knowledge(Dawg lexicon, Leaves leaves, BoardModel model) {
    this.lexicon = lexicon;
    this.leaves = leaves;
    this.model = model;
  }

  public Dawg lexicon() {
    return lexicon;
  }

  public Leaves leaves() {
    return leaves;
  }

  public BoardModel model() {
    return model;
  }

  public Features features(Layout layout, TileSet tiles) {
    return new Features(habits(tiles), layout, leaves);
  }

  /** They are made on first use, as they take a walk through the whole lexicon. */
  private synchronized LetterHabits habits(TileSet tiles) {
    if (habits == null) {
      habits = new LetterHabits(tiles, lexicon);
    }
    return habits;
  }
}
