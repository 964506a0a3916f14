package dev.rackql.internal.games.fetch;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An object in Protocol Buffers' form of JSON. A field's name may be in snake case or camel case,
 * and a field that is left out has its type's empty value.
 */
record JsonObject(Map<?, ?> fields) {
  static Optional<JsonObject> parse(byte[] json) {
    try {
      return Optional.ofNullable(JSON.std.mapFrom(json)).map(JsonObject::new);
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  static String write(Map<String, ?> fields) {
    try {
      return JSON.std.asString(fields);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable Object field(String name) {
    String camel =
        Pattern.compile("_(.)")
            .matcher(name)
            .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    return fields.get(fields.containsKey(name) ? name : camel);
  }

  String text(String name) {
    return Objects.toString(field(name), "");
  }

  JsonObject object(String name) {
    return of(field(name));
  }

  List<JsonObject> objects(String name) {
    return field(name) instanceof List<?> items
        ? items.stream().map(JsonObject::of).toList()
        : List.of();
  }

  private static JsonObject of(@Nullable Object value) {
    return new JsonObject(value instanceof Map<?, ?> map ? map : Map.of());
  }
}
