package dev.rackql.internal.output;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.rows.Column;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Groups words by alphagram for the study formats, in the order of each group's first word. A
 * column named {@code section} parts the groups further.
 */
abstract class StudyWriter implements RowWriter {
  static final List<String> COLUMNS =
      List.of(
          "word",
          "alphagram",
          "front_hooks",
          "back_hooks",
          "inner_front_hook",
          "inner_back_hook",
          "probability_order",
          "definition");

  final Writer out;
  final String question;
  private final List<String> names;
  private final Map<String, Map<String, List<Answer>>> sections = new LinkedHashMap<>();

  /**
   * A word in capitals, and what is shown beside it.
   *
   * @param dotted with a dot at an end whose letter can be dropped
   * @param mark a plus if the word is new, and otherwise empty
   */
  record Answer(
      String word,
      String dotted,
      String mark,
      String frontHooks,
      String backHooks,
      String order,
      String definition,
      String blanks) {}

  StudyWriter(List<Column> columns, Writer out) {
    this(columns, out, "alphagram");
  }

  /** {@code question} names the column to group by. */
  StudyWriter(List<Column> columns, Writer out, String question) {
    this.out = out;
    this.question = question;
    names = Column.names(columns);
    if (!names.containsAll(List.of("word", question))) {
      String needed = question.equals("word") ? "column word" : "columns word and alphagram";
      throw new BadInputException(
          "A study format needs the "
              + needed
              + ". For other rows, use CSV, JSON, Markdown or xlsx.");
    }
  }

  @Override
  public final void row(Object[] cells) {
    UnaryOperator<String> cell =
        name -> names.contains(name) ? Cells.oneLine(cells[names.indexOf(name)]) : "";
    if (cell.apply("valid").equals("false")) {
      // A sheet has no place for a verdict, so it would teach a phony as a word.
      return;
    }
    UnaryOperator<String> dot = name -> cell.apply(name).equals("true") ? "·" : "";
    String word = cell.apply("word").toUpperCase(Locale.ROOT);
    List<Answer> family =
        sections
            .computeIfAbsent(cell.apply("section"), key -> new LinkedHashMap<>())
            .computeIfAbsent(
                cell.apply(question).toUpperCase(Locale.ROOT), key -> new ArrayList<>(1));
    // Several racks may make one word.
    if (family.stream().noneMatch(answer -> answer.word().equals(word))) {
      family.add(
          new Answer(
              word,
              dot.apply("inner_front_hook") + word + dot.apply("inner_back_hook"),
              cell.apply("is_new").equals("true") ? "+" : "",
              cell.apply("front_hooks"),
              cell.apply("back_hooks"),
              cell.apply("probability_order"),
              cell.apply("definition"),
              cell.apply("blanks").toUpperCase(Locale.ROOT)));
    }
  }

  /** The groups of each section, by their questions. Rows that name no section are in "". */
  final Map<String, Map<String, List<Answer>>> sections() {
    return sections;
  }

  /** The groups of all the sections together. */
  final Map<String, List<Answer>> families() {
    if (sections.size() == 1) {
      return sections.values().iterator().next();
    }
    Map<String, List<Answer>> families = new LinkedHashMap<>();
    sections.values().forEach(families::putAll);
    return families;
  }
}
