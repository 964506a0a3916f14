package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The shape of a JSON value, from which the lists that hold its rows are found.
 *
 * @param offset where it starts in the text
 * @param word its text if it is a string of letters alone, and otherwise empty
 * @param size how many values it has at any depth, including itself
 * @param members the first of the values that are directly inside it
 */
record JsonOutline(
    String key, long offset, JsonToken type, String word, long size, List<JsonOutline> members) {
  private static final int MOST_MEMBERS = 100;

  /** An object with more members than this is no mere wrapper or record. */
  private static final int FEW = 20;

  /** Reads the value that the parser stands at. */
  static JsonOutline read(JsonParser json) throws IOException {
    JsonToken type = json.currentToken();
    String key = requireNonNullElse(json.currentName(), "");
    long offset = json.currentTokenLocation().getCharOffset();
    String word = type == JsonToken.VALUE_STRING && isWord(json.getText()) ? json.getText() : "";
    long size = 1;
    List<JsonOutline> members = new ArrayList<>();
    for (int count = 1; type.isStructStart() && !json.nextValue().isStructEnd(); count++) {
      if (count > Limits.TABLE_ROWS) {
        throw BadInputException.of(
            "A list in the JSON is past the limit of %s entries.", Limits.TABLE_ROWS);
      }
      JsonOutline member = read(json);
      size += member.size;
      // Every group of words is kept, since each must be found again.
      if (members.size() < MOST_MEMBERS || member.isGroup() || member.holdsLists()) {
        members.add(member);
      }
    }
    return new JsonOutline(key, offset, type, word, size, members);
  }

  static boolean isWord(String text) {
    return !text.isEmpty() && text.chars().allMatch(Character::isLetter);
  }

  /** Whether it is a list under a key such as an initial, a length or an alphagram. */
  private boolean isGroup() {
    if (type != JsonToken.START_ARRAY || key.isEmpty()) {
      return false;
    }
    int[] sorted =
        members.stream().limit(1).flatMapToInt(first -> first.word.chars().sorted()).toArray();
    return key.length() == 1
        || !isWord(key)
        || key.equalsIgnoreCase(new String(sorted, 0, sorted.length));
  }

  /** Whether it is a group that has its words further in, as a deck or an initial may have. */
  private boolean holdsLists() {
    if (type == JsonToken.START_ARRAY) {
      return !members.isEmpty() && members.stream().allMatch(each -> each.type == type);
    }
    return type == JsonToken.START_OBJECT
        && (members.stream()
                .anyMatch(
                    each ->
                        each.type == JsonToken.START_ARRAY && each.key.equalsIgnoreCase("words"))
            || (key.length() == 1
                && isWord(key)
                && !describesWord()
                && !hasKey(ColumnNames.USUAL.and(name -> members.size() < 4))));
  }

  private List<JsonOutline> members(Predicate<JsonOutline> test) {
    return members.stream().filter(test).toList();
  }

  private boolean hasKey(Predicate<String> name) {
    return members.stream().anyMatch(member -> name.test(member.key));
  }

  /**
   * The arrays and objects whose members are the rows. An object is one of them if it is keyed by
   * word. There are none if this value is itself one row.
   */
  List<JsonOutline> lists(TableRequest request) {
    if (request.isWordList()
        && request.hints().part() == null
        && request.names().isEmpty()
        && !members.isEmpty()
        && members.stream().allMatch(JsonOutline::holdsLists)) {
      return members.stream().flatMap(group -> group.lists(request).stream()).toList();
    }
    if (type == JsonToken.START_ARRAY) {
      return List.of(this);
    }
    List<JsonOutline> inner = members(member -> member.type.isStructStart());
    List<String> asked =
        Stream.concat(Stream.ofNullable(request.hints().part()), request.names().stream()).toList();
    List<JsonOutline> chosen =
        inner.stream()
            .filter(each -> asked.stream().anyMatch(each.key::equalsIgnoreCase))
            .limit(1)
            .toList();
    if (chosen.isEmpty()) {
      boolean namesWord =
          members.stream()
              .anyMatch(each -> !each.word.isEmpty() && ColumnNames.WORD.test(each.key));
      if (size < MOST_MEMBERS && (namesWord || (inner.isEmpty() && !request.isWordList()))) {
        return List.of();
      }
      chosen = wrapped(request);
    }
    if (chosen.isEmpty()
        && !inner.isEmpty()
        && inner.stream().allMatch(each -> each.hasKey("0"::equals))) {
      throw BadInputException.of(
          "%s holds no list of rows. Save it as a list of objects, which pandas calls records.",
          request.document().input().name());
    }
    return chosen.isEmpty()
        ? List.of(this)
        : chosen.stream().flatMap(each -> each.lists(request).stream()).toList();
  }

  /** The members that hold the rows, if this object only wraps or groups them. */
  private List<JsonOutline> wrapped(TableRequest request) {
    List<JsonOutline> arrays = members(member -> member.type == JsonToken.START_ARRAY);
    if (request.isWordList()
        && arrays.size() > 1
        && arrays.stream().allMatch(JsonOutline::isGroup)) {
      return arrays;
    }
    if (members.size() > FEW) {
      return List.of();
    }
    List<JsonOutline> holders =
        members(
            each -> each.members.stream().anyMatch(inner -> inner.type == JsonToken.START_ARRAY));
    boolean areUnlike = holders.stream().map(each -> keys(each.members)).distinct().count() > 1;
    if (!request.isWordList()
        && (arrays.size() > 1
            || (arrays.isEmpty() && areUnlike && holders.size() == members.size()))) {
      throw BadInputException.of(
          "%s holds the lists %s.[ Name the one to read with {part}.]",
          request.document().input().name(), keys(arrays.isEmpty() ? holders : arrays));
    }
    if (arrays.size() > 1) {
      return areListsOfWords(arrays) ? choose(arrays, request) : List.of();
    }
    List<JsonOutline> large = members(each -> 2 * each.size > size && !each.describesWord());
    List<JsonOutline> chosen =
        arrays.isEmpty() || large.stream().anyMatch(each -> each.members.size() > FEW)
            ? large
            : arrays;
    if (!request.isWordList() && !chosen.isEmpty() && members.size() > 1) {
      request
          .findings()
          .warn(
              "only the list %s was read, and not %s.",
              keys(chosen), keys(members(each -> !chosen.contains(each))));
    }
    return chosen;
  }

  /** Whether it is an object that gives the definition or frequency of the word that is its key. */
  private boolean describesWord() {
    // Beside a list, "count" is the list's length.
    boolean hasList = members.stream().anyMatch(member -> member.type == JsonToken.START_ARRAY);
    return members.size() < FEW
        && (hasKey(ColumnNames.DEFINITION) || (hasKey(ColumnNames.FREQUENCY) && !hasList))
        && !hasKey(ColumnNames.WORD);
  }

  /** Tells lists such as "nouns" and "verbs" from the lists of senses of a few words. */
  private static boolean areListsOfWords(List<JsonOutline> arrays) {
    List<JsonOutline> items = arrays.stream().flatMap(array -> array.members.stream()).toList();
    Predicate<JsonOutline> isEntry =
        item ->
            !item.word.isEmpty() || (item.type == JsonToken.START_OBJECT && !item.describesWord());
    return (items.size() > arrays.size() && Sample.share(items, isEntry) > 0.75)
        || items.stream().anyMatch(item -> item.hasKey(ColumnNames.WORD))
        || arrays.stream().anyMatch(array -> array.key.equalsIgnoreCase("words"));
  }

  /** The list that is named for words, or else all of them. */
  private static List<JsonOutline> choose(List<JsonOutline> lists, TableRequest request) {
    List<JsonOutline> named =
        lists.stream().filter(list -> ColumnNames.WORD.test(list.key)).limit(1).toList();
    request
        .findings()
        .warn(
            "of the lists %s, %s read[; {part} names one].",
            keys(lists), named.isEmpty() ? "all were" : "only " + keys(named) + " was");
    return named.isEmpty() ? lists : named;
  }

  private static String keys(List<JsonOutline> values) {
    return values.stream().map(value -> quote(value.key)).collect(joining(", "));
  }
}
