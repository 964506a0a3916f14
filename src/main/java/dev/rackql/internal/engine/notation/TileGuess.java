package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Guesses a record's tile set from its letters and scores, since records seldom name it. */
public final class TileGuess {
  private TileGuess() {}

  /**
   * Takes a built-in set that fits better, if the usual one lacks the game's letters or misses a
   * third of its scores.
   */
  public static Replay replay(GameRecord record, EquipmentResolver resolver) {
    Stated stated = Stated.of(record);
    Equipment usual = resolver.equip(stated);
    if (resolver.tiles() != null || stated.get(Stated.TILES).isPresent()) {
      return new Replay(record, usual);
    }
    Replay chosen;
    if (hasEveryLetter(usual.tiles(), record)) {
      var given = new Replay(record, usual);
      chosen =
          given.warnings().size() * 3 <= given.steps().size()
              ? given
              : fittest(record, resolver)
                  .filter(other -> other.warnings().isEmpty() && other.steps().size() > 5)
                  .orElse(given);
    } else {
      chosen = fittest(record, resolver).orElseGet(() -> new Replay(record, usual));
    }
    if (!chosen.tiles().equals(usual.tiles())) {
      resolver
          .messages()
          .warn(
              "scored with %s tiles, which fit this game[; {tiles} names others].",
              chosen.tiles().name());
    }
    return chosen;
  }

  private static Optional<Replay> fittest(GameRecord record, EquipmentResolver resolver) {
    List<Replay> replays = new ArrayList<>();
    for (String name : TileSet.BUILT_IN) {
      TileSet set = TileSet.builtIn(name);
      try {
        if (hasEveryLetter(set, record)) {
          replays.add(
              new Replay(record, resolver.silent().withTiles(set).equip(Stated.of(record))));
        }
      } catch (BadInputException doesNotFit) {
        // The next set may.
      }
    }
    return replays.stream().min(Comparator.comparingInt(replay -> replay.warnings().size()));
  }

  /** Whether the set has every letter of the record, accents included. */
  private static boolean hasEveryLetter(TileSet set, GameRecord record) {
    Set<String> symbols =
        set.tiles().stream().map(tile -> set.upper(tile.symbol())).collect(Collectors.toSet());
    return record.events().stream()
        .flatMap(event -> TileText.split(set.upper(event.rack() + event.tiles())).stream())
        .allMatch(
            part -> symbols.contains(part) || part.codePoints().noneMatch(Character::isLetter));
  }
}
