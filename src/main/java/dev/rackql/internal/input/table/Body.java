package dev.rackql.internal.input.table;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The rows below a heading.
 *
 * @param skipped how many lines at the top were said to be titles
 */
record Body(Grid grid, Heading heading, int skipped) {
  private static final Pattern RULE = Pattern.compile(":?[-=]{3,}:?");
  private static final Pattern COMMENT = Pattern.compile("(?s)(#|//|```).*");

  /** Shows the visitor each row, and the other each comment, rule or repeated header. */
  void forEach(Consumer<Line> visitor, Consumer<Line> ofNoRows) {
    grid.read(
        new Predicate<>() {
          private int above = heading.rows();

          @Override
          public boolean test(Line line) {
            // An object of nulls is a row all the same.
            if (line.number() > skipped && (line.extent() > 0 || grid.hasKeys())) {
              if (above > 0) {
                above--;
              } else {
                (isRow(line) ? visitor : ofNoRows).accept(line);
              }
            }
            return true;
          }
        });
  }

  private boolean isRow(Line line) {
    if (grid.hasKeys() || heading.width() == 1) {
      return true;
    }
    Line header = heading.header();
    if (header != null && header.cells().equals(line.cells())) {
      return false;
    }
    return line.cells().size() == 1
        ? !COMMENT.matcher(line.text()).matches() && !isRule(line)
        : !isRule(line);
  }

  private static boolean isRule(Line line) {
    for (Object cell : line.cells()) {
      if (cell != null && !(cell instanceof String text && RULE.matcher(text).matches())) {
        return false;
      }
    }
    return true;
  }
}
