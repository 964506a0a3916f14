package dev.rackql.internal.words;

import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.query.Sort;
import dev.rackql.internal.query.WordColumns;
import dev.rackql.internal.rows.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Which columns a search shows, by its format and by what the user names. */
final class FindColumns {
  private static final List<String> EXPORTED =
      List.of(
          "word",
          "length",
          "score",
          "alphagram",
          "front_hooks",
          "back_hooks",
          "probability_order",
          "definition");

  private FindColumns() {}

  /** Empty if neither the user nor the format chooses any. */
  static List<String> of(Search search, Shape shape, Sheet sheet) {
    if (search.has(Setting.PHRASE)) {
      return Column.expanded(
          shape.columns().isEmpty() ? List.of(Column.ALL) : shape.columns(),
          Column.names(Phrases.COLUMNS));
    }
    if (!shape.columns().contains(Column.ALL)) {
      return shape.columns().isEmpty() ? forStudy(search, shape.format(), sheet) : shape.columns();
    }
    List<String> every = new ArrayList<>(WordColumns.stored());
    every.addAll(search.rack() == null ? List.of() : List.of(WordColumns.BLANKS));
    return Column.expanded(shape.columns(), every);
  }

  static List<String> exported(Search search) {
    return withBlanks(EXPORTED, search);
  }

  /** Adds the column that marks new words, if the search asks for marks. */
  static List<String> withMarks(List<String> names, Search search) {
    boolean isWanted = search.has(Setting.MARK_NEW) && !search.has(Setting.PHRASE);
    return isWanted && !names.isEmpty() ? plus(names, WordColumns.IS_NEW) : names;
  }

  /**
   * A sheet in alphabetical order is for learning hooks, so it has a row for each word and no
   * alphagrams.
   */
  private static List<String> forStudy(Search search, Format format, Sheet sheet) {
    List<String> names = new ArrayList<>(format.studyColumns());
    if (format == Format.HTML && search.sort() == Sort.WORD && !search.has(Setting.WITH_ANAGRAMS)) {
      names.remove("alphagram");
    }
    if (sheet.compact()) {
      names.retainAll(List.of("word", "alphagram", "front_hooks", "back_hooks"));
    }
    return names.isEmpty() ? names : withBlanks(names, search);
  }

  private static List<String> withBlanks(List<String> names, Search search) {
    return search.mayHaveBlanks() ? plus(names, WordColumns.BLANKS) : names;
  }

  static List<String> plus(List<String> names, String name) {
    return Stream.concat(names.stream(), Stream.of(name)).distinct().toList();
  }
}
