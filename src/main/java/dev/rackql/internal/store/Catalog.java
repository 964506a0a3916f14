package dev.rackql.internal.store;

import static dev.rackql.internal.store.schema.Tables.LEXICONS;

import dev.rackql.internal.Choices;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;

/** The lexicons that a database holds. */
public record Catalog(List<Lexicon> lexicons) {
  static Catalog read(DSLContext sql) {
    return new Catalog(
        sql.select(
                LEXICONS.NAME,
                LEXICONS.WORDS,
                LEXICONS.DEFINITIONS,
                LEXICONS.TILES,
                LEXICONS.BONUS,
                LEXICONS.SOURCE,
                LEXICONS.HASH,
                LEXICONS.REVISION,
                LEXICONS.IS_DEFAULT)
            .from(LEXICONS)
            .orderBy(LEXICONS.NAME)
            .fetch(Records.mapping(Lexicon::new)));
  }

  public Optional<Lexicon> find(String name) {
    return lexicons.stream().filter(lexicon -> lexicon.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The lexicon of that name, or the default one for null. */
  public Lexicon get(@Nullable String name) {
    if (name == null) {
      return lexicons.stream().filter(Lexicon::isDefault).findFirst().orElse(lexicons.get(0));
    }
    return find(name)
        .orElseThrow(
            () ->
                Choices.unknown(
                    "lexicon",
                    name,
                    lexicons.stream().map(Lexicon::name).toList(),
                    ", or add it with 'rackql lexicon import'"));
  }
}
