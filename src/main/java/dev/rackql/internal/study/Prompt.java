package dev.rackql.internal.study;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Choices;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One showing of a card in a quiz.
 *
 * @param ticket identifies the answer that will be given to it
 * @param solution the checksum of the words that answer it
 * @param seen how many times the card has been answered before
 * @param answers how many words answer it
 */
public record Prompt(
    Question question,
    String deck,
    boolean isNew,
    int seen,
    long ticket,
    int solution,
    int answers,
    TileSet tileSet) {
  /** The order in which the tiles of an alphagram are shown. */
  public enum Order {
    ALPHABETICAL,
    VOWELS,
    SHUFFLED;

    public static Order parse(@Nullable String typed) {
      return typed == null ? ALPHABETICAL : Choices.parse(Order.class, "order of tiles", typed);
    }
  }

  static Prompt of(Card card, WordTable words) {
    Solution solution = Solution.of(card.question(), words);
    return new Prompt(
        card.question(),
        card.deck(),
        card.isNew(),
        card.state().right() + card.state().wrong(),
        AnswerRequest.newTicket(),
        solution.checksum(),
        solution.words().size(),
        words.tiles());
  }

  /** In capitals, as on a rack. A word to hook keeps its own order. */
  public List<String> tiles(Order order) {
    List<Tile> tiles = new ArrayList<>();
    for (byte letter : requireNonNull(question.kind().letters(tileSet, question.text()))) {
      tiles.add(tileSet.tile(letter));
    }
    if (question.kind() == Kind.ANAGRAMS && order == Order.VOWELS) {
      tiles.sort(Comparator.comparing(tile -> !tile.vowel()));
    } else if (question.kind() == Kind.ANAGRAMS && order == Order.SHUFFLED) {
      Collections.shuffle(tiles);
    }
    return tiles.stream().map(tile -> tileSet.upper(tile.symbol())).toList();
  }
}
