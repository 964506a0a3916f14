package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.tiles.TileSet;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The tiles and the board that text is read with.
 *
 * @param named the layout that the user named, or null to go by the text and the tile set
 */
public record Outfitter(TileSet tiles, @Nullable Layout named) {
  private static final Map<String, Layout> BUILT_IN = new ConcurrentHashMap<>();

  public Layout layout() {
    return layout("", 0);
  }

  /**
   * From the name that a record gives its board, or else its number of rows, or else the tile set.
   */
  Layout layout(String hint, int rows) {
    if (named != null) {
      return named;
    }
    String stated = stated(hint.toLowerCase(Locale.ROOT));
    Layout layout =
        BUILT_IN.computeIfAbsent(requireNonNullElse(stated, usual(rows)), Layout::builtIn);
    return stated != null || layout.bonus() == tiles.bonus()
        ? layout
        : layout.withBonus(tiles.bonus());
  }

  private static @Nullable String stated(String said) {
    if (said.contains("super") || said.contains("21")) {
      return "super";
    }
    if (said.contains("wwf") || said.contains("friends")) {
      return "wwf";
    }
    return said.matches("standard.*|crosswordgame") ? "standard" : null;
  }

  private String usual(int rows) {
    if (rows == 21 || (rows != 15 && tiles.name().equals("super"))) {
      return "super";
    }
    return tiles.name().equals("wwf") ? "wwf" : "standard";
  }
}
