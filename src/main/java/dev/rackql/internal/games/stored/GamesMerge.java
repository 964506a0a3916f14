package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Nicknames.NICKNAMES;
import static dev.rackql.internal.store.schema.tables.StandIns.STAND_INS;
import static java.util.stream.Collectors.toMap;

import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.stored.ReviewStore.Status;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Adds another database's games, reviews and nicknames to this one, storing each game once. An undo
 * uses it too, to carry over only what has changed since {@link MergeSource#since}.
 */
public final class GamesMerge {
  private final MergeSource incoming;
  private final WriteTransaction tx;
  private final DSLContext sql;
  private final DSLContext theirs;
  private final Catalog catalog;
  private final GameStore store;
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

  private GamesMerge(MergeSource incoming, WriteTransaction tx) {
    this.incoming = incoming;
    this.tx = tx;
    this.sql = tx.publicSql();
    this.theirs = incoming.theirs().publicSql();
    this.catalog = tx.catalog();
    this.store = new GameStore(tx);
    this.nextId = nextIdOf(sql);
  }

  /** Call it after the lexicons have been merged. */
  public static Report run(MergeSource incoming, WriteTransaction tx) {
    int before = tx.publicSql().fetchCount(NICKNAMES);
    // The nicknames come first, as a GameStore reads them when it is made.
    boolean hasRenamed =
        incoming.since() == null
            ? joinPlayers(incoming.theirs().publicSql(), tx.publicSql())
            : incoming.mergeRows(NICKNAMES, DSL.noCondition(), tx.publicSql());
    if (hasRenamed) {
      Players.applyNicknames(tx.publicSql());
    }
    var merge = new GamesMerge(incoming, tx);
    merge.hasChanged = hasRenamed;
    return merge.run(tx.publicSql().fetchCount(NICKNAMES) - before);
  }

  private Report run(int nicknames) {
    mergeStandIns();
    Snapshot since = incoming.since();
    List<Integer> ids = GameIds.ALL.in(theirs);
    int done = 0;
    for (List<Integer> page : GameIds.pages(ids).toList()) {
      tx.caller().update("Merging the games", done, ids.size());
      done += page.size();
      Stream<Status> before =
          since == null ? Stream.of() : new ReviewStore(since.publicSql()).status(page);
      Map<Integer, Status> earlier = before.collect(toMap(each -> each.game().id(), each -> each));
      new ReviewStore(theirs)
          .status(page)
          .forEach(copy -> merge(copy, earlier.get(copy.game().id())));
    }
    if (since != null) {
      useNoIdBefore(nextIdOf(theirs));
    }
    if (hasChanged) {
      RepeatedGames.mark(sql);
    }
    return new Report(games, fuller, turns, nicknames, hasChanged);
  }

  /** Nicknames that are one player in either database become one, under our name if we have one. */
  private static boolean joinPlayers(DSLContext theirs, DSLContext sql) {
    var before = sql.selectFrom(NICKNAMES).fetchMap(NICKNAMES.NICK, NICKNAMES.PLAYER);
    theirs
        .selectFrom(NICKNAMES)
        .orderBy(NICKNAMES.NICK)
        .fetchGroups(NICKNAMES.PLAYER, NICKNAMES.NICK)
        .forEach((player, nicks) -> joinPlayer(player, nicks, sql));
    return !before.equals(sql.selectFrom(NICKNAMES).fetchMap(NICKNAMES.NICK, NICKNAMES.PLAYER));
  }

  private static void joinPlayer(String player, List<String> nicks, DSLContext sql) {
    List<String> known =
        sql.selectDistinct(NICKNAMES.PLAYER)
            .from(NICKNAMES)
            .where(NICKNAMES.NICK.in(nicks))
            .or(NICKNAMES.NICK.eq(player))
            .or(NICKNAMES.PLAYER.in(nicks))
            .orderBy(NICKNAMES.PLAYER)
            .fetch(NICKNAMES.PLAYER);
    Players.join(known.isEmpty() ? player : known.get(0), known, nicks, sql);
  }

  /** A stand-in that arrives is also given to our games that need one. */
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
      Map<Integer, GameLexicon> waiting = GameLexicons.read(DSL.noCondition(), sql);
      waiting.values().removeIf(lexicon -> withStandIn(lexicon).equals(lexicon));
      waiting.replaceAll((id, lexicon) -> withStandIn(lexicon));
      lexicons.save(waiting);
    }
  }

  private GameLexicon withStandIn(GameLexicon lexicon) {
    return lexicon.needed(catalog).map(standIns::get).map(lexicon::with).orElse(lexicon);
  }

  /** Drops the other database's stand-in if the game's own lexicon is installed only here. */
  private GameLexicon lexiconHere(GameLexicon there) {
    boolean hasArrived =
        there.isOwnInstalled(catalog) && !there.isOwnInstalled(incoming.theirs().catalog());
    return withStandIn(hasArrived ? new GameLexicon(there.own(), null) : there);
  }

  /** In an undo, {@code earlier} is the game as it was just after the change that is undone. */
  private void merge(Status copy, @Nullable Status earlier) {
    StoredGame stored = copy.game();
    boolean hasNewEvents = earlier == null || !earlier.game().outline().equals(stored.outline());
    if (earlier != null
        && !hasNewEvents
        && earlier.game().lexicon().equals(stored.lexicon())
        && earlier.game().origin().equals(stored.origin())
        && earlier.turns().equals(copy.turns())) {
      return;
    }
    Snapshot other = incoming.theirs();
    String lexicon = stored.lexicon().judge(other.catalog()).map(Lexicon::name).orElse(null);
    Replay game = stored.replay(other.table(lexicon).tiles());
    Optional<StoredGame> same = store.find(game);
    if (same.isPresent()) {
      complete(same.get(), copy, earlier, game);
    } else if (hasNewEvents) {
      add(copy, game);
    }
  }

  /** The game keeps its id, unless that id has ever been used here. */
  private void add(Status copy, Replay game) {
    StoredGame stored = copy.game();
    useNoIdBefore(stored.id());
    GameLexicon lexicon = lexiconHere(stored.lexicon());
    int id = store.add(stored.incoming(game, lexicon), stored.added());
    nextId = id + 1;
    games++;
    hasChanged = true;
    takeReviews(stored, List.copyOf(copy.turns().keySet()), id, game, lexicon);
  }

  /** Adds to our record of a game whatever theirs has more of: events, a lexicon, and reviews. */
  private void complete(StoredGame ours, Status copy, @Nullable Status earlier, Replay game) {
    StoredGame stored = copy.game();
    GameOutline outline = GameOutline.of(game);
    GameLexicon told = lexiconHere(stored.lexicon());
    boolean isChosenSince = earlier != null && !earlier.game().lexicon().equals(stored.lexicon());
    GameLexicon lexicon =
        isChosenSince ? told : earlier == null ? ours.lexicon().completedBy(told) : ours.lexicon();
    if (GameOutline.BY_FULLNESS.compare(outline, GameOutline.parse(ours.outline())) > 0
        && (earlier == null || !earlier.game().outline().equals(stored.outline()))) {
      store.replace(ours, stored.incoming(game, lexicon));
      fuller++;
      hasChanged = true;
    }
    if (!lexicon.equals(ours.lexicon())) {
      new GameLexicons(tx).save(Map.of(ours.id(), lexicon));
      hasChanged = true;
    }
    hasChanged |= store.learn(ours.id(), stored.origin(), game.tiles());
    Status own = new ReviewStore(sql).status(List.of(ours.id())).findFirst().orElseThrow();
    List<Integer> better = new ArrayList<>();
    for (int turn : GameOutline.parse(own.game().outline()).unchangedIn(outline)) {
      ReviewStore.Saved review = copy.turns().get(turn);
      if (review != null
          && (earlier == null
              ? isBetter(review, own.turns().get(turn), lexicon)
              : !review.equals(earlier.turns().get(turn)))) {
        better.add(turn);
      }
    }
    if (!better.isEmpty() && own.game().equipment().equals(stored.equipment())) {
      takeReviews(stored, better, ours.id(), own.game().replay(game.tiles()), lexicon);
    }
  }

  /** A review by the right lexicon is better than one by the wrong one. Otherwise depth decides. */
  private boolean isBetter(
      ReviewStore.Saved review, ReviewStore.@Nullable Saved ours, GameLexicon lexicon) {
    String hash = lexicon.judge(catalog).map(Lexicon::hash).orElse(null);
    Comparator<ReviewStore.Saved> byWorth =
        Comparator.comparing((ReviewStore.Saved each) -> !each.depth().isOtherAlphabet())
            .thenComparing(each -> lexicon.outlasts(each.depth().lexicon(), catalog))
            .thenComparing(each -> !lexicon.outdates(each.depth().lexicon(), catalog))
            .thenComparing(ReviewStore.Saved::isSettled)
            .thenComparingDouble(each -> each.depth().work())
            .thenComparing(each -> hash != null && hash.startsWith(each.depth().hash()));
    return ours == null || byWorth.compare(review, ours) > 0;
  }

  private void takeReviews(
      StoredGame from, List<Integer> numbers, int id, Replay game, GameLexicon lexicon) {
    if (numbers.isEmpty()) {
      return;
    }
    var copies = new ReviewStore(theirs).copies(from.id(), game, numbers, id);
    boolean isSameRecord = from.outline().equals(GameOutline.of(game).text());
    new ReviewStore(sql)
        .save(copies.stream().filter(each -> isSameRecord || each.fits(game)).toList());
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
