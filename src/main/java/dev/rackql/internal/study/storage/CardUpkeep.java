package dev.rackql.internal.study.storage;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.store.Draft;
import dev.rackql.internal.store.Upkeep;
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

/** Keeps the cards true through every write. */
public final class CardUpkeep implements Upkeep {
  @Override
  public void fold(Draft draft, List<String> journal) {
    if (!journal.isEmpty()) {
      new Ledger(draft).fold(journal.stream().map(JournalLine::parse).toList());
    }
  }

  @Override
  public void follow(Draft draft, Catalog before) {
    Catalog after = draft.catalog();
    for (Lexicon old : before.lexicons()) {
      Optional<Lexicon> kept = after.find(old.name());
      if (kept.isEmpty() || kept.get().revision() != old.revision()) {
        var ledger = new Ledger(draft);
        Collection<Card> cards = ledger.tables.cardsIn(old.name()).values();
        if (!cards.isEmpty() && kept.isEmpty()) {
          throw BadInputException.of(
              "%s has cards. First move them to another lexicon with 'rackql study move', or take"
                  + " them away with 'rackql study remove'.",
              old.name());
        }
        if (!cards.isEmpty()) {
          recheck(cards, draft.table(old.name()), ledger, draft.progress());
        }
      }
    }
  }

  @Override
  public void upgrade(Draft draft, int from) {
    if (from < StudyUpgrade.MIGRATION) {
      StudyUpgrade.run(draft, Times.now(ZoneId.systemDefault()));
    }
  }

  private static void recheck(
      Collection<Card> cards, WordTable words, Ledger ledger, Progress progress) {
    OffsetDateTime now = Times.now(ZoneId.systemDefault());
    List<Card> reordered = new ArrayList<>();
    List<Card> changed = new ArrayList<>();
    for (Card card : cards) {
      Card solved = card.solvedBy(words, now);
      if (!card.question().in(words).equals(card.question())) {
        reordered.add(card);
      } else if (!solved.equals(card)) {
        changed.add(solved);
      }
    }
    ledger.save(changed);
    if (!reordered.isEmpty()) {
      ledger.move(reordered, words, now);
    }
    Changes.among(cards, words, now).ifPresent(progress::tell);
  }
}
