package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Nicknames.NICKNAMES;
import static dev.rackql.internal.store.schema.tables.StandIns.STAND_INS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.tiles.TileSet;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Adds another database's games, reviews and nicknames to a draft. Each game is stored once. */
public final class GamesMerge {
  private final MergeSource incoming;
  private final WriteTransaction tx;
  private final DSLContext sql;
  private final DSLContext theirs;
  private final Catalog catalog;
  private final OffsetDateTime now;
  private Map<String, String> standIns = Map.of();
  private int nextId;
  private int games;
  private int fuller;
  private int turns;
  private boolean hasChanged;

  /**
   * What it added.
   *
   * @param fuller how many games got a fuller record
   * @param turns how many turns got a review, or a deeper one
   */
  public record Report(int games, int fuller, int turns, int nicknames, boolean hasChanged) {}

  /** A game as one database has it, with its reviews by the turn's number. */
  private record Copy(StoredGame stored, Map<Integer, ReviewStore.Saved> reviews) {
    static Map<Integer, Copy> read(List<Integer> ids, DSLContext sql) {
      Map<Integer, Copy> copies = new LinkedHashMap<>();
      StoredGame.read(ids, sql)
          .forEach(game -> copies.put(game.id(), new Copy(game, new HashMap<>())));
      new ReviewStore(sql)
          .existing(ids)
          .forEach(
              (place, review) ->
                  review.ifPresent(
                      each ->
                          requireNonNull(copies.get(place.game()))
                              .reviews
                              .put(place.turn(), each)));
      return copies;
    }

    boolean hasEventsOf(Copy other) {
      return stored.outline().equals(other.stored.outline());
    }
  }

  private GamesMerge(MergeSource incoming, WriteTransaction tx, OffsetDateTime now) {
    this.incoming = incoming;
    this.tx = tx;
    this.sql = tx.publicSql();
    this.theirs = incoming.theirs().publicSql();
    this.catalog = tx.catalog();
    this.now = now;
    this.nextId = nextIdOf(sql);
  }

  /** The draft has its lexicons by now. */
  public static Report run(MergeSource incoming, WriteTransaction tx, OffsetDateTime now) {
    return new GamesMerge(incoming, tx, now).run();
  }

  private Report run() {
    int nicknames = sql.fetchCount(NICKNAMES);
    if (incoming.since() == null
        ? joinPlayers()
        : incoming.mergeRows(NICKNAMES, DSL.noCondition(), sql)) {
      hasChanged = true;
      MergePlayers.rename(sql);
    }
    mergeStandIns();
    var store = new GameStore(tx, now);
    Snapshot since = incoming.since();
    List<Integer> ids = GameIds.ALL.in(theirs);
    int done = 0;
    for (List<Integer> page : GameIds.pages(ids).toList()) {
      tx.caller().update("Merging the games", done, ids.size());
      done += page.size();
      Map<Integer, Copy> earlier = since == null ? Map.of() : Copy.read(page, since.publicSql());
      Copy.read(page, theirs).forEach((id, copy) -> merge(copy, earlier.get(id), store));
    }
    if (since != null) {
      useNoIdBefore(nextIdOf(theirs));
    }
    if (hasChanged) {
      RepeatedGames.mark(sql);
    }
    return new Report(games, fuller, turns, sql.fetchCount(NICKNAMES) - nicknames, hasChanged);
  }

  /** Nicks that are one player in either database become one, under our name if we have one. */
  private boolean joinPlayers() {
    var before = sql.selectFrom(NICKNAMES).fetchMap(NICKNAMES.NICK, NICKNAMES.PLAYER);
    theirs
        .selectFrom(NICKNAMES)
        .orderBy(NICKNAMES.NICK)
        .fetchGroups(NICKNAMES.PLAYER, NICKNAMES.NICK)
        .forEach(
            (player, nicks) -> {
              List<String> known =
                  sql.selectDistinct(NICKNAMES.PLAYER)
                      .from(NICKNAMES)
                      .where(
                          NICKNAMES
                              .NICK
                              .in(nicks)
                              .or(NICKNAMES.NICK.eq(player))
                              .or(NICKNAMES.PLAYER.in(nicks)))
                      .orderBy(NICKNAMES.PLAYER)
                      .fetch(NICKNAMES.PLAYER);
              String name = known.isEmpty() ? player : known.get(0);
              sql.update(NICKNAMES)
                  .set(NICKNAMES.PLAYER, name)
                  .where(NICKNAMES.PLAYER.in(known))
                  .execute();
              JdbcBatch.insertMissing(
                  sql,
                  NICKNAMES,
                  List.of(NICKNAMES.fields()),
                  List.of(NICKNAMES.NICK),
                  nicks.stream().map(nick -> List.of(nick, name)));
            });
    return !before.equals(sql.selectFrom(NICKNAMES).fetchMap(NICKNAMES.NICK, NICKNAMES.PLAYER));
  }

  /** One that arrives is for our games too, if they have been waiting for it. */
  private void mergeStandIns() {
    var lexicons = new GameLexicons(tx);
    boolean hasNew =
        incoming.mergeRows(
            STAND_INS,
            STAND_INS.NAMED.notIn(incoming.since() == null ? catalog.names() : List.of()),
            sql);
    standIns = lexicons.standIns();
    if (hasNew) {
      hasChanged = true;
      Map<Integer, GameLexicon> waiting = lexicons.all();
      waiting.values().removeIf(lexicon -> withStandIn(lexicon).equals(lexicon));
      waiting.replaceAll((id, lexicon) -> withStandIn(lexicon));
      lexicons.save(waiting);
    }
  }

  private GameLexicon withStandIn(GameLexicon lexicon) {
    return lexicon.needed(catalog).map(standIns::get).map(lexicon::with).orElse(lexicon);
  }

