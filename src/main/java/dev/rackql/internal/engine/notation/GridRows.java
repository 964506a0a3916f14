package dev.rackql.internal.engine.notation;

import dev.rackql.internal.engine.board.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a board's rows among the lines of a typed grid, and the squares in each. */
record GridRows(Layout layout) {
  private static final String EMPTY_MARKS = ".-_·*";
  private static final String COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern FILLER = Pattern.compile("[\\h|│,;\"]");
  private static final Pattern BORDER = Pattern.compile("[-+=_─-╿\\h|]+");
  private static final Pattern LABEL = Pattern.compile("\\h*(\\d{1,2})(?!\\d).*");

  /** Returns a tile or "" for each square. The caller refuses rows that do not fit the layout. */
  List<List<String>> of(List<String> lines) {
    List<String> written =
        withoutFrame(
            lines.stream().filter(line -> !line.isBlank() && !isColumnLabels(line)).toList());
    List<List<String>> rows = written.stream().map(this::squares).toList();
    // Where only spaces stand for empty squares, nothing tells how many.
    if (rows.stream().noneMatch(row -> row.contains(""))) {
      return rows;
    }
    boolean ragged =
        2 * rows.stream().filter(row -> row.size() < layout.columns()).count() > rows.size();
    List<List<String>> whole =
        rows.size() < layout.rows() ? withEmptyRows(lines, written, ragged).orElse(rows) : rows;
    return whole.stream().map(row -> padded(row, ragged)).toList();
  }

  /** Pads a short row. But among full rows, a short one that ends in a dot was miscounted. */
  private List<String> padded(List<String> row, boolean ragged) {
    boolean miscounted =
        !ragged
            && row.stream().anyMatch(square -> !square.isEmpty())
            && row.get(row.size() - 1).isEmpty();
    return miscounted || row.size() > layout.columns()
        ? row
        : Stream.concat(row.stream(), Stream.generate(() -> "")).limit(layout.columns()).toList();
  }

  /** An empty row may be an empty line, or be left out at the end, or between numbered rows. */
  private Optional<List<List<String>>> withEmptyRows(
      List<String> lines, List<String> written, boolean ragged) {
    List<String> kept = written.stream().filter(line -> !isTitle(line)).toList();
    if (!kept.isEmpty() && kept.stream().allMatch(line -> LABEL.matcher(line).matches())) {
      return byLabel(kept);
    }
    int first =
        1
            + IntStream.range(0, lines.size())
                .filter(i -> isTitle(lines.get(i)) || isColumnLabels(lines.get(i)))
                .max()
                .orElse(-1);
    // Any empty lines too many are taken to separate the title from the grid.
    while (first > 0 && lines.size() - first > layout.rows() && lines.get(first).isEmpty()) {
      first++;
    }
    List<String> body = lines.subList(first, lines.size());
    List<List<String>> rows =
        Stream.concat(body.stream(), Stream.generate(() -> ""))
            .limit(layout.rows())
            .map(this::squares)
            .toList();
    boolean isSheet = kept.stream().anyMatch(line -> cells(line).isPresent());
    boolean fits =
        body.stream().skip(layout.rows()).allMatch(String::isBlank)
            && (ragged || isSheet || body.size() == layout.rows());
    // If no tile is on the start square, the rows were counted wrongly.
    List<String> middle = rows.get(layout.start().row());
    boolean started =
        middle.size() > layout.start().column() && !middle.get(layout.start().column()).isEmpty();
    return Optional.of(rows).filter(all -> fits && (started || body.size() == layout.rows()));
  }

  private Optional<List<List<String>>> byLabel(List<String> lines) {
    List<List<String>> rows = new ArrayList<>(Collections.nCopies(layout.rows(), List.of()));
    int last = 0;
    for (String line : lines) {
      int number = Integer.parseInt(LABEL.matcher(line).replaceFirst("$1"));
      if (number <= last || number > layout.rows()) {
        return Optional.empty();
      }
      rows.set(number - 1, squares(line));
      last = number;
    }
    return Optional.of(rows);
  }

  /** A title is words in small letters, with no empty square before them. */
  private static boolean isTitle(String line) {
    return line.matches("\\p{L}[^._,;\t]*\\p{Ll}{3}[^._]*");
  }

  private static boolean isColumnLabels(String line) {
    String bare = FILLER.matcher(line).replaceAll("").toUpperCase(Locale.ROOT);
    return bare.length() >= 3 && (COLUMNS.startsWith(bare) || bare.matches("0?10?20?3\\d*"));
  }

  /** A line of dashes may be a border or an empty row, so only surplus lines are dropped. */
  private List<String> withoutFrame(List<String> lines) {
    List<String> rows = new ArrayList<>(lines);
    Predicate<String> misfit = line -> squares(line).size() != layout.columns();
    if (rows.size() > layout.rows()) {
      rows.removeIf(
          line -> BORDER.matcher(line).matches() && (misfit.test(line) || line.contains("+")));
    }
    while (rows.size() > layout.rows()
        && (misfit.test(rows.get(0)) || !squares(rows.get(0)).contains(""))) {
      rows.remove(0);
    }
    if (rows.size() == layout.rows() + 2
        && BORDER.matcher(rows.get(0)).matches()
        && rows.get(0).equals(rows.get(rows.size() - 1))) {
      return rows.subList(1, rows.size() - 1);
    }
    return rows;
  }

  private List<String> squares(String line) {
    List<String> parts =
        cells(line)
            .orElseGet(
                () ->
                    TileText.split(
                        FILLER
                            .matcher(line)
                            .replaceAll("")
                            .replaceFirst("^\\d+[:)]?", "")
                            .replaceFirst("\\d+$", "")));
    boolean labelHasPoint = line.matches("\\h*\\d+\\.(\\h.*)?") && parts.size() != layout.columns();
    return parts.stream()
        .skip(labelHasPoint ? 1 : 0)
        .map(part -> EMPTY_MARKS.contains(part) ? "" : part)
        .toList();
  }

  /** A spreadsheet leaves its empty cells empty, and may save fewer or more of them at the end. */
  private Optional<List<String>> cells(String written) {
    // So does a table with lines between its squares.
    boolean ruled = written.chars().filter(c -> c == '|' || c == '│').count() > layout.columns();
    String line =
        ruled
            ? written
                .replaceFirst("^\\h*(?:[|│]\\h*(?=\\d))?\\d*\\h*[|│]", "")
                .replaceFirst("[|│][\\h\\d]*$", "")
                .replaceAll("[|│]", ",")
            : written;
    List<String> cells =
        Stream.of(line.replaceFirst("^\\d+[,;\t]", "").split("[,;\t]", -1))
            .map(cell -> FILLER.matcher(cell).replaceAll(""))
            .toList();
    boolean oneTileEach =
        cells.stream().allMatch(cell -> cell.matches("\\[.*]|\\p{L}[\\p{L}·]{1,3}|\\X?"));
    if (cells.size() != layout.columns()
        && (cells.size() < 2
            || !oneTileEach
            || cells.stream().skip(layout.columns()).anyMatch(cell -> !cell.isEmpty()))) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.concat(cells.stream(), Stream.generate(() -> "")).limit(layout.columns()).toList());
  }
}
