package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.tiles.TileSet;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;

/**
 * Corrects the games that release 0.2.0 stored. It let the default lexicon judge a record that
 * named another, called the words that stayed phonies, and could miss the points for the last
 * racks.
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
    var store = new GameStore(tx, OffsetDateTime.now(ZoneOffset.UTC));
    int done = 0;
    for (List<Integer> page : GameIds.pages(List.copyOf(labels.keySet())).toList()) {
      for (StoredGame stored : StoredGame.read(page, sql)) {
        tx.caller().update("Correcting the games", done++, labels.size());
        correct(stored, requireNonNull(labels.get(stored.id())), store);
      }
    }
    if (!withdrawnReviews.isEmpty()) {
      tx.caller()
          .warn(
              "game %s names a lexicon that is not installed, so what another lexicon made of it is"
                  + " gone. Import the lexicon or choose a stand-in, and review it again.",
              Counts.some(withdrawnReviews));
    }
    if (!restored.isEmpty()) {
      tx.caller()
          .tell(
              "Game %s has the lexicon that its record names again."
                  .formatted(Counts.some(restored)));
    }
    List<String> repeated = RepeatedGames.mark(sql);
    if (!repeated.isEmpty()) {
      tx.caller().tell(RepeatedGames.news(repeated));
    }
  }

  private void correct(StoredGame stored, String label, GameStore store) {
    GameLexicon lexicon = lexiconOf(stored, label);
    if (!lexicon.name(catalog).equalsIgnoreCase(label)) {
      restored.add(String.valueOf(stored.id()));
    }
    String reader = catalog.find(label).orElse(catalog.get(null)).name();
    Replay game = stored.replay(tiles.computeIfAbsent(reader, name -> tx.table(name).tiles()));
    var reviewStore = new ReviewStore(sql);
    List<ReviewStore.Unsaved> reviews =
        reviewStore.copies(
            stored.id(), game, game.steps().stream().map(Replay.Step::turn).toList());
    boolean wasSilentStandIn = lexicon.needed(catalog).isPresent();
    List<ReviewStore.Unsaved> kept =
        reviews.stream()
            .filter(review -> !wasSilentStandIn || review.depth().lexicon().equalsIgnoreCase(label))
            .map(review -> corrected(review, game, lexicon))
            .toList();
    if (kept.size() < reviews.size()) {
      withdrawnReviews.add(String.valueOf(stored.id()));
    }
    store.rewrite(stored.id(), game, stored.text(), stored.source(), lexicon, kept);
  }

  /**
   * The label is the record's own, or the default at its import, or what an option made it since.
   */
  private GameLexicon lexiconOf(StoredGame stored, String label) {
    GameLexicon stated = new GameLexicon(Positions.lexiconNamedIn(stored.text()), null);
    boolean isChoice =
        stated.own() == null
            ? !label.equalsIgnoreCase(catalog.get(null).name())
            : !stated.isOwnInstalled(catalog);
    return isChoice ? stated.with(label) : stated;
  }

  private ReviewStore.Unsaved corrected(
      ReviewStore.Unsaved review, Replay game, GameLexicon lexicon) {
    Replay.Step step = game.steps().get(review.id().turn() - 1);
    return catalog
        .find(review.depth().lexicon())
        .filter(judge -> lexicon.mayDifferFrom(judge, game.record(), catalog))
        .map(
            judge ->
                ReviewStore.Unsaved.of(
                    review.id().game(),
                    game,
                    step,
                    review.review().trustingChallenges(game, step),
                    review.depth()))
        .orElse(review);
  }
}
