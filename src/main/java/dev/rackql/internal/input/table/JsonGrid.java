package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list of objects, of lists or of values: in an array, one a line, or under a key. */
final class JsonGrid implements Grid {
  private final String name;
  private final Decoded text;
  private final boolean isOneValue;
  private final @Nullable String wrapper;

  /** Of all the objects, each with its column. */
  private final Map<String, Integer> keys = new LinkedHashMap<>();

  JsonGrid(String name, Decoded text, @Nullable String part, Findings findings) {
    this.name = name;
    this.text = text;
    var outline = new Outline();
    isOneValue = parse(outline::read);
    wrapper = isOneValue ? outline.wrapper(part, findings) : null;
    rows(line -> true);
  }

  /** The members of the first value, if it is an object. */
  private final class Outline {
    final List<String> lists = new ArrayList<>();
    final List<String> others = new ArrayList<>();
    boolean nests;

    /** Tells whether no other value follows it. */
    boolean read(JsonParser json) throws IOException {
      if (json.nextToken() == JsonToken.START_OBJECT) {
        while (!json.nextValue().isStructEnd()) {
          (json.currentToken() == JsonToken.START_ARRAY ? lists : others).add(json.currentName());
          nests |= json.currentToken() == JsonToken.START_OBJECT;
          json.skipChildren();
        }
      }
      return json.skipChildren().nextToken() == null;
    }

    @Nullable String wrapper(@Nullable String part, Findings findings) {
      if (name.matches("(?is).*\\.(jsonl|ndjson)") || (lists.isEmpty() && !nests)) {
        return null;
      }
      if (lists.isEmpty()) {
        throw BadInputException.of(
            "%s holds no list of rows. Save it as a list of objects, which pandas calls records.",
            name);
      }
      if (part == null || !lists.contains(part)) {
        if (lists.size() > 1) {
          throw BadInputException.of(
              "%s holds the lists %s.[ Name the one to read with {part}.]", name, listed(lists));
        }
        if (!others.isEmpty()) {
          findings.warn("only the list %s was read, and not %s.", listed(lists), listed(others));
        }
        return lists.get(0);
      }
      return part;
    }

    private static String listed(List<String> keys) {
      return keys.stream().limit(10).map(BadInputException::quote).collect(joining(", "));
    }
  }

  private interface Reading {
    boolean from(JsonParser json) throws IOException;
  }

  private boolean parse(Reading reading) {
    try (JsonParser json = Json.LENIENT.createParser(text.reader())) {
      return reading.from(json);
    } catch (IOException e) {
      throw Json.invalid(name, e);
    }
  }

  @Override
  public boolean isTyped() {
    return true;
  }

  @Override
  public boolean hasKeys() {
    return !keys.isEmpty();
  }

  @Override
  public void read(Predicate<Line> visitor) {
    if (keys.isEmpty() || visitor.test(new Line(1, new ArrayList<>(keys.keySet())))) {
      rows(visitor);
    }
  }

  private void rows(Predicate<Line> visitor) {
    parse(
        json -> {
          for (var token = firstRow(json);
              token != null && !token.isStructEnd();
              token = json.nextToken()) {
            if (!visitor.test(row(json))) {
              return false;
            }
          }
          return true;
        });
  }

  private @Nullable JsonToken firstRow(JsonParser json) throws IOException {
    JsonToken token = json.nextToken();
    if (wrapper != null) {
      while (json.nextValue() != JsonToken.START_ARRAY || !wrapper.equals(json.currentName())) {
        json.skipChildren();
      }
    }
    return wrapper != null || (isOneValue && token == JsonToken.START_ARRAY)
        ? json.nextToken()
        : token;
  }

  private Line row(JsonParser json) throws IOException {
    int number = json.currentTokenLocation().getLineNr();
    JsonToken kind = json.currentToken();
    if (kind.isScalarValue()) {
      return new Line(number, Collections.singletonList(value(json)));
    }
    List<@Nullable Object> cells = new ArrayList<>();
    while (!json.nextValue().isStructEnd()) {
      int column =
          kind == JsonToken.START_ARRAY
              ? cells.size()
              : keys.computeIfAbsent(json.currentName(), key -> keys.size());
      TableFile.checkWidth(name, column + 1);
      cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), null));
      if (cells.set(column, value(json)) != null) {
        throw BadInputException.of(
            "%s, line %s has the key %s twice.", name, number, quote(json.currentName()));
      }
    }
    return new Line(number, cells);
  }

  /** A list or an object stays JSON, as text. */
  private static @Nullable Object value(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDecimalValue();
      case VALUE_STRING -> json.getText();
      default -> {
        var nested = new StringWriter();
        try (JsonGenerator copy = Json.LENIENT.createGenerator(nested)) {
          copy.copyCurrentStructureExact(json);
        }
        yield nested.toString();
      }
    };
  }
}
