package dev.rackql.internal.games.stored;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.games.play.Match;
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
import java.util.stream.Stream;

/**
 * Stores games, in one write. A record that cannot be read is told of, and the rest go in.
 *
 * <p>If the scope names a lexicon, the games that name none get it.
 *
 * @param standsIn whether it also stands in for a lexicon that a record names and the database
 *     lacks
 */
public record ImportGames(FileCollector files, EquipmentSpec spec, boolean standsIn) {
  /** The source of a game that was played on the page, where it can be undone after its end. */
  public static final String FROM_THE_PAGE = "the page";

  /** A game that came from elsewhere may have been saved as plain text. */
  public static FileCollector collector() {
    return new FileCollector(
        List.of("gcg"), List.of("txt"), input -> GcgReader.looksLike(input.text()));
  }

  /**
   * What came of an import.
   *
   * @param ids of every game that was read, new or not
   * @param faults each names a file
   */
  public record Report(List<Integer> ids, List<String> news, List<Message> faults) {}

  /** Keeps a game that was played here, and returns its id. */
  public static int keep(Match match, String source, Scope scope, OffsetDateTime now) {
    if (!match.isOver()) {
      throw new BadInputException("The game is not over.");
    }
    var game = new Replay(match.record(), match.view().board().equipment());
    return scope.write(
        tx -> {
          var store = new GameStore(tx, now);
          String text = GcgWriter.write(game.record());
          var lexicon = new GameLexicon(match.lexicon(), null);
          Optional<Integer> undone =
              source.equals(FROM_THE_PAGE)
                  ? store.withDeal(source, game.record().pragma("description"))
                  : Optional.empty();
          undone
              .filter(
                  id ->
                      !StoredGame.read(List.of(id), tx.publicSql())
                          .get(0)
                          .outline()
                          .equals(GameOutline.of(game).text()))
              .ifPresent(
                  id -> {
                    tx.markUndoable();
                    store.replace(id, game, text, source, lexicon);
                  });
          return undone.orElseGet(() -> store.put(game, text, source, lexicon).id());
        });
  }

  public Report run(Scope scope, OffsetDateTime now) {
    // What is wrong with every game is told once.
    scope.read(finder -> new Positions(finder, spec));
    var run = new Run(scope);
    try {
      return files.files().isEmpty() ? run.report() : scope.write(tx -> run.store(tx, now));
    } finally {
      scope.caller().finish();
    }
  }

  private final class Run {
    private final Scope scope;
    private final Map<String, WordTable> tables = new HashMap<>();
    private final List<Integer> ids = new ArrayList<>();
    private final List<Integer> added = new ArrayList<>();
    private final List<String> known = new ArrayList<>();
    private final List<String> alike = new ArrayList<>();
    private final List<String> replaced = new ArrayList<>();
    private final Set<String> overruling = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, List<Integer>> needed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Map<String, String> standIns = Map.of();
    private final List<Message> faults = new ArrayList<>();

    Run(Scope scope) {
      this.scope = scope;
    }

    Report store(WriteTransaction tx, OffsetDateTime now) {
      var store = new GameStore(tx, now);
      standIns = new GameLexicons(tx).standIns();
      Catalog catalog = tx.catalog();
      int done = 0;
      for (Input file : files.files()) {
        scope.caller().update("Importing", done++, files.files().size());
        attempt(
            file.name(),
            () -> {
              List<String> games = GcgReader.split(file.text());
              for (int i = 0; i < games.size(); i++) {
                String text = games.get(i);
                String source = file.name() + (games.size() > 1 ? ", game " + (i + 1) : "");
                attempt(source, () -> store(text, source, store, catalog, tx));
              }
            });
      }
      if (!replaced.isEmpty()) {
        tx.markUndoable();
        RepeatedGames.mark(tx.publicSql());
      }
      GameLexicons.warnOfNeeded(needed, scope.caller());
      return report();
    }

    private void attempt(String source, Runnable work) {
      try {
        work.run();
      } catch (BadInputException e) {
        faults.add(FileCollector.named(e, source));
      }
    }

