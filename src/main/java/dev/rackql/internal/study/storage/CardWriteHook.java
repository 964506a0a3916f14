package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Answers.ANSWERS;
import static dev.rackql.internal.store.schema.tables.CardboxLeftovers.CARDBOX_LEFTOVERS;
import static dev.rackql.internal.store.schema.tables.Cardboxes.CARDBOXES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Messages;
import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.store.WriteHook;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;

/**
 * Runs in every write. It moves the journal's answers into the tables, and updates the cards of a
 * lexicon whose words have changed.
 */
public final class CardWriteHook implements WriteHook {

  @Override
  public void applyJournal(WriteTransaction tx, List<String> journal) {
    if (!journal.isEmpty()) {
      new CardWriter(tx).applyJournal(journal.stream().map(JournalLine::parse).toList());
    }
  }

  @Override
  public void follow(WriteTransaction tx, Catalog before) {
    Catalog after = tx.catalog();
    for (Lexicon old : before.lexicons()) {
      Optional<Lexicon> kept = after.find(old.name());
      if (kept.isEmpty() || kept.get().revision() != old.revision()) {
        var writer = new CardWriter(tx);
        Collection<Card> cards = writer.tables.cardsIn(old.name()).values();
        if (!cards.isEmpty() && kept.isEmpty()) {
          throw BadInputException.of(
              "%s has cards. First move them to another lexicon[ with `study move`], or take them"
                  + " away[ with `study remove`].",
              old.name());
        }
        if (!cards.isEmpty()) {
          WordTable words = tx.table(old.name());
          new PuzzleStore(words).recheck(tx.caller());
          recheck(cards, words, writer, tx.caller());
        }
      }
    }
  }

  @Override
  public void handOver(WriteTransaction tx, String from, String to) {
    var writer = new CardWriter(tx);
    DSLContext sql = tx.publicSql();
    writer.move(
        writer.tables.cardsIn(from).values(), tx.table(to), Times.now(ZoneId.systemDefault()));
    // What is left are the histories of cards that were removed, which count if those are added
    // again.
    sql.update(ANSWERS).set(ANSWERS.LEXICON, to).where(ANSWERS.LEXICON.eq(from)).execute();
    sql.update(CARDBOXES).set(CARDBOXES.LEXICON, to).where(CARDBOXES.LEXICON.eq(from)).execute();
    sql.selectDistinct(CARDBOX_LEFTOVERS.DECK)
        .from(CARDBOX_LEFTOVERS)
        .fetch(CARDBOX_LEFTOVERS.DECK)
        .forEach(deck -> writer.tables.leftovers.follow(from, deck, to, deck));
  }

  @Override
  public void upgrade(WriteTransaction tx, int from) {
    if (from < StudyUpgrade.MIGRATION) {
      StudyUpgrade.run(tx, Times.now(ZoneId.systemDefault()));
    }
  }

  private static void recheck(
      Collection<Card> cards, WordTable words, CardWriter writer, Messages messages) {
    OffsetDateTime now = Times.now(ZoneId.systemDefault());
    List<Card> reordered = new ArrayList<>();
    List<Card> changed = new ArrayList<>();
    for (Card card : cards) {
      Card solved = card.withAnswersOf(words, now);
      if (!card.question().in(words).equals(card.question())) {
        reordered.add(card);
      } else if (!solved.equals(card)) {
        changed.add(solved);
      }
    }
    writer.save(changed);
    if (!reordered.isEmpty()) {
      writer.move(reordered, words, now);
    }
    ChangedCards.among(cards, words, now).tell(messages);
  }
}
