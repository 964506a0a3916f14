package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Column;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jooq.Field;

/** The columns that a search can show. */
public final class WordColumns {
  /** The one that the table lacks: the letters that the rack's blanks stand for. */
  public static final String BLANKS = "blanks";

  private static final Map<Class<?>, Column.Kind> KINDS =
      Map.of(
          String.class,
          Column.Kind.TEXT,
          Integer.class,
          Column.Kind.INTEGER,
          Boolean.class,
          Column.Kind.BOOLEAN);

  private WordColumns() {}

  public static Column named(String name) {
    return name.equals(BLANKS)
        ? Column.text(name)
        : new Column(name, KINDS.getOrDefault(stored(name).getType(), Column.Kind.DECIMAL));
  }

  /** The table's, in its order. */
  public static List<String> stored() {
    return WORDS
        .fieldStream()
        .filter(each -> !each.equals(WORDS.ID))
        .map(each -> each.getName().toLowerCase(Locale.ROOT))
        .toList();
  }

  static Field<?> stored(String name) {
    Field<?> field = WORDS.field(name.toUpperCase(Locale.ROOT));
    if (field == null || field.equals(WORDS.ID)) {
      String names = String.join(", ", stored()).replaceFirst("a, b, .*, y, z", "a ... z");
      throw Choices.unknown("column", name, List.of(names, BLANKS), ", or " + Column.ALL);
    }
    return field;
  }
}
