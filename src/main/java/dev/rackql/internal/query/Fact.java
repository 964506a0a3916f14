package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Message;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.wordlist.Bundled;
import org.jooq.Field;

/** A fact about words that some lexicons lack, in which case a search by it finds nothing. */
enum Fact {
  DEFINITION(WORDS.DEFINITION),
  FREQUENCY(WORDS.FREQUENCY),
  COMMONNESS(WORDS.COMMONNESS),
  PLAYABILITY(WORDS.PLAYABILITY),
  OFFENSIVE(WORDS.OFFENSIVE);

  @SuppressWarnings("ImmutableEnumChecker") // A column is immutable.
  private final Field<?> column;

  Fact(Field<?> column) {
    this.column = column;
  }

  boolean isIn(WordTable table) {
    if (this == DEFINITION) {
      return table.lexicon().definitions() > 0;
    }
    return ((this == COMMONNESS || this == OFFENSIVE) && table.tiles().isEnglish())
        || table.sql().fetchExists(WORDS, column.isNotNull());
  }

  Message advice(WordTable table) {
    String name = table.lexicon().name();
    return switch (this) {
      case DEFINITION -> Message.of("definitions.%s", Bundled.howToDefine(name, table.tiles()));
      case FREQUENCY -> Message.of("frequencies. Import a list that has them.");
      case COMMONNESS ->
          Message.of("commonness, which needs English tiles or a list with frequencies.");
      case PLAYABILITY -> Message.of("playability.[ To count it, run `lexicon train %s`.]", name);
      case OFFENSIVE ->
          Message.of(
              "list of offensive words, as only English has one.[ Name them with `lexicon edit %s"
                  + " {offensive} WORDS`.]",
              name);
    };
  }
}
