package dev.rackql.internal.study;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jooq.impl.DSL;

/** The cards of another lexicon, which a player who finds none in their own is likely to want. */
public record CardsElsewhere(String lexicon, int cards) {
  /** Lists the lexicons that have cards, the fullest first. It is empty if the scope's has any. */
  public static List<CardsElsewhere> of(Scope scope) {
    return scope.read(CardsElsewhere::of);
  }

  private static List<CardsElsewhere> of(Finder finder) {
    DSLContext sql = finder.table().publicSql();
    if (sql.fetchExists(CARDS, CARDS.LEXICON.eq(finder.name()))) {
      return List.of();
    }
    return sql.select(CARDS.LEXICON, DSL.count())
        .from(CARDS)
        .groupBy(CARDS.LEXICON)
        .orderBy(DSL.count().desc(), CARDS.LEXICON)
        .fetch(Records.mapping(CardsElsewhere::new));
  }
}
