package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rackql.internal.input.Json;
import dev.rackql.internal.input.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads JSON or JSON lines: strings, records, or an object keyed by word, at any depth. */
final class JsonList {
  private static final int MOST_KINDS = 20;

  private final ReadOptions options;
  private final ImportReport report;
  private final EntryFilter entries;

  /** Records in which no key says where the word is. Together they are a table. */
  private final List<JsonNode> records = new ArrayList<>();

  private boolean hasNamedWords;

  private JsonList(ReadOptions options, ImportReport report, EntryFilter entries) {
    this.report = report;

    this.options = options;
    this.entries = entries;
  }

  static void read(
      String name, String text, ReadOptions options, ImportReport report, EntryFilter entries) {

    try (JsonParser json = Json.LENIENT.createParser(text);
        JsonParser counted = Json.LENIENT.createParser(text)) {
      if (SizeCheck.mayOverflow(text.length())) {
        SizeCheck.members(counted);
      }
      var list = new JsonList(options, report, entries);
      boolean oneALine = text.lines().filter(line -> line.startsWith("{")).limit(2).count() == 2;
      while (json.nextToken() != null) {
        list.add(JsonNode.read(json), !oneALine);
      }
      list.readRecords();
    } catch (IOException e) {
      throw Json.invalid(name, e);
    }
  }

  private void add(JsonNode node, boolean whole) {
    if (node.type() == JsonToken.START_OBJECT) {
      addObject(node, whole);
    } else if (node.type() != JsonToken.START_ARRAY) {
      entries.add(node.line(), node.text(), "", "");
    } else if (!whole
        && node.children().size() == 2
        && !Row.isWord(node.children().get(1).text())) {
      addDescribed(node.line(), node.children().get(0).text(), node.children().get(1));
    } else {
      node.children().forEach(child -> add(child, false));
    }
  }

  private void addObject(JsonNode object, boolean whole) {
    Optional<JsonNode> word =
        object
            .field(options.wordColumn(), ColumnRoles.WORD_NAMES)
            .filter(
                field ->
                    field.type() == JsonToken.VALUE_STRING && (!whole || Row.isWord(field.text())));

    if (word.isPresent()) {
      addDescribed(object.line(), word.get().text(), object);
      hasNamedWords = true;
    } else if (!whole) {
      records.add(object);
    } else {
      List<JsonNode> lists = listsIn(object);
      lists.forEach(list -> add(list, true));
      if (lists.isEmpty()) {
        object.children().forEach(child -> addDescribed(child.line(), child.key(), child));
      }
    }
  }

  /**
   * Where the words are, in an object that only wraps or groups them. None, if they are its keys.
   */
  private List<JsonNode> listsIn(JsonNode object) {
    Optional<JsonNode> asked =
        Stream.of(options.part(), options.wordColumn())
            .filter(Objects::nonNull)
            .flatMap(key -> object.field(key, Set.of()).stream())
            .filter(field -> field.type().isStructStart())
            .findFirst();
    if (asked.isPresent()) {
      return List.of(asked.get());
    }
    List<JsonNode> arrays =
        object.children().stream().filter(child -> child.type() == JsonToken.START_ARRAY).toList();
    if (arrays.isEmpty()) {
      long size = object.size();
      return object.children().stream()
          .filter(child -> 2 * child.size() > size && !child.describesWord())
          .toList();
    }
    boolean byInitial =
        arrays.stream().allMatch(array -> array.key().length() == 1 || !Row.isWord(array.key()));
    if (arrays.size() == 1 || byInitial) {
      return arrays;
    }
    return areKinds(arrays) ? choose(arrays) : List.of();
  }

  /** The one that is called "words", or else all. */
  private List<JsonNode> choose(List<JsonNode> kinds) {
    List<JsonNode> named =
        kinds.stream()
            .filter(kind -> ColumnRoles.isNamed(kind.key(), ColumnRoles.WORD_NAMES))
            .toList();
    report.warn(
        "of the lists %s, %s read[; {part} names one].",
        kinds.stream().map(kind -> quote(kind.key())).collect(joining(", ")),
        named.isEmpty() ? "all were" : "only " + quote(named.get(0).key()) + " was");
    return named.isEmpty() ? kinds : named.subList(0, 1);
  }

  /** A few lists of words, such as nouns and verbs. Many, or lists of prose, are words' senses. */
  private static boolean areKinds(List<JsonNode> arrays) {
    if (arrays.size() > MOST_KINDS) {
      return false;
    }
    List<JsonNode> members = arrays.stream().flatMap(array -> array.children().stream()).toList();
    long words =
        members.stream()
            .filter(
                member ->
                    Row.isWord(member.text())
                        || (member.type() == JsonToken.START_OBJECT && !member.describesWord()))
            .count();
    return (words > arrays.size() && words > 0.75 * members.size())
        || arrays.stream().anyMatch(array -> array.key().equalsIgnoreCase("words"));
  }

  private void readRecords() {
    if (hasNamedWords) {
      records.forEach(record -> entries.add(record.line(), "", record.prose(), ""));
    } else if (!records.isEmpty()) {
      List<String> keys =
          records.stream()
              .flatMap(record -> record.children().stream())
              .map(JsonNode::key)
              .distinct()
              .limit(100)
              .toList();
      List<Row> rows =
          records.stream()
              .map(record -> Row.of(record.line(), keys.stream().map(record::cell).toList()))
              .toList();
      new TableReader(options, report, entries).read(new Row(0, keys), rows, false);
    }
  }

  private void addDescribed(int line, String word, JsonNode about) {
    if (about.type() == JsonToken.START_OBJECT) {
      entries.add(
          line,
          word,
          about
              .field(options.definitionColumn(), ColumnRoles.DEFINITION_NAMES)
              .map(JsonNode::prose)
              .orElse(""),
          about
              .field(options.frequencyColumn(), ColumnRoles.FREQUENCY_NAMES)
              .map(JsonNode::text)
              .orElse(""));
    } else {
      entries.add(line, word, about.prose(), about.type().isNumeric() ? about.text() : "");
    }
  }
}
