package dev.rackql.internal.games.play;

import static dev.rackql.internal.store.schema.tables.Leaves.LEAVES;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.equity.LeaveTable;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.store.lexicon.Training;
import dev.rackql.internal.store.lexicon.WordTable;

/** One of the things that training learns for a lexicon. */
public enum TrainingPart {
  LEAVES("leave values"),
  MODEL("board model"),
  PLAYABILITY("playability");

  /** Stands for the number of games behind a training that did not record it. */
  static final int UNKNOWN = Integer.MAX_VALUE;

  /** docs/judgement.md says how the leave values and the models in the jar were made. */
  private static final int SHIPPED_LEAVES = 20_000;

  private static final int STANDARD_MODEL = 48_000;
  private static final int OTHER_MODELS = 6_000;

  public final String noun;

  TrainingPart(String noun) {
    this.noun = noun;
  }

  /** Returns how many games the lexicon's present values for this equipment were learnt from. */
  int games(WordTable words, Equipment equipment) {
    var training = new Training(words);
    return switch (this) {
      case LEAVES ->
          words.packedLeaves().isPresent()
              ? training.games(key(equipment)).orElse(UNKNOWN)
              : LeaveTable.shippedFor(words.tiles()).isPresent() ? SHIPPED_LEAVES : 0;
      case MODEL ->
          words.packedModels().containsKey(equipment.scoring())
              ? training.games(key(equipment)).orElse(UNKNOWN)
              : BoardModel.shippedFor(equipment)
                  .map(board -> board.equals("standard") ? STANDARD_MODEL : OTHER_MODELS)
                  .orElse(0);
      case PLAYABILITY -> training.playabilityGames();
    };
  }

  /** Returns its key in the {@code training} table. */
  String key(Equipment equipment) {
    return switch (this) {
      case LEAVES -> Training.LEAVES;
      case MODEL -> equipment.scoring();
      case PLAYABILITY -> Training.PLAYABILITY;
    };
  }
}
