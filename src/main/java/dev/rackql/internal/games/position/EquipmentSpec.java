package dev.rackql.internal.games.position;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Messages;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.LayoutFormat;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.WorkingFolder;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.Lexicons;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The board and the tiles as a user names them. Each is a built-in name or a file, and null lets
 * the position or the lexicon decide.
 *
 * @param stored a stored game's {@link EquipmentText}, for whichever of the two is not named
 */
public record EquipmentSpec(@Nullable String board, @Nullable String tiles, @Nullable String stored)
    implements Serializable {
  public static final EquipmentSpec USUAL = new EquipmentSpec(null, null);

  public EquipmentSpec(@Nullable String board, @Nullable String tiles) {
    this(board, tiles, null);
  }

  /** Refuses any name that is not built in, for a caller who may not read files. */
  public EquipmentSpec builtIn() {
    if (board != null && !isBuiltInBoard(board)) {
      throw Choices.unknown("board", board, Layout.BUILT_IN, "");
    }
    if (tiles != null && !isBuiltInSet(tiles)) {
      throw Choices.unknown("tile set", tiles, TileSet.BUILT_IN, "");
    }
    return this;
  }

  private static boolean isBuiltInBoard(String name) {
    return Layout.named(name).isPresent();
  }

  private static boolean isBuiltInSet(String name) {
    return TileSet.BUILT_IN.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Makes the paths absolute, so that a saved game can be resumed from another folder. */
  public EquipmentSpec absolute() {
    return new EquipmentSpec(
        absolute(board, EquipmentSpec::isBuiltInBoard),
        absolute(tiles, EquipmentSpec::isBuiltInSet));
  }

  /** Replaces a file that no longer exists with whatever the user has named this time. */
  public EquipmentSpec movedTo(EquipmentSpec named) {
    EquipmentSpec now = named.absolute();
    return new EquipmentSpec(
        now.board != null && isGone(board, EquipmentSpec::isBuiltInBoard) ? now.board : board,
        now.tiles != null && isGone(tiles, EquipmentSpec::isBuiltInSet) ? now.tiles : tiles);
  }

  private static boolean isGone(@Nullable String name, Predicate<String> isBuiltIn) {
    return name != null && !isBuiltIn.test(name) && !Files.exists(Input.path(name));
  }

  private static @Nullable String absolute(@Nullable String name, Predicate<String> isBuiltIn) {
    return name == null || isBuiltIn.test(name)
        ? name
        : Input.path(name).toAbsolutePath().toString();
  }

  public EquipmentResolver resolver(TileSet own, Messages messages) {
    // A lexicon keeps the tile set that it was imported with, even if the built-in one changes.
    TileSet set =
        tiles == null
                || (tiles.equalsIgnoreCase(own.name()) && TileSet.BUILT_IN.contains(own.name()))
            ? own
            : Lexicons.tileSet(tiles);
    Optional<Equipment> used =
        Optional.ofNullable(stored).map(text -> EquipmentText.read(text, own));
    return new EquipmentResolver(
        own,
        tiles == null ? used.map(Equipment::tiles).orElse(null) : set,
        board == null
            ? used.map(Equipment::layout).orElse(null)
            : Layout.named(board).orElseGet(() -> fromFile(board, set.bonus())),
        messages);
  }

  private static Layout fromFile(String name, int usualBonus) {
    Path file = Input.path(name);
    if (!Files.exists(WorkingFolder.locate(file))) {
      throw Choices.unknown("board", name, Layout.BUILT_IN, ", or name a file");
    }
    return LayoutFormat.parse(
        String.valueOf(file.getFileName()),
        Input.file(file, Limits.SMALL_FILE_BYTES).text(),
        usualBonus);
  }
}
