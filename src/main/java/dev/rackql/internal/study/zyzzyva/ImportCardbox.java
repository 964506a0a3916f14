package dev.rackql.internal.study.zyzzyva;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.CardState;
import dev.rackql.internal.study.model.CardboxEntry;
import dev.rackql.internal.study.model.CardboxLine;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.study.storage.CardWriter;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes cards from a Zyzzyva cardbox. A card that has been answered in rackql is left alone. */
public record ImportCardbox(Path file, Kind kind, String deck)
    implements Request<ImportCardbox.Imported> {
  /** A row that made no card. */
  public record Skipped(String question, String reason) {}

  /**
   * The result.
   *
   * @param updated how many cards existed already, and took their progress from the file
   */
  public record Imported(String deck, int added, int updated, List<Skipped> skipped) {

    public Rows rejects() {
      return new Columns<Skipped>()
          .text("question", Skipped::question)
          .text("reason", Skipped::reason)
          .of(skipped);
    }
  }

  public static ImportCardbox of(Path file, @Nullable String kind, @Nullable String deck) {
    return new ImportCardbox(
        file, CardboxFile.kind(kind, file), Decks.checkName(requireNonNullElse(deck, "zyzzyva")));
  }

  @Override
  public Imported run(Scope scope) {
    List<CardboxLine> lines = CardboxFile.read(file, scope.caller());
    return CardWriter.write(scope, (writer, words) -> take(lines, writer, words, scope.now()));
  }

  /**
   * Whether the row should replace the card's progress: the card is new, or it has been studied
   * only in Zyzzyva and the row has more answers than at the last import.
   */
  private static boolean isBehind(Card card, @Nullable CardImport earlier, CardboxEntry row) {
    CardState state = card.state();
    boolean hasMore = row.correct() + row.incorrect() > state.right() + state.wrong();
    return (card.isNew() && !row.isNew()) || (earlier != null && earlier.isAllOf(card) && hasMore);
  }

  private Imported take(
      List<CardboxLine> lines, CardWriter writer, WordTable words, OffsetDateTime now) {
    String lexicon = words.lexicon().name();
    Map<Question, Card> had = writer.tables.cardsIn(lexicon);
    String name = Decks.spelling(deck, had.values());
    Map<Question, CardImport> earlier = writer.tables.importsOf(had.keySet());
    long cardId = writer.tables.cards.lastId();
    long lastAnswerId = writer.tables.lastAnswerId();
    Map<Question, Card> cards = new LinkedHashMap<>();
    Map<Question, CardImport> imports = new HashMap<>();
    List<Skipped> skipped = new ArrayList<>();
    List<CardboxLine> left = new ArrayList<>();
    for (CardboxLine line : lines) {
      String text = requireNonNullElse(kind.question(words.tiles(), line.question().strip()), "");
      var question = new Question(lexicon, kind, text);
      int solution = Solution.of(question, words).checksum();
      Card card = had.get(question);
      if (line.cardbox() == null) {
        skipped.add(new Skipped(line.question(), line.fault()));
        left.add(line);
      } else if (solution == Solution.NONE) {
        skipped.add(new Skipped(line.question(), "that " + lexicon + " has no answer to"));
        left.add(line);
      } else if (cards.containsKey(question)) {
        skipped.add(new Skipped(line.question(), "with the tiles of an earlier one"));
      } else if (card != null && !isBehind(card, earlier.get(question), line.cardbox())) {
        skipped.add(new Skipped(line.question(), "that you are studying already"));
      } else {
        cards.put(
            question, card != null ? card : Card.newCard(++cardId, question, name, solution, now));
        imports.put(question, new CardImport(0, now, line.cardbox(), lastAnswerId, solution));
      }
    }
    writer.addImports(imports);
    writer.tables.leftovers.replace(lines, left, lexicon, name, kind);
    writer.save(cards.values());
    int updated = (int) cards.keySet().stream().filter(had::containsKey).count();
    if (updated > 0) {
      writer.markUndoable();
    }
    return new Imported(name, cards.size() - updated, updated, skipped);
  }
}
