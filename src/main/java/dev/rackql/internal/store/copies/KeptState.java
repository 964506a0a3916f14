package dev.rackql.internal.store.copies;

import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A database file as it was before some write. What is null could not be read from the file.
 *
 * @param before the command that wrote
 * @param undoes names the change that came next, if that can be undone
 * @param lastChange names the last such change before it
 * @param isUntouched whether that one left it just so
 */
public record KeptState(
    int id,
    OffsetDateTime keptAt,
    String before,
    @Nullable DataCounts holdings,
    @Nullable String undoes,
    @Nullable String lastChange,
    boolean isUntouched) {

  static KeptState of(int id, Properties note) {
    return new KeptState(
        id,
        OffsetDateTime.parse(note.getProperty("kept_at", "")),
        note.getProperty("before", ""),
        note.containsKey("cards")
            ? new DataCounts(number(note, "cards"), number(note, "answers"), number(note, "games"))
            : null,
        note.getProperty("undoes"),
        note.getProperty("last_change"),
        Boolean.parseBoolean(note.getProperty("is_untouched")));
  }

  private static long number(Properties note, String name) {
    return Long.parseLong(note.getProperty(name, ""));
  }

  /** As it is stored beside the file. Every later release must read it. */
  Properties note() {
    Map<String, @Nullable Object> values = new HashMap<>();
    values.put("kept_at", keptAt);
    values.put("before", before);
    values.put("undoes", undoes);
    values.put("last_change", lastChange);
    values.put("is_untouched", isUntouched);
    if (holdings != null) {
      values.putAll(
          Map.of(
              "cards", holdings.cards(), "answers", holdings.answers(), "games", holdings.games()));
    }
    var note = new Properties();
    values.forEach(
        (name, value) -> {
          if (value != null) {
            note.setProperty(name, value.toString());
          }
        });
    return note;
  }

  public boolean isJustBefore(String change) {
    return change.equals(undoes);
  }

  public boolean isJustAfter(String change) {
    return isUntouched && change.equals(lastChange);
  }
}
