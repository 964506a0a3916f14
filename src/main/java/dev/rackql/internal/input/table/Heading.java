package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the titles and the header by comparing the top rows with the rest. Only the first row after
 * the titles can be the header, and a row that looks like the data is never a title just because a
 * later row looks like a header.
 *
 * @param rows a sample of the rows that are not empty
 * @param comments the numbers of the lines that start no row, as they are comments or continue a
 *     definition
 */
record Heading(List<Row> rows, TableRequest request, char separator, BitSet comments) {
  static final int MOST_TITLES = 12;

  private static final Predicate<String> KNOWN =
      ColumnNames.USUAL.or(cell -> cell.matches("\\w+_\\w+"));
  private static final Pattern NAME = Pattern.compile("#|\\p{L}\\D*");
  private static final Pattern NO_VALUE = Pattern.compile("(?i)n/?a|nan|null|[-–?]*");

  /** How many of the top rows are titles. */
  int titles() {
    int titles = 0;
    while (titles < Math.min(MOST_TITLES, rows.size() - 1) && isTitle(titles)) {
      titles++;
    }
    return titles;
  }

  private List<Row> below(int index) {
    return rows.subList(index + 1, rows.size());
  }

  private boolean isTitle(int index) {
    Row row = rows.get(index);
    boolean isList = request.isWordList();
    if (namesColumns(row) || (!isList && hasUsualName(row))) {
      return false;
    }
    String start = separator == ' ' ? row.text() : row.text(0);
    boolean isProse = start.contains(" ") || start.endsWith(":") || start.startsWith("#");
    // In a word list, a lone word may just lack its definition.
    boolean isTooShort =
        row.filled() == 1
            && (isProse || !isList)
            && row.extent() < Sample.commonest(below(index).stream().map(Row::extent), 0);
    // Between spaces, a row with numbers where the others have them is no sentence.
    if (separator == ' ' && hasNumbersInPlace(index) && !start.startsWith("#")) {
      return false;
    }
    // A table is cut at spaces only if its rows have numbers, so its header is just above those.
    boolean isFarFromNumbers =
        !isList
            && separator == ' '
            && request.hints().separator() == null
            && rows.get(index + 1).texts().noneMatch(Numerals::isNumber);
    return isTooShort
        || isFarFromNumbers
        || start.startsWith("# ")
        || (isProse && isSetApart(index))
        || (isList && (isProse || isSetApart(index)) && hasOddCase(index))
        || IntStream.range(index + 1, Math.min(MOST_TITLES + 1, rows.size()))
            .anyMatch(next -> isAboveHeader(row, next, isProse || next == index + 1));
  }

  /** Whether an empty line follows the row, though the rows below are closer together. */
  private boolean isSetApart(int index) {
    int gap = rows.get(index + 1).line() - rows.get(index).line();
    return !comments.get(rows.get(index).line() + 1)
        && IntStream.range(index + 2, Math.min(index + 6, rows.size()))
            .anyMatch(next -> rows.get(next).line() - rows.get(next - 1).line() < gap);
  }

  /** Whether a line of prose starts with capitals that the words below it seldom have. */
  private boolean hasOddCase(int index) {
    Row row = rows.get(index);
    LetterCase own = startingCase(row);
    return (separator == ' ' || (row.filled() == 1 && own != LetterCase.LOWER))
        && !Boolean.TRUE.equals(request.hints().header())
        && Sample.share(below(index), next -> startingCase(next) == own) < 0.5
        && Sample.share(rows.stream().skip(MOST_TITLES).toList(), r -> startingCase(r) == own)
            < 0.1;
  }

  private static LetterCase startingCase(Row row) {
    return LetterCase.of(row.text(0).split(" ", 2)[0]);
  }

  private boolean isAboveHeader(Row row, int index, boolean mayGroupColumns) {
    Row header = rows.get(index);
    if (namesColumns(header) && !hasNumbersInPlace(index)) {
      List<String> shape = shape(row);
      return Sample.share(below(index), other -> shape(other).equals(shape)) < 0.1;
    }
    return mayGroupColumns
        && !request.isWordList()
        && hasUsualName(header)
        && row.filled() < header.filled();
  }

