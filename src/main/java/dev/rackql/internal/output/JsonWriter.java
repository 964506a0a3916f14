package dev.rackql.internal.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes one JSON object on each line, with or without an array around them. */
final class JsonWriter implements RowWriter {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator("")
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private final List<SerializedString> names;
  private final JsonGenerator json;
  private final boolean array;
  private boolean empty = true;

  JsonWriter(List<Column> columns, Writer out, boolean array) throws IOException {
    this.names = Column.names(columns).stream().map(SerializedString::new).toList();
    this.json = FACTORY.createGenerator(out);
    this.array = array;
  }

  @Override
  public void row(Object[] cells) throws IOException {
    if (array) {
      json.writeRaw(empty ? "[\n" : ",\n");
    }
    empty = false;
    json.writeStartObject();
    for (int i = 0; i < cells.length; i++) {
      json.writeFieldName(names.get(i));
      if (cells[i] == null) {
        json.writeNull();
      } else if (cells[i] instanceof Boolean flag) {
        json.writeBoolean(flag);
      } else if (cells[i] instanceof Number number && Cells.isFinite(number)) {
        json.writeNumber(Cells.text(number));
      } else {
        json.writeString(Cells.text(cells[i]));
      }
    }
    json.writeEndObject();
    json.writeRaw(array ? "" : "\n");
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  @Override
  public void finish() throws IOException {
    if (array) {
      json.writeRaw(empty ? "[]\n" : "\n]\n");
    }
    json.close();
  }
}
