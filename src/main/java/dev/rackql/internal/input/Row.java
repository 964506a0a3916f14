package dev.rackql.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The cells of one line of a list, and that line's number from 1. */
public record Row(int line, List<String> cells) {
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+");
  private static final String QUOTES = "\"'“”‘’„«»`";

  /** With each cell tidied, and no empty cells at the end. */
  public static Row of(int line, List<String> cells) {
    List<String> tidy = new ArrayList<>(cells.size());
    cells.forEach(cell -> tidy.add(trim(cell)));
    while (!tidy.isEmpty() && tidy.get(tidy.size() - 1).isEmpty()) {
      tidy.remove(tidy.size() - 1);
    }
    return new Row(line, tidy);
  }

  /** The cell, or nothing if the row stops short of it. */
  public String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  public long filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).count();
  }

  public String text() {
    return String.join(" ", cells).strip();
  }

  public static boolean isWord(String cell) {
    return WORD.matcher(withoutMarks(unquote(cell))).matches();
  }

  public static String withoutMarks(String word) {
    int end = word.length();
    while (end > 1 && "#+$*".indexOf(word.charAt(end - 1)) >= 0) {
      end--;
    }
    return word.substring(0, end);
  }

  /** Strips the spaces that cannot be seen, too. */
  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  public static boolean isSpace(char c) {
    return c <= ' '
        || (c >= 0x80 && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
  }

  public static String unquote(String text) {
    int last = text.length() - 1;
    return last > 0 && QUOTES.indexOf(text.charAt(0)) >= 0 && QUOTES.indexOf(text.charAt(last)) >= 0
        ? trim(text.substring(1, last))
        : text;
  }
}
