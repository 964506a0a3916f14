package dev.rackql.internal.engine.notation;

import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.tiles.TileSet;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Macondo and MAGPIE call boards, tile sets and lexicons, and what their names mean here. */
public final class Names {
  private static final Pattern TOURNAMENT_LIST =
      Pattern.compile("(csw|nwl|twl|nswl|osps|fra|rd|fise|nsf|disc|dsw)\\d+");

  private Names() {}

  public static String of(Layout layout) {
    return switch (layout.fullName()) {
      case "standard" -> "CrosswordGame";
      case "super" -> "SuperCrosswordGame";
      case "crossplay" -> "CrossplayGame";
      default -> oneToken(layout.fullName());
    };
  }

  public static String of(TileSet tiles) {
    return tiles.name().matches("super|crossplay")
        ? "english_" + tiles.name()
        : oneToken(tiles.name());
  }

  /** Those programs look for a file of this name, which is in capitals for tournament lists. */
  public static String ofLexicon(String name) {
    return TOURNAMENT_LIST.matcher(name).matches() ? name.toUpperCase(Locale.ROOT) : name;
  }

  /** A user's own board or set has its file's name. */
  private static String oneToken(String name) {
    return name.replaceAll("[\\s;,]", "_");
  }

  static Optional<Layout> board(String name) {
    return Optional.ofNullable(
            switch (bare(name, "board")) {
              case "standard", "standard15", "crosswordgame", "scrabble", "classic" -> "standard";
              case "super", "standard21", "supercrosswordgame", "superscrabble" -> "super";
              case "wwf", "wwf15", "wordswithfriends" -> "wwf";
              case "crossplay", "crossplaygame" -> "crossplay";
              case "wordfeud" -> "wordfeud";
              default -> null;
            })
        .map(Layout::builtIn)
        .or(() -> Layout.named(name));
  }

  static Optional<TileSet> tiles(String name) {
    String bare = bare(name, "set");
    return Optional.of(
            switch (bare) {
              case "englishsuper", "superenglish" -> "super";
              case "wordswithfriends", "englishwwf" -> "wwf";
              case "englishcrossplay" -> "crossplay";
              case "englishwordfeud" -> "wordfeud";
              default -> bare;
            })
        .filter(TileSet.BUILT_IN::contains)
        .map(TileSet::builtIn);
  }

  private static String bare(String name, String noun) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\h_-]|" + noun + "$", "");
  }
}
