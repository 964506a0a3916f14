package dev.rackql.internal.output;

import static dev.rackql.internal.output.Cells.html;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Anki's text import: the alphagram on the front, its words on the back. */
final class AnkiCards extends StudyWriter {

  AnkiCards(List<Column> columns, Writer out) {
    super(columns, out);
  }

  @Override
  public void finish() throws IOException {
    out.write("#separator:tab\n#html:true\n#columns:Front\tBack\n");
    for (var family : families().entrySet()) {
      out.write(
          html(family.getKey())
              + "\t"
              + family.getValue().stream().map(AnkiCards::back).collect(joining("<br>"))
              + "\n");
    }
  }

  private static String back(Answer answer) {
    return (html(answer.frontHooks())
                + " <strong>"
                + html(answer.word())
                + answer.mark()
                + "</strong> "
                + html(answer.backHooks()))
            .strip()
        + (answer.blanks().isEmpty() ? "" : " (+" + html(answer.blanks()) + ")")
        + (answer.definition().isEmpty() ? "" : " <em>" + html(answer.definition()) + "</em>");
  }
}