  /** What kind of thing each of the first cells holds. */
  private List<String> shape(Row row) {
    return IntStream.range(0, separator == ' ' ? 2 : 4)
        .mapToObj(row::text)
        .map(
            cell ->
                cell.isEmpty()
                    ? ""
                    : Numerals.isNumber(cell) ? "number" : LetterCase.of(cell).name())
        .toList();
  }

  private boolean hasUsualName(Row row) {
    return row.texts().anyMatch(ColumnNames.USUAL) && !isSentence(row);
  }

  /** Between spaces, any sentence may have a few words that are also names of columns. */
  private boolean isSentence(Row row) {
    return separator == ' '
        && row.texts().anyMatch(cell -> Character.isLetter(cell.charAt(0)) && !KNOWN.test(cell));
  }

  /** Whether the row names a column that the user asked for, or the words and something else. */
  private boolean namesColumns(Row row) {
    List<String> cells = row.texts().limit(100).toList();
    return request.names().stream()
            .anyMatch(name -> cells.stream().anyMatch(name::equalsIgnoreCase))
        || (cells.size() < 100
            && cells.stream().anyMatch(ColumnNames.WORD)
            && cells.stream().anyMatch(KNOWN.and(ColumnNames.WORD.negate()))
            && !isSentence(row));
  }

  /** The row's cells in the columns that hold numbers below it. */
  private List<String> aboveNumbers(int index) {
    Row row = rows.get(index);
    return IntStream.range(0, Math.min(100, row.extent()))
        .filter(
            column ->
                request.isWordList()
                    ? Sample.holdsNumbers(below(index), column)
                    : Sample.mostly(below(index), column, Numerals::isNumber))
        .mapToObj(row::text)
        .filter(cell -> !NO_VALUE.matcher(cell).matches())
        .toList();
  }

  private boolean hasNumbersInPlace(int index) {
    List<String> cells = aboveNumbers(index);
    return !cells.isEmpty() && cells.stream().allMatch(Numerals::isNumber);
  }

  /** Whether the first row after the titles is a header. */
  boolean isHeader(int index) {
    Row top = rows.get(index);
    if (request.hints().header() != null) {
      return request.hints().header();
    }
    boolean hasNumbers = hasNumbersInPlace(index);
    // In a word list, text above numbers may instead be a faulty number, or the end of a phrase.
    boolean namesNumbers =
        request.isWordList()
            ? top.filled() > 1
                && aboveNumbers(index).stream().anyMatch(NAME.asMatchPredicate())
                && (separator != ' ' || top.texts().noneMatch(Numerals::isNumber))
            : !hasNumbers && !aboveNumbers(index).isEmpty();
    if (namesNumbers) {
      return true;
    }
    return request.isWordList()
        ? isHeaderOfList(index, hasNumbers)
        : isHeaderOfTable(top, hasNumbers);
  }

  private boolean isHeaderOfList(int index, boolean hasNumbers) {
    Row top = rows.get(index);
    if (below(index).isEmpty() || namesColumns(top)) {
      return namesColumns(top) && (request.isSpreadsheet() || !below(index).isEmpty());
    }
    // WORD is itself a word, so alone it is a header only in a spreadsheet or in other capitals.
    return !hasNumbers
        && IntStream.range(0, separator == ' ' ? 1 : Math.min(100, top.extent()))
            .filter(column -> ColumnNames.WORD.test(top.text(column)))
            .anyMatch(
                column ->
                    request.isSpreadsheet()
                        || LetterCase.of(top.text(column))
                            != LetterCase.usual(Sample.column(below(index), column).stream()));
  }

  private boolean isHeaderOfTable(Row top, boolean hasNumbers) {
    // A plain list may well start with a word such as SCORE.
    boolean isPlainList = top.extent() == 1 && !request.isSpreadsheet();
    if (!hasUsualName(top) && (hasNumbers || isPlainList)) {
      if (request.isSpreadsheet()) {
        request
            .findings()
            .warn(
                "line %s was read as a row, as it has numbers where the rest do.[ If it is the"
                    + " header, say so with {header}.]",
                top.line());
      }
      return false;
    }
    if (!hasUsualName(top) || hasNumbers || isPlainList) {
      request
          .findings()
          .warn(
              "line %s was read as the header: %s.[ If it is a row, say so with {no-header}.]",
              top.line(), quote(top.text()));
    }
    return true;
  }
}
