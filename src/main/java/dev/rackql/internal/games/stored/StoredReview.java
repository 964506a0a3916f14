package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.store.lexicon.Catalog;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * A stored game, with as much of its review as there is.
 *
 * @param judgedWith the names of the lexicons that judged its turns
 * @param words the lexicon to look its words up in: the one that judged it, or else would judge it
 * @param isUpToDate whether every turn has a review that its lexicon has not outdated
 */
public record StoredReview(
    StoredGame stored,
    ReviewedGame reviewed,
    List<String> judgedWith,
    Finder words,
    boolean isUpToDate) {
  public static StoredReview read(int id, Finder usual) {
    DSLContext sql = usual.table().publicSql();
    Catalog catalog = usual.table().catalog();
    StoredGame stored = StoredGame.get(id, sql);
    var reviews = new ReviewStore(sql);
    List<String> judgedWith = reviews.lexicons(id);
    Finder words =
        judgedWith.stream()
            .flatMap(name -> catalog.find(name).stream())
            .findFirst()
            .or(() -> stored.lexicon().judge(catalog))
            .map(lexicon -> usual.on(lexicon.name()))
            .orElse(usual);
    Replay game = stored.replay(words.tiles());
    var reviewed = new ReviewedGame(game, reviews.of(id, game, DSL.noCondition()));
    boolean isOutdated = sql.fetchExists(TURNS, TURNS.GAME.eq(id).and(TURNS.OUTDATED));
    return new StoredReview(stored, reviewed, judgedWith, words, reviewed.isWhole() && !isOutdated);
  }

  public String summary() {
    return reviewed.summary(
        stored.players(), stored.origin().outcome(stored.players(), reviewed.game()));
  }

  /** Says which lexicon judged the game, or which it needs. It is empty if neither applies. */
  public String lexiconText() {
    if (judgedWith.isEmpty()) {
      return stored
          .lexicon()
          .needed(words.table().catalog())
          .map("It needs the lexicon %s, which is not installed."::formatted)
          .orElse("");
    }
    String names = String.join(" and ", judgedWith);
    String own = stored.lexicon().own();
    return "Judged with the lexicon "
        + names
        + (own == null || own.equalsIgnoreCase(names) ? "." : ", in place of " + own + ".");
  }
}
