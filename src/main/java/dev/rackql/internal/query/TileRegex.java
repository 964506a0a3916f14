package dev.rackql.internal.query;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import java.util.Comparator;

/** The parts of a regular expression that each match one tile of a word's text. */
final class TileRegex {
  private final TileSet tiles;
  final String any;

  TileRegex(TileSet tiles) {
    this.tiles = tiles;
    String digraphs =
        tiles.tiles().stream()
            .filter(Tile::isDigraph)
            .map(Tile::text)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .collect(joining("|"));
    this.any = digraphs.isEmpty() ? "." : "(?>" + digraphs + "|.)";
  }

  /** Matches one tile, but not the start of a longer one: C does not match the C of CH. */
  String literal(int letter) {
    String text = tiles.tile(letter).text();
    return tiles.tiles().stream()
            .map(Tile::text)
            .filter(other -> other.startsWith(text) && !other.equals(text))
            .map(other -> "(?!" + other + ")")
            .collect(joining())
        + text;
  }

  String oneOf(Letters letters) {
    return letters.stream().mapToObj(this::literal).collect(joining("|", "(?:", ")"));
  }

  String noneOf(Letters letters) {
    return "(?!" + oneOf(letters) + ")" + any;
  }
}
