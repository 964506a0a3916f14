package dev.rackql.internal.input.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a file, and the number of the line that it starts on, counting from 1.
 *
 * @param cells each is a String, a BigDecimal or a Boolean, or null where the cell is empty
 */
public record Row(int line, List<? extends @Nullable Object> cells) {
  public static final Row NONE = new Row(0, List.of());

  private static final String QUOTES = "\"'“”‘’„«»`";

  public @Nullable Object cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : null;
  }

  /** The cell as trimmed text, which is empty if the row has no such cell. */
  public String text(int column) {
    Object cell = cell(column);
    return cell == null ? "" : trim(cell.toString());
  }

  /** The cells that are not empty, with spaces between. */
  public String text() {
    return texts().collect(joining(" "));
  }

  /** The cells that are not empty. */
  public Stream<String> texts() {
    return IntStream.range(0, cells.size()).mapToObj(this::text).filter(text -> !text.isEmpty());
  }

  public int filled() {
    return (int) texts().count();
  }

  /** How many cells it has, without the empty ones at its end. */
  public int extent() {
    int extent = cells.size();
    while (extent > 0 && text(extent - 1).isEmpty()) {
      extent--;
    }
    return extent;
  }

  public boolean isEmpty() {
    return extent() == 0;
  }

  /** Strips spaces, and also invisible characters such as a web page's no-break spaces. */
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

  public static boolean isSpace(int c) {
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
