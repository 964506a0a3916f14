package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Zyzzyva's question-and-answer text. */
final class ZyzzyvaQuestions extends StudyWriter {

  ZyzzyvaQuestions(List<Column> columns, Writer out) {
    super(columns, out);
  }

  @Override
  public void finish() throws IOException {
    for (var family : families().entrySet()) {
      out.write("Q: " + family.getKey() + "\n");
      for (Answer answer : family.getValue()) {
        out.write("A: " + answer.word() + answer.mark() + "\n");
      }
      out.write('\n');
    }
  }
}
