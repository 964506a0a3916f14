package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Decoded;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as rows. Each row is an object, an array or a single value. The rows are one on each
 * line, or else the members of the lists that {@link JsonOutline} finds. Where such a list is an
 * object, each member's key is the first cell of its row.
 */
final class JsonGrid implements Grid {
  private static final JsonFactory LENIENT =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private final Decoded text;
  private final boolean isWordList;

  /** Where in the text each list of rows starts. It is empty if the rows are at the top level. */
  private final Set<Long> starts;

  /** The header of the column that holds the rows' own keys, if they have keys. */
  private final List<String> keyColumn;

  /** The keys within the rows, each with its column. */
  private final Map<String, Integer> columns = new LinkedHashMap<>();

  JsonGrid(Decoded text, TableRequest request) {
    this.text = text;
    isWordList = request.isWordList();
    request.findings().detected("JSON");
    List<JsonOutline> lists = unlessInvalid(() -> lists(request));
    starts = lists.stream().map(JsonOutline::offset).collect(toSet());
    keyColumn =
        lists.stream()
            .filter(list -> list.type() == JsonToken.START_OBJECT)
            .map(list -> Sample.share(list.members(), each -> JsonOutline.isWord(each.key())))
            .map(words -> words > 0.5 ? "word" : "key")
            .limit(1)
            .toList();
    values().forEach(row -> {});
    // A list of plain values is a column, so the user may ask for it by its key.
    if (columns.isEmpty()
        && keyColumn.isEmpty()
        && lists.size() == 1
        && request.names().stream().anyMatch(lists.get(0).key()::equalsIgnoreCase)) {
      columns.put(lists.get(0).key(), 0);
    }
  }

  private List<JsonOutline> lists(TableRequest request) throws IOException {
    JsonParser json = LENIENT.createParser(text.reader());
    if (json.nextToken() == null) {
      return List.of();
    }
    JsonOutline first = JsonOutline.read(json);
    boolean isRecord =
        first.type() != JsonToken.START_ARRAY && text.input().hasExtension("jsonl", "ndjson");
    return json.nextToken() == null && first.type().isStructStart() && !isRecord
        ? first.lists(request)
        : List.of();
  }

  private <T extends @Nullable Object> T unlessInvalid(IOSupplier<T> reading) {
    try {
      return reading.get();
    } catch (JsonProcessingException e) {
      String place = e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
      String reason = e.getOriginalMessage().replaceFirst("(?s)\\s*[(:].*", "");
      throw new BadInputException(
          text.input().name() + place + " is no valid JSON: " + reason + ".", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public @Nullable Boolean hasHeader() {
    return (columns.isEmpty() && keyColumn.isEmpty()) ? null : !columns.isEmpty();
  }

  @Override
  public Stream<Row> rows() {
    var header = new Row(1, Stream.concat(keyColumn.stream(), columns.keySet().stream()).toList());
    return columns.isEmpty() ? values() : Stream.concat(Stream.of(header), values());
  }

  private Stream<Row> values() {
    JsonParser json = unlessInvalid(() -> LENIENT.createParser(text.reader()));
    boolean[] isInList = {starts.isEmpty()};
    return Grid.untilNull(
        () ->
            unlessInvalid(
                () -> {
                  for (JsonToken next = json.nextValue(); next != null; next = json.nextValue()) {
                    if (isInList[0] && !next.isStructEnd()) {
                      return row(json);
                    }
                    isInList[0] =
                        next.isStructStart()
                            && starts.contains(json.currentTokenLocation().getCharOffset());
                  }
                  return null;
                }));
  }

  private Row row(JsonParser json) throws IOException {
    int line = json.currentTokenLocation().getLineNr();
    JsonToken kind = json.currentToken();
    List<@Nullable Object> cells = new ArrayList<>();
    if (!keyColumn.isEmpty()) {
      cells.add(json.currentName());
    }
    if (kind.isScalarValue() || (kind == JsonToken.START_ARRAY && !keyColumn.isEmpty())) {
      cells.add(value(json));
      return new Row(line, cells);
    }
    while (!json.nextValue().isStructEnd()) {
      String key = json.currentName();
      if (key != null && columns.size() + keyColumn.size() <= Limits.TABLE_COLUMNS) {
        columns.putIfAbsent(key, keyColumn.size() + columns.size());
      }
      // A table is refused for having too many columns, and a word list needs none of the rest.
      int column = key == null ? cells.size() : columns.getOrDefault(key, Limits.TABLE_COLUMNS + 1);
      cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), null));
      if (cells.set(column, value(json)) != null && !isWordList && column <= Limits.TABLE_COLUMNS) {
        throw BadInputException.of(
            "%s, line %s has the key %s twice.",
            text.input().name(), line, quote(json.currentName()));
      }
    }
    return new Row(line, cells);
  }

  private @Nullable Object value(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDecimalValue();
      case VALUE_STRING -> json.getText();
      default -> isWordList ? strings(json) : copy(json);
    };
  }

  /** In a word list, a nested value gives the senses of a definition. */
  private static String strings(JsonParser json) throws IOException {
    var senses = new StringJoiner(" / ");
    for (int depth = 1; depth > 0; ) {
      JsonToken token = json.nextToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (token == JsonToken.VALUE_STRING && !json.getText().isEmpty()) {
        senses.add(json.getText());
      }
    }
    return senses.toString();
  }

  private static String copy(JsonParser json) throws IOException {
    var nested = new StringWriter();
    try (JsonGenerator copy = LENIENT.createGenerator(nested)) {
      copy.copyCurrentStructureExact(json);
    }
    return nested.toString();
  }
}
