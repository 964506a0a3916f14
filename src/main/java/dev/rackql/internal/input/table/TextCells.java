package dev.rackql.internal.input.table;

import dev.rackql.internal.input.Delimited;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Row;
import org.jspecify.annotations.Nullable;

/** Takes off a cell of text what is no part of its value, and remembers to tell of it. */
final class TextCells {
  /** Ctrl-Z ends old DOS files. */
  private static final String END_OF_FILE = "\u001a";

  private boolean hadUnseen;
  private boolean hadGuard;

  /** Null if it is empty. */
  @Nullable String value(String cell) {
    if (cell.isEmpty() || cell.equals(END_OF_FILE)) {
      return null;
    }
    if (isUnseen(cell.charAt(0)) || isUnseen(cell.charAt(cell.length() - 1))) {
      hadUnseen = true;
      return value(Row.trim(cell));
    }
    String value = Delimited.unguarded(cell);
    hadGuard |= value.length() < cell.length();
    return value;
  }

  /** Such as the no-break space that comes with text from a web page. */
  private static boolean isUnseen(char c) {
    return c > ' ' && Row.isSpace(c);
  }

  void report(Findings findings) {
    if (hadUnseen) {
      findings.detected("invisible characters round cells dropped");
    }
    if (hadGuard) {
      findings.detected("a spreadsheet's apostrophe before =, +, - or @ dropped");
    }
  }
}
