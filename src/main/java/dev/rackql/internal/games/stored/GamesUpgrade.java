package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.review.ReviewedTurn;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jooq.DSLContext;

/**
 * Corrects the games that release 0.2.0 stored. That release let the default lexicon judge a record
 * that named another lexicon, counted unchallenged words as phonies, and could miss the points for
 * the last racks.
 */
final class GamesUpgrade {
  /** The migration of the catalog that this completes. */
  static final int MIGRATION = 7;

  private final WriteTransaction tx;
  private final DSLContext sql;
  private final Catalog catalog;
  private final Map<String, TileSet> tiles = new HashMap<>();
  private final List<String> withdrawnReviews = new ArrayList<>();
  private final List<String> restored = new ArrayList<>();

  GamesUpgrade(WriteTransaction tx) {
    this.tx = tx;
    this.sql = tx.publicSql();
    this.catalog = tx.catalog();
  }

  void run() {
    Map<Integer, String> labels =
        sql.select(GAMES.ID, GAMES.LEXICON)
            .from(GAMES)
            .orderBy(GAMES.ID)
            .fetchMap(GAMES.ID, GAMES.LEXICON);
    var store = new GameStore(tx);
    var done = new AtomicInteger();
    StoredGame.read(List.copyOf(labels.keySet()), sql)
        .forEach(
            stored -> {
              tx.caller().update("Correcting the games", done.getAndIncrement(), labels.size());
              correct(stored, requireNonNull(labels.get(stored.id())), store);
            });
    if (!withdrawnReviews.isEmpty()) {
      tx.caller()
          .warn(
              "game %s names a lexicon that is not installed, so what another lexicon made of it is"
                  + " gone. Import the lexicon or choose a stand-in, and review it again.",
              Counts.some(withdrawnReviews));
    }
    if (!restored.isEmpty()) {
      tx.caller()
          .tell("Game %s has the lexicon that its record names again.", Counts.some(restored));
    }
    RepeatedGames.markAndTell(sql, tx.caller());
  }

  private void correct(StoredGame stored, String label, GameStore store) {
    GameLexicon lexicon = lexiconOf(stored, label);
    if (!lexicon.name(catalog).equalsIgnoreCase(label)) {
      restored.add(String.valueOf(stored.id()));
    }
    String reader = catalog.find(label).orElse(catalog.get(null)).name();
    Replay game = stored.replay(tiles.computeIfAbsent(reader, name -> tx.table(name).tiles()));
    List<Integer> turns = game.turns().stream().map(Replay.Step::turn).toList();
    var reviews = new ReviewStore(sql).copies(stored.id(), game, turns, stored.id());
    boolean wasSilentStandIn = lexicon.needed(catalog).isPresent();
    List<ReviewStore.Unsaved> kept =
        reviews.stream()
            .filter(review -> !wasSilentStandIn || review.depth().lexicon().equalsIgnoreCase(label))
            .map(review -> corrected(review, game, lexicon))
            .toList();
    if (kept.size() < reviews.size()) {
      withdrawnReviews.add(String.valueOf(stored.id()));
    }
    store.rewrite(stored, stored.incoming(game, lexicon), kept);
  }

  /**
   * The label is the old {@code games.lexicon}. It came from the record, from the default lexicon
   * at the time of the import, or from the user's choice.
   */
  private GameLexicon lexiconOf(StoredGame stored, String label) {
    GameLexicon stated = new GameLexicon(Positions.lexiconNamedIn(stored.text()), null);
    boolean isChoice =
        stated.own() == null
            ? !label.equalsIgnoreCase(catalog.get(null).name())
            : !stated.isOwnInstalled(catalog);
    return isChoice ? stated.with(label) : stated;
  }

  private ReviewStore.Unsaved corrected(ReviewStore.Unsaved old, Replay game, GameLexicon lexicon) {
    if (catalog
        .find(old.depth().lexicon())
        .filter(judge -> lexicon.mayDifferFrom(judge, game.record(), catalog))
        .isEmpty()) {
      return old;
    }
    int turn = old.turn().number();
    TurnReview review = old.turn().review().trustingChallenges(game, game.steps().get(turn - 1));
    return ReviewStore.Unsaved.of(
        old.game(), game, ReviewedTurn.of(game, turn, review), old.depth());
  }
}
