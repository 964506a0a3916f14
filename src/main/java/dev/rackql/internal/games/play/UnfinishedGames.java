package dev.rackql.internal.games.play;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.Names;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.Journal;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.WriteHook;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The use cases on the page's unfinished games. A save is a line in the journal, so a move never
 * waits for a write of the database.
 */
public final class UnfinishedGames {
  private UnfinishedGames() {}

  /** Moves the journal's games into their table, in every write. */
  public static final class Hook implements WriteHook {
    @Override
    public Journal.Topic journalTopic() {
      return Journal.Topic.GAMES;
    }

    @Override
    public void applyJournal(WriteTransaction tx, List<String> journal) {
      if (!journal.isEmpty()) {
        withLines(new UnfinishedTable(tx.publicSql()), journal).save(tx.publicSql());
      }
    }

    @Override
    public void follow(WriteTransaction tx, Catalog before) {
      // A game whose lexicon is gone stays, and opens again when the lexicon is back.
    }

    /** A game against the computer names its lexicon, and would not open under the old name. */
    @Override
    public void handOver(WriteTransaction tx, String from, String to) {
      var table = new UnfinishedTable(tx.publicSql());
      Pattern named = Pattern.compile("(?im)^#lexicon " + Pattern.quote(from) + "$");
      for (UnfinishedGame game : List.copyOf(table.all())) {
        Matcher line = named.matcher(game.state());
        if (game.kind() == UnfinishedGame.Kind.PLAY && line.find()) {
          String state = line.replaceAll("#lexicon " + Names.ofLexicon(to));
          table.put(game.next(state, game.isOpen()));
        }
      }
      table.save(tx.publicSql());
    }

    @Override
    public void upgrade(WriteTransaction tx, int from) {
      // The table's migration needs nothing from Java.
    }
  }

  /**
   * What a merge did.
   *
   * @param games how many open games are new here, or have gone further
   */
  public record Merged(int games, boolean hasChanged) {}

  private static UnfinishedTable withLines(UnfinishedTable table, List<String> journal) {
    journal.forEach(line -> table.put(UnfinishedGame.parse(line)));
    return table;
  }

  /** Returns the games of the table, with those of the journal on top. */
  public static UnfinishedTable read(Scope scope) {
    Database database = scope.database();
    Optional<UnfinishedTable> table = Optional.empty();
    while (table.isEmpty()) {
      table = database.read(snapshot -> attempt(snapshot, database));
    }
    return table.get();
  }

  /** A write that came meanwhile has taken lines from the journal which this snapshot lacks. */
  private static Optional<UnfinishedTable> attempt(Snapshot snapshot, Database database) {
    List<String> lines = snapshot.journal().lines(Journal.Topic.GAMES);
    return database.isAt(snapshot)
        ? Optional.of(withLines(new UnfinishedTable(snapshot.publicSql()), lines))
        : Optional.empty();
  }

  /** Returns whether another device had changed the game too, so that there are now two. */
  public static boolean save(UnfinishedGame game, Scope scope) {
    if (!scope.database().isWritable()) {
      throw new BadInputException("The database is read-only.");
    }
    boolean hasParted = read(scope).put(game);
    scope.database().journal().append(Journal.Topic.GAMES, game.line());
    return hasParted;
  }

  /** Deletes a game, unless it has changed since that revision. An undo brings it back. */
  public static void delete(String revision, Scope scope) {
    scope.write(
        tx -> {
          var table = new UnfinishedTable(tx.publicSql());
          UnfinishedGame game =
              table
                  .find(revision)
                  .filter(found -> found.revision().equals(revision))
                  .orElseThrow(
                      () -> new BadInputException("That game has just changed, so it was kept."));
          table.put(game.next("", false));
          tx.markUndoable();
          return table.save(tx.publicSql());
        });
  }

  /** Adds another database's games. For an undo, it adds only those that have changed since. */
  public static Merged merge(MergeSource incoming, WriteTransaction tx) {
    Snapshot since = incoming.since();
    UnfinishedTable earlier = since == null ? null : new UnfinishedTable(since.publicSql());
    var ours = new UnfinishedTable(tx.publicSql());
    new UnfinishedTable(incoming.theirs().publicSql())
        .all().stream()
            .filter(game -> earlier == null || earlier.find(game.revision()).isEmpty())
            .forEach(ours::put);
    List<UnfinishedGame> saved = ours.save(tx.publicSql());
    return new Merged(
        (int) saved.stream().filter(UnfinishedGame::isOpen).count(), !saved.isEmpty());
  }
}
