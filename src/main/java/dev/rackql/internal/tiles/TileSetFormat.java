package dev.rackql.internal.tiles;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a tile set: a line for each tile with its count and value, typed or saved from a sheet. */
public final class TileSetFormat {
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;|\"'=:]+");
  private static final Set<String> BLANKS = Set.of("?", "_", "*", ".", "blank", "blanks");
  private static final Set<String> COUNT_HEADERS = Set.of("count", "number", "quantity", "amount");
  private static final Set<String> VALUE_HEADERS = Set.of("value", "score", "points");

  private final List<Tile> tiles = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private final Casing casing;
  private boolean afterHeader;
  private int blanks;
  private int bonus = 50;
  private int tileColumn = 0;
  private int countColumn = 1;
  private int valueColumn = 2;

  private TileSetFormat(Casing casing) {
    this.casing = casing;
  }

  public static TileSet parse(String name, String text) {
    List<String> lines = Normalizer.normalize(text, Normalizer.Form.NFC).lines().toList();
    var format = new TileSetFormat(Casing.of(lines.stream().flatMap(SEPARATORS::splitAsStream)));
    BadInputException.forEachLine(lines, "Tile set " + name + ", line ", format::read);
    return format.finish(name);
  }

  /** Writes the set in a form that {@link #parse} reads back. */
  public static String write(TileSet set) {
    var text = new StringBuilder();
    for (Tile tile : set.tiles()) {
      String vowel = tile.vowel() ? " vowel" : "";
      text.append("%s %s %s%s\n".formatted(tile.symbol(), tile.count(), tile.value(), vowel));
    }
    return "tile count value\n" + text + "? " + set.blanks() + " 0\nbonus " + set.bonus() + "\n";
  }

  private void read(String line) {
    List<String> typed = SEPARATORS.splitAsStream(line).filter(cell -> !cell.isEmpty()).toList();
    List<String> cells = typed.stream().map(Casing.USUAL::lower).toList();
    if (cells.isEmpty() || cells.get(0).startsWith("#") || cells.get(0).startsWith("--")) {
      return;
    }
    if (cells.get(0).equals("bonus") && cells.size() == 2) {
      bonus = number(cells.get(1));
    } else if (seen.isEmpty() && !looksLikeTile(cells)) {
      readHeader(cells);
    } else if (cells.size() <= Math.max(tileColumn, Math.max(countColumn, valueColumn))) {
      throw new BadInputException("expected a tile, its count and its value, such as 'A 9 1'.");
    } else if (!cells.get(0).equals("total")) {
      add(
          casing.lower(typed.get(tileColumn)),
          number(cells.get(countColumn)),
          number(cells.get(valueColumn)),
          cells.contains("vowel"));
    }
  }

  /** Before the first tile come titles and a header, which may put the columns in any order. */
  private boolean looksLikeTile(List<String> cells) {
    return afterHeader
        || (cells.size() > 1 && cells.get(0).length() <= 5 && cells.get(1).matches("-?[\\d.]+"))
        || (cells.size() == 3 && cells.get(0).length() == 1 && cells.get(2).matches("\\d+"));
  }

  private void readHeader(List<String> cells) {
    afterHeader =
        !Collections.disjoint(cells, COUNT_HEADERS) && !Collections.disjoint(cells, VALUE_HEADERS);
    for (int i = 0; afterHeader && i < cells.size(); i++) {
      String cell = cells.get(i);
      tileColumn = cell.equals("tile") || cell.equals("letter") ? i : tileColumn;
      countColumn = COUNT_HEADERS.contains(cell) ? i : countColumn;
      valueColumn = VALUE_HEADERS.contains(cell) ? i : valueColumn;
    }
  }

  private void add(String cell, int count, int value, boolean markedVowel) {
    String text = BLANKS.contains(cell) ? "?" : cell.replaceAll("^\\[(.+)]$", "$1");
    if (!seen.add(text)) {
      throw new BadInputException(quote(cell) + " is listed twice.");
    }
    if (text.equals("?")) {
      if (value != 0) {
        throw new BadInputException("a blank's value is 0.");
      }
      blanks = count;
    } else if (text.matches("\\p{L}[\\p{L}\\p{M}·]{0,3}")) {
      boolean vowel = Normalizer.normalize(text, Normalizer.Form.NFD).matches("[aeiıou]\\p{M}*");
      tiles.add(new Tile(text, count, value, vowel || markedVowel));
    } else {
      throw new BadInputException(
          quote(cell) + " is no tile: use one to four letters, or ? for the blank.");
    }
  }

  private static int number(String cell) {
    if (!cell.matches("\\d{1,3}(\\.0+)?")) {
      throw new BadInputException(quote(cell) + " is no whole number from 0 to 999.");
    }
    return (int) Double.parseDouble(cell);
  }

  private TileSet finish(String name) {
    if (tiles.isEmpty()) {
      throw new BadInputException(
          "Tile set " + name + " has no tiles: give a line for each, such as 'A 9 1'.");
    }
    var set = new TileSet(name, tiles, blanks, bonus);
    if (set.size() > Limits.ALPHABET || set.bag().size() > Limits.BAG_TILES) {
      throw BadInputException.of(
          "Tile set %s is past the limit of %s letters and %s tiles.",
          name, Limits.ALPHABET, Limits.BAG_TILES);
    }
    return set;
  }
}
