package dev.rackql.internal.wordlist;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scalar has text; an array or an object has children, and those of an object have keys. */
record JsonNode(int line, String key, JsonToken type, String text, List<JsonNode> children) {
  private static final int MOST_FIELDS = 20;

  /** The value that the parser stands at. */
  static JsonNode read(JsonParser json) throws IOException {
    JsonToken type = json.currentToken();
    int line = json.currentTokenLocation().getLineNr();
    String key = requireNonNullElse(json.currentName(), "");
    if (!type.isStructStart()) {
      // With an exponent, the point of 1.234 cannot be taken for a thousands mark.
      String text = type == JsonToken.VALUE_NULL ? "" : json.getText();
      return new JsonNode(
          line,
          key,
          type,
          text.matches("\\d+\\.\\d+") && type.isNumeric() ? text + "e0" : text,
          List.of());
    }
    List<JsonNode> children = new ArrayList<>();
    while (!json.nextValue().isStructEnd()) {
      children.add(read(json));
    }
    return new JsonNode(line, key, type, "", children);
  }

  Optional<JsonNode> field(@Nullable String given, Set<String> usual) {
    return children.stream()
        .filter(
            child ->
                given != null
                    ? child.key.equalsIgnoreCase(given)
                    : ColumnRoles.isNamed(child.key, usual))
        .findFirst();
  }

  String cell(String name) {
    return field(name, Set.of())
        .map(field -> field.type.isScalarValue() ? field.text : field.prose())
        .orElse("");
  }

  long size() {
    return 1 + children.stream().mapToLong(JsonNode::size).sum();
  }

  /** Whether it tells of the word that is its key. */
  boolean describesWord() {
    boolean tells =
        Stream.of(ColumnRoles.DEFINITION_NAMES, ColumnRoles.FREQUENCY_NAMES)
            .anyMatch(names -> field(null, names).isPresent());
    return tells && children.size() < MOST_FIELDS && field(null, ColumnRoles.WORD_NAMES).isEmpty();
  }

  /** Its text, or that of its strings. */
  String prose() {
    return type == JsonToken.VALUE_STRING
        ? text
        : children.stream()
            .map(JsonNode::prose)
            .filter(prose -> !prose.isEmpty())
            .collect(joining(" / "));
  }
}