    private GameLexicon lexiconOf(String text, Catalog catalog) {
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
        overruling.add(usual.name(catalog));
      }
      return usual;
    }

    private void store(
        String text, String source, GameStore store, Catalog catalog, WriteTransaction tx) {
      GameLexicon lexicon = lexiconOf(text, catalog);
      String reader = lexicon.judge(catalog).orElse(catalog.get(scope.lexicon())).name();
      List<Message> warnings = new ArrayList<>();
      Caller caller = Caller.hearing(warnings::add);
      Replay game =
          new Positions(
                  new Finder(tables.computeIfAbsent(reader, tx::table), tx::table, caller), spec)
              .replay(text, Limits.GAME_EVENTS);
      GameStore.Placement placement = store.put(game, text, source, lexicon);
      ids.add(placement.id());
      StoredGame old = placement.old();
      if (old == null || (old.lexicon().own() == null && !Stated.lexiconsIn(text).isEmpty())) {
        lexicon
            .needed(catalog)
            .ifPresent(
                name -> needed.computeIfAbsent(name, key -> new ArrayList<>()).add(placement.id()));
      }
      if (old != null) {
        compareLexicons(old, text, source);
      }
      switch (placement.outcome()) {
        case KNOWN -> {
          known.add(source + " is game " + placement.id());
          return;
        }
        case REPLACED -> replaced.add(source + " is game " + placement.id());
        case NEW -> {
          added.add(placement.id());
          placement.like().ifPresent(other -> alike.add(placement.id() + " like " + other));
        }
      }
      Positions.firstFault(placement.game()).ifPresent(warnings::add);
      warnings.forEach(warning -> scope.caller().warn("%s: %s", source, warning));
    }

    private void compareLexicons(StoredGame old, String text, String source) {
      String named = Positions.lexiconNamedIn(text);
      String own = old.lexicon().own();
      if (named != null && own == null) {
        scope
            .caller()
            .tell("Game %s was played with %s, as %s tells.".formatted(old.id(), named, source));
      } else if (named != null
          && !named.equalsIgnoreCase(own)
          && !named.equalsIgnoreCase(old.lexicon().given())) {
        scope
            .caller()
            .warn(
                "%s names the lexicon %s, and game %s keeps %s.",
                source, named, old.id(), String.valueOf(own));
      }
    }

    Report report() {
      List<String> news = new ArrayList<>();
      news.add(
          switch (added.size()) {
            case 0 -> replaced.isEmpty() ? "Stored no game." : "Stored no new game.";
            case 1 -> "Stored 1 game, with the id " + added.get(0) + ".";
            default ->
                "Stored %s games, with the ids %s to %s."
                    .formatted(added.size(), added.get(0), added.get(added.size() - 1));
          });
      if (!known.isEmpty()) {
        news.add("Stored already: " + Counts.some(known) + ".");
      }
      if (!replaced.isEmpty()) {
        news.add("Replaced by a fuller or later record: " + Counts.some(replaced) + ".");
      }
      if (!known.isEmpty() && !spec.equals(EquipmentSpec.USUAL)) {
        news.add("A stored game keeps its board and tiles. To change them, delete it first.");
      }
      if (standsIn && !known.isEmpty()) {
        news.add("A stored game keeps its lexicon. 'rackql games lexicon' changes that.");
      }
      if (!overruling.isEmpty()) {
        news.add(
            "The records that name %s keep that lexicon. 'rackql games lexicon' changes it."
                .formatted(Counts.some(List.copyOf(overruling))));
      }
      if (!alike.isEmpty()) {
        news.add(
            "Some begin like an earlier game, and may be other records of it: "
                + Counts.some(alike)
                + ".");
      }
      if (!files.passedOver().isEmpty()) {
        news.add("Passed over, as no GCG: " + Counts.some(files.passedOver()) + ".");
      }
      return new Report(
          ids, news, Stream.concat(files.faults().stream(), faults.stream()).toList());
    }
  }
}
