package dev.rackql.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.rows.Caption;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.RowSink;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each result of an answer a writer of its own. */
final class Results implements RowSink, AutoCloseable {
  private final Format format;
  private final OutputStream bytes;
  private final Writer text;
  private final Target target;
  private @Nullable RowWriter writer;
  private @Nullable Caption caption;

  /** Where the output goes. A file takes one result, and a stream of text takes any number. */
  enum Target {
    FILE,
    STREAM,
    COLOUR_TERMINAL
  }

  Results(Format format, OutputStream bytes, Target target) {
    this.format = format;
    this.bytes = bytes;
    this.text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8), 1 << 15);
    this.target = target;
  }

  private static void unchecked(Disk.Action writing) {
    try {
      writing.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void caption(Caption given) {
    caption = given;
  }

  @Override
  public void start(List<Column> columns) {
    if (writer != null && (target == Target.FILE || format.isBinary())) {
      throw new BadInputException(
          "A file takes the rows of one query. Send the others by themselves.");
    }
    if (writer != null) {
      unchecked(writer::finish);
      unchecked(() -> text.write('\n'));
    }
    unchecked(
        () ->
            writer =
                format.writer(columns, caption, bytes, text, target == Target.COLOUR_TERMINAL));
  }

  @Override
  public void row(@Nullable Object... cells) {
    unchecked(() -> requireNonNull(writer).row(requireNonNull(cells)));
  }

  @Override
  public void flush() {
    if (writer != null) {
      unchecked(writer::flush);
    }
    unchecked(text::flush);
  }

  @Override
  public void close() {
    if (writer != null) {
      writer.close();
    }
  }

  void finish() {
    if (writer != null) {
      unchecked(writer::finish);
    }
    unchecked(text::flush);
  }
}
