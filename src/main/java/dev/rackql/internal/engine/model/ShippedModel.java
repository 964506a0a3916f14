package dev.rackql.internal.engine.model;

import dev.rackql.internal.Resources;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.tiles.TileSet;

/** The model in the jar, read on first use. docs/judgement.md says how it was made. */
final class ShippedModel {
  static final String EQUIPMENT =
      Equipment.of(Layout.builtIn("standard"), TileSet.builtIn("english")).scoring();

  static final BoardModel STANDARD =
      BoardModel.unpack(Resources.bytes("models/standard.bin").orElseThrow());

  private ShippedModel() {}
}
