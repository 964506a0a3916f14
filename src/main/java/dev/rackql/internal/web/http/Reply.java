package dev.rackql.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.rows.Rows;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.output.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** A whole answer, made before any of it is sent, so that an error can still be one. */
@SuppressWarnings("ArrayRecordComponent") // Only ever sent.
public record Reply(String type, byte[] body, @Nullable String fileName) implements Serializable {
  private static final String JSON_TYPE = "application/json; charset=utf-8";
  private static final JsonFactory FACTORY = new JsonFactory();

  private record Failure(String error) {}

  public static Reply error(String message) {
    return json(new Failure(message));
  }

  public static Reply text(String text) {
    return new Reply("text/plain; charset=utf-8", text.getBytes(UTF_8), null);
  }

  /**
   * Every format but JSON is sent as a download, so that a user's data is never shown as a page of
   * this site.
   */
  public static Reply of(Format format, Rows rows) {
    var count = new AtomicLong();
    // This one grows by adding buffers, and so never needs twice the room in one piece.
    var bytes =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] more, int offset, int length) {
            if (size() + length > WebLimits.RESPONSE_BYTES) {
              throw tooLarge();
            }
            super.write(more, offset, length);
          }
        };
    format.write(rows.limit(WebLimits.ROWS + 1L).counted(count), bytes, false);
    if (count.get() > WebLimits.ROWS) {
      throw tooLarge();
    }
    if (format == Format.JSON) {
      // A statement that is not a query writes nothing, and an empty body is not valid JSON.
      return bytes.size() == 0 ? json(List.of()) : new Reply(JSON_TYPE, bytes.toByteArray(), null);
    }
    String type = format.isBinary() ? "application/octet-stream" : "text/plain; charset=utf-8";
    return new Reply(type, bytes.toByteArray(), "rackql." + format.extension());
  }

  public static BadInputException tooLarge() {
    return BadInputException.of(
        "The answer is past the limit of %s rows or %s MB. Narrow it.",
        WebLimits.ROWS, WebLimits.RESPONSE_BYTES >> 20);
  }

  /** Writes records, maps, collections, text, numbers, booleans and null. An enum is its name. */
  public static Reply json(Object value) {
    var bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      write(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(JSON_TYPE, bytes.toByteArray(), null);
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Record record) {
      write(json, components(record));
    } else if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (var field : new TreeMap<>(fields).entrySet()) {
        json.writeFieldName(String.valueOf(field.getKey()));
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Optional<?> optional) {
      write(json, optional.orElse(null));
    } else {
      json.writeObject(value instanceof Enum<?> choice ? Choices.name(choice) : value);
    }
  }

  private static Map<String, @Nullable Object> components(Record record) {
    Map<String, @Nullable Object> components = new HashMap<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        components.put(component.getName(), accessor.invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(component.toString(), e);
      }
    }
    return components;
  }
}
