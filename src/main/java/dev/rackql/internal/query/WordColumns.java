package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Column;
import java.util.List;
import java.util.Locale;
import org.jooq.Field;

/** The columns that a search can show. */
public final class WordColumns {
  /** A column that the table lacks: the letters that the rack's blanks stand for. */
  public static final String BLANKS = "blanks";

  /** Another: whether the word is missing from the lexicon that {@link Setting#MARK_NEW} names. */
  public static final String IS_NEW = "is_new";

  private WordColumns() {}

  public static Column named(String name) {
    Class<?> type =
        switch (name) {
          case BLANKS -> String.class;
          case IS_NEW -> Boolean.class;
          default -> stored(name).getType();
        };
    if (type == String.class) {
      return Column.text(name);
    }
    if (type == Boolean.class) {
      return Column.bool(name);
    }
    return type == Integer.class ? Column.integer(name) : Column.decimal(name);
  }

  /** The names of the word table's columns, in its order. */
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
