package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a record begins, as the player in seat 0 sees it. GCG has no pragma for a position that was
 * set up, so the record's description gives it as CGP.
 */
final class StartingPosition {
  private static final String FROM = "From the position ";

  private StartingPosition() {}

  static Position of(GameRecord record, Equipment equipment) {
    return Setup.of(record)
        .map(setup -> setup.position(equipment))
        .or(() -> cgpIn(record).map(cgp -> Cgp.parse(cgp, equipment)))
        .orElseGet(() -> Position.of(new Board(equipment)));
  }

  static Optional<String> cgpIn(GameRecord record) {
    return Optional.of(record.pragma("description"))
        .filter(description -> description.startsWith(FROM))
        .map(description -> description.substring(FROM.length()))
        .filter(Cgp::looksLike);
  }

  /** The pragmas of a record that begins here. The racks are by seat, and may be empty. */
  static Map<String, String> pragmas(Position start, List<Rack> racks) {
    Equipment equipment = start.board().equipment();
    Equipment usual = Equipment.of(Layout.builtIn(equipment.layout().name()), equipment.tiles());
    String cgp = Cgp.write(start.withRack(firstRack(start, racks)));
    Map<String, String> pragmas = new LinkedHashMap<>();
    if (!cgp.equals(Cgp.write(Position.of(new Board(equipment))))
        || !Stated.rules(equipment).equals(Stated.rules(usual))) {
      pragmas.put("description", FROM + cgp);
    }
    pragmas.put("board-layout", Names.of(equipment.layout()));
    pragmas.put("tile-distribution", Names.of(equipment.tiles()));
    return pragmas;
  }

  /** Once the bag is empty, only a rack tells how many tiles each player has. */
  private static Rack firstRack(Position start, List<Rack> racks) {
    Rack unplayed = start.unseen();
    if (unplayed.size() >= 2 * TileSet.RACK_SIZE) {
      return Rack.of(start.tileSet());
    }
    Rack first = racks.get(0).isEmpty() ? unplayed.minus(racks.get(1)) : racks.get(0);
    if (first.size() > TileSet.RACK_SIZE || racks.stream().allMatch(Rack::isEmpty)) {
      throw new BadInputException("The bag is empty, so first type a player's whole rack.");
    }
    return first;
  }
}
