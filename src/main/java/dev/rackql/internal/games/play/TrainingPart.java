package dev.rackql.internal.games.play;

import static dev.rackql.internal.store.schema.tables.Leaves.LEAVES;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.store.lexicon.Training;
import dev.rackql.internal.store.lexicon.WordTable;

/** One of the things that training learns of a lexicon. */
public enum TrainingPart {
  LEAVES("leave values"),
  MODEL("board model"),
  PLAYABILITY("playability");

  /** For what was learnt before the number of games was noted. It may rest on any number. */
  static final int UNKNOWN = Integer.MAX_VALUE;

  /** How those in the jar were made is in docs/board-and-player.md and docs/judgement.md. */
  private static final int SHIPPED_LEAVES = 20_000;

  private static final int SHIPPED_MODEL = 48_000;

  final String noun;

  TrainingPart(String noun) {
    this.noun = noun;
  }

  /** How many games lie behind what the lexicon now plays by, with this equipment. */
  int games(WordTable words, Equipment equipment) {
    var training = new Training(words);
    return switch (this) {
      case LEAVES ->
          words.packedLeaves().isPresent()
              ? training.games(key(equipment)).orElse(UNKNOWN)
              : words.tiles().is("english") ? SHIPPED_LEAVES : 0;
      case MODEL ->
          words.packedModels().containsKey(equipment.scoring())
              ? training.games(key(equipment)).orElse(UNKNOWN)
              : BoardModel.usual(equipment).isTrained() ? SHIPPED_MODEL : 0;
      case PLAYABILITY -> training.playabilityGames();
    };
  }

  /** Its part in the table of training. */
  String key(Equipment equipment) {
    return switch (this) {
      case LEAVES -> Training.LEAVES;
      case MODEL -> equipment.scoring();
      case PLAYABILITY -> Training.PLAYABILITY;
    };
  }
}
