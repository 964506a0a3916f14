package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.CardboxLeftovers.CARDBOX_LEFTOVERS;
import static dev.rackql.internal.store.schema.tables.Cards.CARDS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.study.model.CardboxLine;
import dev.rackql.internal.study.model.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * The rows of imported cardboxes that made no card, such as those in no box. They are kept so that
 * an export gives back all that came in.
 */
public record UnusedCardboxRows(DSLContext sql) {
  private static final List<Field<?>> COLUMNS = List.of(CARDBOX_LEFTOVERS.fields());
  private static final List<Field<?>> KEY =
      List.of(CARDBOX_LEFTOVERS.LEXICON, CARDBOX_LEFTOVERS.KIND, CARDBOX_LEFTOVERS.QUESTION);
  private static final List<Field<?>> NUMBERS =
      COLUMNS.subList(COLUMNS.indexOf(CARDBOX_LEFTOVERS.CORRECT), COLUMNS.size());

  /**
   * Stores the rows {@code left} of a file, after deleting whatever was stored for any of the
   * file's questions.
   */
  public void replace(
      List<CardboxLine> all, List<CardboxLine> left, String lexicon, String deck, Kind kind) {
    String kindName = Choices.name(kind);
    if (sql.fetchExists(CARDBOX_LEFTOVERS)) {
      JdbcBatch.delete(
          sql,
          CARDBOX_LEFTOVERS,
          KEY,
          all.stream().map(line -> List.of(lexicon, kindName, line.question())));
    }
    Set<String> seen = new HashSet<>();
    JdbcBatch.insert(
        sql,
        CARDBOX_LEFTOVERS,
        COLUMNS,
        left.stream()
            .filter(line -> !line.question().isEmpty() && seen.add(line.question()))
            .map(
                line ->
                    Stream.concat(
                            Stream.of(lexicon, deck, kindName, line.question()),
                            line.cells().stream().map(cell -> cell.isEmpty() ? null : cell))
                        .toList()));
  }

  /** Each question's numbers. Null stands for every deck. */
  public Map<String, List<?>> of(String lexicon, @Nullable String deck, Kind kind) {
    return sql.select(NUMBERS)
        .select(CARDBOX_LEFTOVERS.QUESTION)
        .from(CARDBOX_LEFTOVERS)
        .where(CARDBOX_LEFTOVERS.LEXICON.eq(lexicon), CARDBOX_LEFTOVERS.KIND.eq(Choices.name(kind)))
        .and(deck == null ? DSL.noCondition() : CARDBOX_LEFTOVERS.DECK.eq(deck.strip()))
        .orderBy(CARDBOX_LEFTOVERS.QUESTION)
        .fetchMap(CARDBOX_LEFTOVERS.QUESTION, row -> row.intoList().subList(0, NUMBERS.size()));
  }

  /** If a deck's last card has been moved, this moves the deck's unused rows to the same place. */
  public void follow(String lexicon, String deck, String toLexicon, String toDeck) {
    if (isEmptied(lexicon, deck)) {
      var there = CARDBOX_LEFTOVERS.as("there");
      sql.update(CARDBOX_LEFTOVERS)
          .set(CARDBOX_LEFTOVERS.LEXICON, toLexicon)
          .set(CARDBOX_LEFTOVERS.DECK, toDeck)
          .where(isIn(lexicon, deck))
          .andNotExists(
              DSL.selectOne()
                  .from(there)
                  .where(
                      there.LEXICON.eq(toLexicon),
                      there.LEXICON.ne(lexicon),
                      there.KIND.eq(CARDBOX_LEFTOVERS.KIND),
                      there.QUESTION.eq(CARDBOX_LEFTOVERS.QUESTION)))
          .execute();
    }
  }

  /**
   * If a deck's last card has been removed with its answers, this deletes the deck's unused rows.
   */
  public void forget(String lexicon, String deck) {
    if (isEmptied(lexicon, deck)) {
      sql.deleteFrom(CARDBOX_LEFTOVERS).where(isIn(lexicon, deck)).execute();
    }
  }

  private boolean isEmptied(String lexicon, String deck) {
    return sql.fetchExists(CARDBOX_LEFTOVERS, isIn(lexicon, deck))
        && !sql.fetchExists(CARDS, CARDS.LEXICON.eq(lexicon).and(CARDS.DECK.eq(deck)));
  }

  private static Condition isIn(String lexicon, String deck) {
    return CARDBOX_LEFTOVERS.LEXICON.eq(lexicon).and(CARDBOX_LEFTOVERS.DECK.eq(deck));
  }
}