  /** A stand-in that was needed there gives way to the game's own lexicon, if that is here. */
  private GameLexicon lexiconHere(GameLexicon there) {
    boolean hasArrived =
        there.isOwnInstalled(catalog) && !there.isOwnInstalled(incoming.theirs().catalog());
    return withStandIn(hasArrived ? new GameLexicon(there.own(), null) : there);
  }

  /** {@code earlier} is the copy as it was just after the change that is being undone. */
  private void merge(Copy copy, @Nullable Copy earlier, GameStore store) {
    boolean isNew = earlier == null || !earlier.hasEventsOf(copy);
    boolean hasOtherLexicon =
        earlier != null && !earlier.stored.lexicon().equals(copy.stored.lexicon());
    if (earlier != null && !isNew && !hasOtherLexicon && earlier.reviews.equals(copy.reviews)) {
      return;
    }
    StoredGame stored = copy.stored;
    Snapshot other = incoming.theirs();
    TileSet tiles =
        other
            .table(stored.lexicon().judge(other.catalog()).map(Lexicon::name).orElse(null))
            .tiles();
    Replay game = stored.replay(tiles);
    Optional<StoredGame> same = store.find(game);
    if (same.isPresent()) {
      complete(same.get(), copy, earlier, game, store);
    } else if (isNew) {
      add(copy, game, store);
    }
  }

  /** It keeps its id, unless that has ever been in use here. */
  private void add(Copy copy, Replay game, GameStore store) {
    StoredGame stored = copy.stored;
    useNoIdBefore(stored.id());
    OffsetDateTime added =
        theirs
            .select(GAMES.ADDED_AT)
            .from(GAMES)
            .where(GAMES.ID.eq(stored.id()))
            .fetchSingle()
            .value1();
    GameLexicon lexicon = lexiconHere(stored.lexicon());
    int id = store.add(game, stored.text(), stored.source(), lexicon, added);
    nextId = id + 1;
    games++;
    hasChanged = true;
    takeReviews(copy, List.copyOf(copy.reviews.keySet()), id, game, lexicon);
  }

  /** Our record of the game gains what theirs has more of: events, a lexicon, and reviews. */
  private void complete(
      StoredGame ours, Copy copy, @Nullable Copy earlier, Replay game, GameStore store) {
    GameOutline outline = GameOutline.of(game);
    GameLexicon told = lexiconHere(copy.stored.lexicon());
    boolean isChosenSince =
        earlier != null && !earlier.stored.lexicon().equals(copy.stored.lexicon());
    GameLexicon lexicon =
        isChosenSince ? told : earlier == null ? ours.lexicon().completedBy(told) : ours.lexicon();
    boolean isFuller =
        GameOutline.BY_FULLNESS.compare(outline, GameOutline.parse(ours.outline())) > 0
            && (earlier == null || !earlier.hasEventsOf(copy));
    if (isFuller) {
      store.replace(ours.id(), game, copy.stored.text(), copy.stored.source(), lexicon);
      fuller++;
      hasChanged = true;
    }
    if (!lexicon.equals(ours.lexicon())) {
      new GameLexicons(tx).save(Map.of(ours.id(), lexicon));
      hasChanged = true;
    }
    Copy own = requireNonNull(Copy.read(List.of(ours.id()), sql).get(ours.id()));
    List<Integer> better =
        GameOutline.parse(own.stored.outline()).unchangedIn(outline).stream()
            .filter(
                turn ->
                    own.stored.equipment().equals(copy.stored.equipment())
                        && copy.reviews.containsKey(turn))
            .filter(
                turn ->
                    earlier == null
                        ? isBetter(
                            requireNonNull(copy.reviews.get(turn)), own.reviews.get(turn), lexicon)
                        : !Objects.equals(copy.reviews.get(turn), earlier.reviews.get(turn)))
            .toList();
    if (!better.isEmpty()) {
      takeReviews(copy, better, ours.id(), own.stored.replay(game.tiles()), lexicon);
    }
  }

  /** The deeper review wins, but never one by the wrong lexicon over one by the right. */
  private boolean isBetter(
      ReviewStore.Saved review, ReviewStore.@Nullable Saved ours, GameLexicon lexicon) {
    Comparator<ReviewStore.Saved> byWorth =
        Comparator.comparing((ReviewStore.Saved each) -> !each.depth().isOtherAlphabet())
            .thenComparing(each -> lexicon.outlasts(each.depth().lexicon(), catalog))
            .thenComparing(each -> !lexicon.outdates(each.depth().lexicon(), catalog))
            .thenComparing(ReviewStore.Saved::isSettled)
            .thenComparingDouble(each -> each.depth().work())
            .thenComparing(
                each ->
                    lexicon
                        .judge(catalog)
                        .filter(judge -> judge.hash().startsWith(each.depth().hash()))
                        .isPresent());
    return ours == null || byWorth.compare(review, ours) > 0;
  }

  private void takeReviews(
      Copy from, List<Integer> numbers, int id, Replay game, GameLexicon lexicon) {
    if (numbers.isEmpty()) {
      return;
    }
    new ReviewStore(sql).save(new ReviewStore(theirs).copies(from.stored.id(), game, numbers, id));
    new GameLexicons(tx).save(Map.of(id, lexicon));
    turns += numbers.size();
    hasChanged = true;
  }

  private static int nextIdOf(DSLContext sql) {
    return sql.fetchSingle(
            "select base_value from information_schema.sequences where sequence_schema = 'PUBLIC'"
                + " and sequence_name = 'GAME_IDS'")
        .get(0, Integer.class);
  }

  private void useNoIdBefore(int id) {
    if (id > nextId) {
      sql.execute("alter sequence public.game_ids restart with " + id);
      nextId = id;
    }
  }
}
