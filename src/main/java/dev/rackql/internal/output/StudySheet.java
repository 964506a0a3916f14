package dev.rackql.internal.output;

import static dev.rackql.internal.output.Cells.html;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/**
 * A page to print and fold: alphagrams on the left, their words and hooks on the right. With no
 * alphagrams it is a sheet of hooks.
 */
final class StudySheet extends StudyWriter {
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Study sheet</title>
      <style>
      body { font: 11pt/1.35 system-ui, sans-serif; color: #111; margin: 2em auto; max-width: 52em }
      h1 { font-size: 1.3em; margin: 0 }
      p, thead, .order { color: #666; font-size: .85em }
      table { border-collapse: collapse; width: 100% }
      tbody { border-top: 1px solid #ccc; break-inside: avoid }
      th, td { padding: .1em .4em; text-align: left; vertical-align: baseline }
      tbody th, .word, .hooks { font-family: ui-monospace, monospace; white-space: nowrap }
      tbody th { border-right: 1px dashed #999; padding-right: 1.5em }
      .word { font-weight: 600 }
      .added { background: #eee; padding: 0 .3em; border-radius: .2em }
      .front, .order { text-align: right }
      td:last-child { font-size: .85em; width: 100% }
      @media print { body { margin: 0; max-width: none } }
      </style>
      <h1>Study sheet</h1>
      """;

  StudySheet(List<Column> columns, Writer out) {
    super(columns, out, Column.names(columns).contains("alphagram") ? "alphagram" : "word");
  }

  @Override
  void write(Map<String, List<Answer>> families) throws IOException {
    boolean isQuiz = question.equals("alphagram");
    int words = families.values().stream().mapToInt(List::size).sum();
    out.write(
        HEAD
            + "<p>"
            + words
            + (isQuiz ? " words in " + families.size() + " alphagrams" : " words")
            + ". Hooks stand beside each word; a dot marks an end letter that can be"
            + " dropped.</p>\n");
    out.write(
        "<table>\n<thead><tr>"
            + (isQuiz ? "<th>Alphagram" : "")
            + "<th><th>Word<th><th>Prob.<th></thead>\n");
    for (var family : families.entrySet()) {
      List<Answer> answers = family.getValue();
      // Anagrams take the same letters for a rack's blanks.
      String added = added(answers.get(0).blanks());
      String heading =
          isQuiz
              ? "<th rowspan=\"" + answers.size() + "\">" + added + html(family.getKey()) + "</th>"
              : "";
      out.write("<tbody>\n");
      for (Answer answer : answers) {
        out.write(
            "<tr>"
                + heading
                + cell("hooks front", answer.frontHooks())
                + cell("word", answer.dotted())
                + cell("hooks", answer.backHooks())
                + cell("order", answer.order())
                + "<td>"
                + (isQuiz ? "" : added)
                + html(answer.definition())
                + "</td></tr>\n");
        heading = "";
      }
      out.write("</tbody>\n");
    }
    out.write("</table>\n</html>\n");
  }

  private static String added(String blanks) {
    return blanks.isEmpty() ? "" : "<span class=\"added\">+" + html(blanks) + "</span> ";
  }

  private static String cell(String style, String text) {
    return "<td class=\"" + style + "\">" + html(text) + "</td>";
  }
}
