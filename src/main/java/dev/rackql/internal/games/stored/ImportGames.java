package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.input.FileCollector;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.WordTable;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Stores games, in one write. A record that cannot be read is reported, and the rest are stored. If
 * the scope names a lexicon, the games that name none get it.
 *
 * @param standsIn whether that lexicon also stands in for one that a record names and the database
 *     lacks
 */
public record ImportGames(FileCollector files, EquipmentSpec spec, boolean standsIn)
    implements Request<ImportGames.Report> {
  /** Whether a record was of a new game, was stored already, or replaced a stored record. */
  public enum Outcome {
    NEW,
    KNOWN,
    REPLACED
  }

  /** A record that was read. A new game may begin like an earlier one, which is then named. */
  public record Imported(
      String source, int id, Outcome outcome, Optional<Integer> similarTo, boolean hasNewLexicon) {}

  /**
   * What came of an import.
   *
   * @param keptLexicons the installed lexicons that records named, and kept in spite of the scope's
   * @param faults why files could not be read; each names its file
   */
  public record Report(List<Imported> games, Set<String> keptLexicons, List<Message> faults) {
    static Report empty() {
      return new Report(new ArrayList<>(), new TreeSet<>(), new ArrayList<>());
    }
  }

  /** Collects GCG files, including any that were saved as plain text. */
  public static FileCollector collector() {
    return new FileCollector(
        List.of("gcg"), List.of("txt"), input -> GcgReader.looksLike(input.text()));
  }

  /** A file of records, with what is known of its game if it holds just one. */
  public record Source(Input file, GameOrigin origin) {}

  @Override
  public Report run(Scope scope) {
    var report = Report.empty();
    report.faults.addAll(files.faults());
    store(
        files.files().stream().map(file -> new Source(file, GameOrigin.UNKNOWN)).toList(),
        report,
        scope);
    warnOfNeededLexicons(report.games, scope);
    return report;
  }

  /** Says which lexicons these games are waiting for, unless they were waiting before. */
  public static void warnOfNeededLexicons(List<Imported> games, Scope scope) {
    List<Integer> ids = games.stream().filter(Imported::hasNewLexicon).map(Imported::id).toList();
    if (!ids.isEmpty()) {
      scope.read(
          finder -> {
            Map<Integer, GameLexicon> lexicons = new TreeMap<>();
            GameIds.pages(ids)
                .forEach(
                    page ->
                        lexicons.putAll(
                            GameLexicons.read(GAMES.ID.in(page), finder.table().publicSql())));
            return GameLexicons.warnOfNeeded(lexicons, finder.table().catalog(), scope.caller());
          });
    }
  }

  /** Stores these records in one write, and adds what came of them to the report. */
  public void store(List<Source> sources, Report report, Scope scope) {
    // A bad board or tile set is refused here once, and not again for every game.
    scope.read(finder -> new Positions(finder, spec));
    try {
      if (!sources.isEmpty()) {
        scope.write(tx -> new Importer(scope, tx, report).run(sources));
      }
    } finally {
      scope.caller().finish();
    }
  }

  private final class Importer {
    private final Scope scope;
    private final WriteTransaction tx;
    private final Report report;
    private final Catalog catalog;
    private final GameStore store;
    private final Map<String, String> standIns;
    private final OffsetDateTime now;
    private final Map<String, WordTable> tables = new HashMap<>();

    Importer(Scope scope, WriteTransaction tx, Report report) {
      this.scope = scope;
      this.tx = tx;
      this.report = report;
      this.catalog = tx.catalog();
      this.store = new GameStore(tx);
      this.standIns = new GameLexicons(tx).standIns();
      this.now = scope.now();
    }

    Report run(List<Source> sources) {
      int done = 0;
      int earlier = report.games.size();
      for (Source each : sources) {
        scope.caller().update("Importing", done++, sources.size());
        noteFault(each.file.name(), () -> storeGamesOf(each.file, each.origin));
      }
      if (report.games.stream().skip(earlier).anyMatch(game -> game.outcome == Outcome.REPLACED)) {
        tx.markUndoable();
        RepeatedGames.mark(tx.publicSql());
      }
      return report;
    }

    private void storeGamesOf(Input file, GameOrigin origin) {
      List<String> games = GcgReader.split(file.text());
      for (int i = 0; i < games.size(); i++) {
        String text = games.get(i);
        String source = file.name() + (games.size() > 1 ? ", game " + (i + 1) : "");
        noteFault(source, () -> store(text, source, origin));
      }
    }

    private void noteFault(String source, Runnable work) {
      try {
        work.run();
      } catch (BadInputException e) {
        report.faults.add(FileCollector.named(e, source));
      }
    }

    private GameLexicon lexiconOf(String text) {
      GameLexicon stated = GameLexicon.statedIn(text, catalog);
      String own = stated.own();
      GameLexicon usual =
          own != null && standIns.containsKey(own) ? stated.with(standIns.get(own)) : stated;
      if (scope.lexicon() == null || (own != null && !standsIn)) {
        return usual;
      }
      String chosen = catalog.get(scope.lexicon()).name();
      if (!usual.isOwnInstalled(catalog)) {
        return stated.with(chosen);
      }
      if (!usual.name(catalog).equals(chosen)) {
        report.keptLexicons.add(usual.name(catalog));
      }
      return usual;
    }

    private void store(String text, String source, GameOrigin origin) {
      GameLexicon lexicon = lexiconOf(text);
      String name = lexicon.judge(catalog).orElse(catalog.get(scope.lexicon())).name();
      List<Message> warnings = new ArrayList<>();
      var finder =
          new Finder(
              tables.computeIfAbsent(name, tx::table), tx::table, Caller.hearing(warnings::add));
      Replay game = new Positions(finder, spec).replay(text, Limits.GAME_EVENTS);
      var placed = store.put(new GameStore.Incoming(game, text, source, lexicon, origin), now);
      StoredGame old = placed.old();
      boolean hasNewLexicon =
          old == null || (old.lexicon().own() == null && !Stated.lexiconsIn(text).isEmpty());
      report.games.add(
          new Imported(source, placed.id(), placed.outcome(), placed.similarTo(), hasNewLexicon));
      if (old != null) {
        compareLexicons(old, Positions.lexiconNamedIn(text), source, scope.caller());
      }
      if (placed.outcome() != Outcome.KNOWN) {
        Positions.firstFault(placed.game()).ifPresent(warnings::add);
        warnings.forEach(warning -> scope.caller().warn("%s: %s", source, warning));
      }
    }
  }

  private static void compareLexicons(
      StoredGame old, @Nullable String named, String source, Messages messages) {
    String own = old.lexicon().own();
    if (named == null || named.equalsIgnoreCase(own)) {
      return;
    }
    if (own == null) {
      messages.tell("Game %s was played with %s, as %s tells.", old.id(), named, source);
    } else if (!named.equalsIgnoreCase(old.lexicon().given())) {
      messages.warn("%s names the lexicon %s, and game %s keeps %s.", source, named, old.id(), own);
    }
  }
}
