package dev.rackql.internal.study.zyzzyva;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.CardboxEntry;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.storage.CurrentCards;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes cards as a Zyzzyva cardbox, which holds one kind of card. A card that has not been
 * answered since its import is written as it came in, and so are the imported rows that made no
 * card.
 *
 * @param deck null for every deck
 */
public record ExportCardbox(OutputFile file, Kind kind, @Nullable String deck)
    implements Request<ExportCardbox.Exported> {
  /** The result: how many cards the file has. */
  public record Exported(int cards) {}

  public static ExportCardbox of(OutputFile file, @Nullable String kind, @Nullable String deck) {
    return new ExportCardbox(file, CardboxFile.kind(kind, file.path()), deck);
  }

  @Override
  public Exported run(Scope scope) {
    Map<String, List<?>> rows = new LinkedHashMap<>();
    int cards =
        CurrentCards.read(
            scope,
            current -> {
              entries(current, scope.caller(), scope.now())
                  .forEach((question, entry) -> rows.put(question, entry.numbers()));
              int studied = rows.size();
              current
                  .tables
                  .leftovers
                  .of(current.lexicon(), deck, kind)
                  .forEach((question, left) -> rows.merge(question, left, ExportCardbox::joined));
              return studied;
            });
    file.write(CardboxFile.write(rows));
    return new Exported(cards);
  }

  /**
   * A new card takes its counts from the imported row of the same question, which was in no box.
   */
  private static List<?> joined(List<?> card, List<?> left) {
    int boxColumn = card.size() - 2;
    return card.subList(0, 2).equals(List.of(0, 0))
        ? Stream.concat(
                left.subList(0, boxColumn).stream(), card.subList(boxColumn, card.size()).stream())
            .toList()
        : card;
  }

  private Map<String, CardboxEntry> entries(
      CurrentCards current, Messages messages, OffsetDateTime now) {
    Collection<Card> all = current.cards(deck);
    List<Card> cards = all.stream().filter(card -> card.question().kind() == kind).toList();
    long positions = all.stream().filter(card -> card.question().kind() == Kind.POSITION).count();
    if (cards.size() + positions < all.size()) {
      messages.warn(
          "a cardbox holds one kind of card, so %s of other kinds are left out.[ {kind} chooses"
              + " which.]",
          all.size() - cards.size() - positions);
    }
    if (positions > 0) {
      messages.warn(
          "a cardbox cannot hold a position, so it lacks %s.", Counts.of(positions, "card"));
    }
    Map<Question, CardImport> imports =
        current.tables.importsOf(cards.stream().map(Card::question).toList());
    Map<String, CardboxEntry> questions = new LinkedHashMap<>();
    for (Card card : cards) {
      CardImport imported = imports.get(card.question());
      questions.put(
          current.words.tiles().upper(card.question().text()),
          imported != null && imported.isAllOf(card)
              ? imported.cardbox().dueAs(card)
              : CardboxEntry.of(card, now));
    }
    return questions;
  }
}
