package dev.rackql.internal.engine.board;

import dev.rackql.internal.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a board's layout: rows of premium squares, and any unusual start square or bonus. */
public final class LayoutFormat {
  private static final Pattern START =
      Pattern.compile("(?i)\\bstart(?: square)?\\W+([a-z]\\d{1,2}|\\d{1,2}[a-z])\\b");
  private static final Pattern BONUS = Pattern.compile("(?i)\\b(?:bonus|bingo)\\W+(\\d{1,3})\\b");
  private static final Pattern FILLER = Pattern.compile("[\\h,;|\"]");
  private static final int SMALLEST = 3;

  private LayoutFormat() {}

  public static Layout parse(String name, String text, int usualBonus) {
    List<String> rows = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      String row = FILLER.matcher(line).replaceAll("").replaceAll("[-_]", ".");
      boolean squares = row.matches("[.dtqDTQ]+");
      boolean title = rows.isEmpty() && !squares && !row.contains("..");
      if (row.isEmpty()
          || row.startsWith("#")
          || title
          || START.matcher(line).find()
          || BONUS.matcher(line).find()) {
        continue;
      }
      String place = "Board " + name + ", line " + (i + 1);
      if (!squares) {
        throw BadInputException.of(
            "%s: a square is . (plain), d, t or q (letter times 2, 3, 4), or D, T or Q (word).",
            place);
      }
      if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
        throw BadInputException.of(
            "%s has %s squares, and the first row has %s.",
            place, row.length(), rows.get(0).length());
      }
      rows.add(row);
    }
    if (rows.size() < SMALLEST
        || rows.get(0).length() < SMALLEST
        || Math.max(rows.size(), rows.get(0).length()) > Layout.LARGEST) {
      throw BadInputException.of(
          "Board %s must have from %s to %s rows and columns.", name, SMALLEST, Layout.LARGEST);
    }
    Matcher start = START.matcher(text);
    Matcher bonus = BONUS.matcher(text);
    var layout =
        new Layout(
            name,
            rows,
            start.find()
                ? Square.parse(start.group(1))
                : new Square(rows.size() / 2, rows.get(0).length() / 2, true),
            bonus.find() ? Integer.parseInt(bonus.group(1)) : usualBonus);
    if (!layout.contains(layout.start())) {
      throw new BadInputException(
          "Board " + name + " has no square " + layout.start().place() + " to start on.");
    }
    return layout;
  }

  /** Writes the layout in a form that {@link #parse} reads back. */
  public static String write(Layout layout) {
    return "%s\nstart %s\nbonus %s\n"
        .formatted(String.join("\n", layout.premiums()), layout.start().place(), layout.bonus());
  }
}
