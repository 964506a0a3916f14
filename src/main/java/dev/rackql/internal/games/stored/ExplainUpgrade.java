package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.review.ChallengeJudge;
import dev.rackql.internal.games.review.Explainer;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.stored.ReviewStore.Unsaved;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.WordTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/**
 * Explains the mistakes that were stored before reviews had explanations, and finds their games'
 * errors in challenges. It searches nothing, so they have no replies and no lines.
 */
final class ExplainUpgrade {
  /** The later of the two migrations of the catalog that this completes. */
  static final int MIGRATION = 12;

  private final WriteTransaction tx;
  private final ReviewStore store;
  private final Map<String, WordTable> tables = new HashMap<>();

  ExplainUpgrade(WriteTransaction tx) {
    this.tx = tx;
    this.store = new ReviewStore(tx.publicSql());
  }

  void run() {
    DSLContext sql = tx.publicSql();
    // Saving a review marks it as up to date, which these are not.
    var outdated = sql.select(TURNS.GAME, TURNS.TURN).from(TURNS).where(TURNS.OUTDATED).fetch();
    var known = new KnownWords(tx);
    List<Integer> ids = GameIds.ALL.in(sql);
    for (List<Integer> page : GameIds.pages(ids).toList()) {
      tx.caller().update("Explaining the mistakes", ids.indexOf(page.get(0)), ids.size());
      store.save(
          known.settle(
              store.status(page).toList().stream()
                  .filter(status -> !status.turns().isEmpty())
                  .flatMap(this::explained)
                  .toList()));
    }
    JdbcBatch.update(
        sql,
        TURNS,
        List.of(TURNS.OUTDATED),
        List.of(TURNS.GAME, TURNS.TURN),
        outdated.stream().map(turn -> List.of(true, turn.value1(), turn.value2())));
    SeatTotals.sum(outdated.getValues(TURNS.GAME).stream().distinct().toList(), sql);
  }

  private WordTable words(String lexicon) {
    Catalog catalog = tx.catalog();
    return tables.computeIfAbsent(
        catalog.find(lexicon).orElse(catalog.get(null)).name(), tx::table);
  }

  private Stream<Unsaved> explained(ReviewStore.Status status) {
    int id = status.game().id();
    Replay game = status.game().replay(words(status.game().lexicon().name(tx.catalog())).tiles());
    return store.copies(id, game, List.copyOf(status.turns().keySet()), id).stream()
        .map(each -> lacksExplanation(each.turn().review()) ? each.with(explain(each, game)) : each)
        .map(each -> withChallenges(each, game));
  }

  private static boolean lacksExplanation(TurnReview review) {
    return review.isMistake() && review.explanation() == null;
  }

  private Unsaved withChallenges(Unsaved old, Replay game) {
    WordTable judge = words(old.depth().lexicon());
    if (!game.tiles().spellsLike(judge.tiles())) {
      return old;
    }
    TurnReview review =
        new ChallengeJudge(Engine.of(judge).analyst(game.equipment()), ChallengeJudge.NO_SEARCH)
            .amend(game, game.steps().get(old.turn().number() - 1), old.turn().review());
    return Unsaved.of(old.game(), game, old.turn().with(review), old.depth());
  }

  private Explanation explain(Unsaved old, Replay game) {
    TurnReview review = old.turn().review();
    Replay.Step step = game.steps().get(old.turn().number() - 1);
    WordTable judge = words(old.depth().lexicon());
    Analyst analyst = Engine.of(judge).analyst(game.equipment());
    boolean hasItsWords =
        judge.lexicon().name().equals(old.depth().lexicon())
            && game.tiles().spellsLike(judge.tiles());
    List<Candidate> legal = hasItsWords ? analyst.plays(step.before()) : List.of();
    Move played = requireNonNullElse(step.move(), Move.pass(game.tiles()));
    return new Explainer(
            step.before(), analyst.leaves(), played, requireNonNull(review.best()), legal, null)
        .explain(requireNonNull(review.loss()), review.words().phonies(), game.isWithdrawn(step));
  }
}
