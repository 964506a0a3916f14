package dev.rackql.internal.games.play;

import static dev.rackql.internal.store.schema.tables.UnfinishedGames.UNFINISHED_GAMES;

import dev.rackql.internal.Choices;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;

/**
 * A database's unfinished games, in memory and for one thread. A save from the page, a line of the
 * journal and a row of another database all come in through {@link #put}.
 */
public final class UnfinishedTable {
  private final Map<String, UnfinishedGame> games = new LinkedHashMap<>();
  private final Map<String, String> idsByRevision = new HashMap<>();
  private final Set<String> changed = new LinkedHashSet<>();

  UnfinishedTable(DSLContext sql) {
    var table = UNFINISHED_GAMES;
    for (var row : sql.select(table.fields()).from(table)) {
      hold(
          new UnfinishedGame(
              Choices.parse(UnfinishedGame.Kind.class, "kind", row.get(table.KIND)),
              List.of(row.get(table.REVISIONS).split(" ")),
              row.get(table.TITLE),
              row.get(table.STATE),
              row.get(table.IS_OPEN),
              row.get(table.SAVED_AT)));
    }
    changed.clear();
  }

  /** Returns the game that has had this revision, as it is now. */
  public Optional<UnfinishedGame> find(String revision) {
    return Optional.ofNullable(idsByRevision.get(revision)).map(games::get);
  }

  /** Lists the games that can be gone on with, the latest first. */
  public List<UnfinishedGame> open(UnfinishedGame.Kind kind) {
    return games.values().stream()
        .filter(game -> game.kind() == kind && game.isOpen())
        .sorted(Comparator.comparing(UnfinishedGame::savedAt).reversed())
        .toList();
  }

  Collection<UnfinishedGame> all() {
    return games.values();
  }

  /**
   * Takes in a copy of a game. A copy that is known already changes nothing, and one that follows
   * from a game's present revision replaces it. Any other becomes a game of its own, so nothing is
   * ever overwritten. Returns whether the copy has parted from a game that is still open.
   */
  boolean put(UnfinishedGame copy) {
    List<String> revisions = copy.revisions();
    int known = revisions.size();
    while (known > 0 && !idsByRevision.containsKey(revisions.get(known - 1))) {
      known--;
    }
    List<String> fresh = revisions.subList(known, revisions.size());
    if (fresh.isEmpty()) {
      return false;
    }
    UnfinishedGame ours = known == 0 ? null : find(revisions.get(known - 1)).orElseThrow();
    boolean follows = ours != null && ours.revision().equals(revisions.get(known - 1));
    if (ours == null || !(follows || ours.state().equals(copy.state()))) {
      hold(copy.with(fresh));
      return ours != null && ours.isOpen();
    }
    // If two devices have made the same change, the game's present revision stays the last.
    List<String> joined = new ArrayList<>(ours.revisions());
    joined.addAll(follows ? joined.size() : Math.max(1, joined.size() - 1), fresh);
    hold((follows ? copy : ours).with(joined));
    return false;
  }

  private void hold(UnfinishedGame game) {
    games.put(game.id(), game);
    game.revisions().forEach(revision -> idsByRevision.put(revision, game.id()));
    changed.add(game.id());
  }

  /** Writes the games that have changed to the table, and returns them. */
  List<UnfinishedGame> save(DSLContext sql) {
    var table = UNFINISHED_GAMES;
    List<UnfinishedGame> saved =
        games.values().stream().filter(game -> changed.contains(game.id())).toList();
    for (UnfinishedGame game : saved) {
      sql.deleteFrom(table).where(table.ID.eq(game.id())).execute();
      sql.insertInto(table)
          .set(table.ID, game.id())
          .set(table.KIND, Choices.name(game.kind()))
          .set(table.TITLE, game.title())
          .set(table.IS_OPEN, game.isOpen())
          .set(table.SAVED_AT, game.savedAt())
          .set(table.STATE, game.state())
          .set(table.REVISIONS, String.join(" ", game.revisions()))
          .execute();
    }
    return saved;
  }
}
