package dev.rackql.internal.store.copies;

import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A database file as it was before some write. A null field could not be read from the file.
 *
 * @param before the command that made the write
 * @param undoes the name of that write, if it can be undone
 * @param lastChange the name of the last change before it that can be undone
 * @param isUntouched whether nothing had been written since {@code lastChange}
 */
public record KeptState(
    int id,
    OffsetDateTime keptAt,
    String before,
    @Nullable DataCounts holdings,
    @Nullable String undoes,
    @Nullable String lastChange,
    boolean isUntouched) {

  /** A state of which nothing is known but when it was kept, and why. */
  public static KeptState unknown(int id, OffsetDateTime keptAt, String before) {
    return new KeptState(id, keptAt, before, null, null, null, false);
  }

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

  /** The note that is stored beside the file. Every later release must be able to read it. */
  Properties note() {
    var note = new Properties();
    note.setProperty("kept_at", keptAt.toString());
    note.setProperty("before", before);
    note.setProperty("is_untouched", String.valueOf(isUntouched));
    Optional.ofNullable(undoes).ifPresent(name -> note.setProperty("undoes", name));
    Optional.ofNullable(lastChange).ifPresent(name -> note.setProperty("last_change", name));
    if (holdings != null) {
      note.setProperty("cards", String.valueOf(holdings.cards()));
      note.setProperty("answers", String.valueOf(holdings.answers()));
      note.setProperty("games", String.valueOf(holdings.games()));
    }
    return note;
  }

  public boolean isJustBefore(String change) {
    return change.equals(undoes);
  }

  public boolean isJustAfter(String change) {
    return isUntouched && change.equals(lastChange);
  }
}
