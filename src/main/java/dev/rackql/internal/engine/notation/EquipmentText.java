package dev.rackql.internal.engine.notation;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.LayoutFormat;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.tiles.TileSetFormat;

/**
 * Equipment as one text, so that a stored game needs no file and no lexicon to be played again. It
 * has five fields: the rules, and the name and text of the tiles and of the board. A built-in board
 * or tile set is stored by its name alone.
 */
public final class EquipmentText {
  private static final String BETWEEN = "\f";

  private EquipmentText() {}

  public static String write(Equipment equipment) {
    TileSet tiles = equipment.tiles();
    Layout board = equipment.layout();
    boolean usualTiles = TileSet.BUILT_IN.contains(tiles.name()) && tiles.is(tiles.name());
    return String.join(
        BETWEEN,
        Stated.rules(equipment),
        tiles.name().replace(BETWEEN, " "),
        usualTiles ? "" : TileSetFormat.write(tiles),
        board.name().replace(BETWEEN, " "),
        Layout.BUILT_IN.contains(board.fullName()) ? "" : LayoutFormat.write(board));
  }

  /** Reads the equipment back, for use with a lexicon that has the tiles {@code own}. */
  public static Equipment read(String text, TileSet own) {
    String[] fields = text.split(BETWEEN, -1);
    TileSet tiles =
        fields[2].isEmpty()
            ? TileSet.builtIn(fields[1])
            : TileSetFormat.parse(fields[1], fields[2]);
    Layout board =
        fields[4].isEmpty()
            ? Layout.builtIn(fields[3])
            : LayoutFormat.parse(fields[3], fields[4], tiles.bonus());
    return new EquipmentResolver(own, tiles, board, Caller.SILENT).equip(Stated.ofRules(fields[0]));
  }
}
