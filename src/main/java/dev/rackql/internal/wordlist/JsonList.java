package dev.rackql.internal.wordlist;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads JSON or JSON lines: strings, records, or an object keyed by word, at any depth. */
final class JsonList {
  private static final int MOST_KINDS = 20;

  private final JsonParser json;
  private final ReadOptions options;
  private final Sieve sieve;

  /** Records in which no key says where the word is. Together they are a table. */
  private final List<Node> records = new ArrayList<>();

  private boolean hasNamedWords;

  private JsonList(JsonParser json, ReadOptions options, Sieve sieve) {
    this.json = json;
    this.options = options;
    this.sieve = sieve;
  }

  static void read(
      String name, String text, ReadOptions options, ImportReport report, Sieve sieve) {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(
                JsonReadFeature.ALLOW_TRAILING_COMMA,
                JsonReadFeature.ALLOW_SINGLE_QUOTES,
                JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();
    try (JsonParser json = factory.createParser(text);
        JsonParser counted = factory.createParser(text)) {
      if (Census.mayOverflow(text.length())) {
        Census.members(counted);
      }
      var list = new JsonList(json, options, sieve);
      boolean oneALine = text.lines().filter(line -> line.startsWith("{")).limit(2).count() == 2;
      while (json.nextToken() != null) {
        list.add(list.value(), !oneALine);
      }
      list.readRecords(report);
    } catch (JsonProcessingException e) {
      String place = e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
      throw new BadInputException(
          "%s%s is no valid JSON: %s."
              .formatted(name, place, e.getOriginalMessage().replaceFirst("(?s)\\s*[(:].*", "")),
          e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A scalar has text; an array or an object has children, and those of an object have keys. */
  private record Node(int line, String key, JsonToken type, String text, List<Node> children) {
    Optional<Node> field(@Nullable String given, Set<String> usual) {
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
      return 1 + children.stream().mapToLong(Node::size).sum();
    }

    /** Whether it tells of the word that is its key. */
    boolean describesWord() {
      boolean tells =
          Stream.of(ColumnRoles.DEFINITION_NAMES, ColumnRoles.FREQUENCY_NAMES)
              .anyMatch(names -> field(null, names).isPresent());
      return tells && children.size() < MOST_KINDS && field(null, ColumnRoles.WORD_NAMES).isEmpty();
    }

    /** Its text, or that of its strings. */
    String prose() {
      return type == JsonToken.VALUE_STRING
          ? text
          : children.stream()
              .map(Node::prose)
              .filter(prose -> !prose.isEmpty())
              .collect(joining(" / "));
    }
  }

  private Node value() throws IOException {
    JsonToken type = json.currentToken();
    int line = json.currentTokenLocation().getLineNr();
    String key = requireNonNullElse(json.currentName(), "");
    if (!type.isStructStart()) {
      // With an exponent, the point of 1.234 cannot be taken for a thousands mark.
      String text = type == JsonToken.VALUE_NULL ? "" : json.getText();
      return new Node(
          line,
          key,
          type,
          text.matches("\\d+\\.\\d+") && type.isNumeric() ? text + "e0" : text,
          List.of());
    }
    List<Node> children = new ArrayList<>();
    while (!json.nextValue().isStructEnd()) {
      children.add(value());
    }
    return new Node(line, key, type, "", children);
  }

  private void add(Node node, boolean whole) {
    if (node.type() == JsonToken.START_OBJECT) {
      addObject(node, whole);
    } else if (node.type() != JsonToken.START_ARRAY) {
      sieve.add(node.line(), node.text(), "", "");
    } else if (!whole
        && node.children().size() == 2
        && !Row.isWord(node.children().get(1).text())) {
      addDescribed(node.line(), node.children().get(0).text(), node.children().get(1));
    } else {
      node.children().forEach(child -> add(child, false));
    }
  }

  private void addObject(Node object, boolean whole) {
    Optional<Node> word =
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
      List<Node> lists = listsIn(object);
      lists.forEach(list -> add(list, true));
      if (lists.isEmpty()) {
        object.children().forEach(child -> addDescribed(child.line(), child.key(), child));
      }
    }
  }

  /**
   * Where the words are, in an object that only wraps or groups them. None, if they are its keys.
   */
  private static List<Node> listsIn(Node object) {
    List<Node> arrays =
        object.children().stream().filter(child -> child.type() == JsonToken.START_ARRAY).toList();
    if (arrays.isEmpty()) {
      long size = object.size();
      return object.children().stream()
          .filter(child -> 2 * child.size() > size && !child.describesWord())
          .toList();
    }
    boolean byInitial =
        arrays.stream().allMatch(array -> array.key().length() == 1 || !Row.isWord(array.key()));
    return arrays.size() == 1 || byInitial || areKinds(arrays) ? arrays : List.of();
  }

  /** A few lists of words, such as nouns and verbs. Many, or lists of prose, are words' senses. */
  private static boolean areKinds(List<Node> arrays) {
    if (arrays.size() > MOST_KINDS) {
      return false;
    }
    List<Node> members = arrays.stream().flatMap(array -> array.children().stream()).toList();
    long words =
        members.stream()
            .filter(
                member ->
                    Row.isWord(member.text())
                        || member.field(null, ColumnRoles.WORD_NAMES).isPresent())
            .count();
    return words > arrays.size() && words > 0.75 * members.size();
  }

  private void readRecords(ImportReport report) {
    if (hasNamedWords) {
      records.forEach(record -> sieve.add(record.line(), "", record.prose(), ""));
    } else if (!records.isEmpty()) {
      List<String> keys =
          records.stream()
              .flatMap(record -> record.children().stream())
              .map(Node::key)
              .distinct()
              .limit(100)
              .toList();
      List<Row> rows =
          records.stream()
              .map(record -> Row.of(record.line(), keys.stream().map(record::cell).toList()))
              .toList();
      new TableReader(options, report, sieve).read(new Row(0, keys), rows, false);
    }
  }

  private void addDescribed(int line, String word, Node about) {
    if (about.type() == JsonToken.START_OBJECT) {
      sieve.add(
          line,
          word,
          about
              .field(options.definitionColumn(), ColumnRoles.DEFINITION_NAMES)
              .map(Node::prose)
              .orElse(""),
          about
              .field(options.frequencyColumn(), ColumnRoles.FREQUENCY_NAMES)
              .map(Node::text)
              .orElse(""));
    } else {
      sieve.add(line, word, about.prose(), about.type().isNumeric() ? about.text() : "");
    }
  }
}
