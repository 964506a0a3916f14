package dev.rackql.internal.games.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.games.stored.GameOrigin;
import dev.rackql.internal.games.stored.ImportGames;
import dev.rackql.internal.input.Download;
import dev.rackql.internal.input.FileCollector;
import dev.rackql.internal.input.Input;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fetches games from the web, and stores them beside those of an import. It saves every few
 * seconds, and whatever has arrived is kept if a site fails or the user stops it.
 *
 * @param limit how many of a player's newest games to look at; null for all
 */
public record FetchGames(
    List<GameLink> links, Sites sites, @Nullable Long limit, ImportGames importing)
    implements Request<FetchGames.Report> {
  /** Woogles lists up to 1,000 games in one answer. */
  private static final int GAMES_A_PAGE = 500;

  private static final Duration SAVE_EVERY = Duration.ofSeconds(10);

  /**
   * What came of it.
   *
   * @param had how many of the players' games had been fetched before
   * @param failure why it could not go on, if it could not
   */
  public record Report(ImportGames.Report imported, int had, Optional<String> failure) {}

  public FetchGames {
    if (limit != null
        && links.stream().noneMatch(link -> link.kind() == GameLink.Kind.WOOGLES_PLAYER)) {
      throw BadInputException.of("{limit} is for a player's games, as in woogles:NICK.");
    }
    if (limit != null && limit < 1) {
      throw BadInputException.of("{limit} must be 1 or more.");
    }
  }

  @Override
  public Report run(Scope scope) {
    return new Fetcher(scope, importing.run(scope)).run();
  }

  private final class Fetcher {
    private final Scope scope;
    private final ImportGames.Report report;
    private final PoliteClient client;
    private final Woogles woogles;
    private final List<ImportGames.Source> unsaved = new ArrayList<>();

    private long nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
    private int had;

    Fetcher(Scope scope, ImportGames.Report report) {
      this.scope = scope;
      this.report = report;
      this.client = new PoliteClient(scope.caller());
      this.woogles = new Woogles(sites.woogles(), client);
    }

    Report run() {
      int fromFiles = report.games().size();
      Optional<String> failure = Optional.empty();
      try {
        links.forEach(link -> noteFault(name(link), () -> fetch(link)));
      } catch (PoliteClient.StoppedException stopped) {
        failure = Optional.of("Stopped.");
      } catch (FailureException e) {
        failure = Optional.of(String.valueOf(e.getMessage()));
      } finally {
        save();
      }
      ImportGames.warnOfNeededLexicons(
          report.games().subList(fromFiles, report.games().size()), scope);
      return new Report(report, had, failure);
    }

    private static String name(GameLink link) {
      return switch (link.kind()) {
        case WOOGLES_GAME -> Woogles.link(link.name());
        case WOOGLES_PLAYER -> "woogles:" + link.name();
        case CROSS_TABLES_GAME -> "https://www.cross-tables.com/annotated.php?u=" + link.name();
      };
    }

    private void noteFault(String name, Runnable work) {
      try {
        work.run();
      } catch (BadInputException e) {
        report.faults().add(FileCollector.named(e, name));
      }
    }

    private void fetch(GameLink link) {
      switch (link.kind()) {
        case WOOGLES_GAME -> take(link.name(), woogles.gcg(link.name()), about(link.name()));
        case WOOGLES_PLAYER -> fetchPlayer(link.name());
        case CROSS_TABLES_GAME -> fetchAnnotated(Integer.parseInt(link.name()), name(link));
      }
    }

    /** The record is worth having even if the site will not tell the date and the result. */
    private WooglesGame about(String id) {
      try {
        return woogles.about(id);
      } catch (BadInputException | FailureException refused) {
        return new WooglesGame(new JsonObject(Map.of()));
      }
    }

    private void fetchAnnotated(int id, String link) {
      String url = sites.crossTables() + "/annotated/selfgcg/" + id / 100 + "/anno" + id + ".gcg";
      Download.Answer answer =
          PoliteClient.inOrder("cross-tables", client.ask("cross-tables", url, null));
      Input file = answer.body();
      if (answer.status() != 200 || !GcgReader.looksLike(file.text())) {
        throw BadInputException.of(
            "cross-tables sent no record%s.",
            answer.status() == 200 ? "" : ", with the status " + answer.status());
      }
      take(link, file.bytes(), new GameOrigin(link, null, null, null));
    }

    /** It reads the whole list, since an earlier run may have stopped short of the oldest games. */
    private void fetchPlayer(String nick) {
      Set<String> stored = scope.read(finder -> GameOrigin.links(finder.table().publicSql()));
      long most = requireNonNullElse(limit, Long.MAX_VALUE);
      // A game that ends meanwhile pushes the others down the list, so one may come twice.
      Set<String> seen = new HashSet<>();
      List<String> variants = new ArrayList<>();
      for (int offset = 0; seen.size() < most; ) {
        scope.caller().update("Listing the games of " + nick, 0, 0);
        List<WooglesGame> page =
            woogles.recentGames(nick, (int) Math.min(GAMES_A_PAGE, most - seen.size()), offset);
        offset += page.size();
        int before = seen.size();
        for (WooglesGame game : page) {
          scope.caller().update("Fetching", seen.size() - before, page.size());
          if (seen.size() >= most || !seen.add(game.id())) {
            continue;
          }
          if (stored.contains(Woogles.link(game.id()))) {
            had++;
          } else if (game.isWordSmog()) {
            variants.add(game.id());
          } else {
            noteFault(Woogles.link(game.id()), () -> take(game.id(), woogles.gcg(game.id()), game));
          }
        }
        if (seen.size() == before) {
          break;
        }
      }
      if (seen.isEmpty()) {
        throw new BadInputException("Woogles lists no finished game of this player.");
      }
      if (!variants.isEmpty()) {
        scope.caller().tell("Left out %s of WordSmog.", Counts.of(variants.size(), "game"));
      }
    }

    private void take(String id, String gcg, WooglesGame game) {
      if (game.isWordSmog()) {
        throw new BadInputException("That is a game of WordSmog, which rackql cannot judge.");
      }
      take(Woogles.link(id), gcg.getBytes(UTF_8), game.origin(id, GcgReader.parse(gcg)));
    }

    private void take(String link, byte[] record, GameOrigin origin) {
      if (record.length > Limits.SMALL_FILE_BYTES) {
        throw Input.tooLarge(link, Limits.SMALL_FILE_BYTES);
      }
      unsaved.add(new ImportGames.Source(new Input(link, record), origin));
      if (System.nanoTime() - nextSave > 0) {
        save();
        nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
      }
    }

    private void save() {
      List<ImportGames.Source> batch = List.copyOf(unsaved);
      unsaved.clear();
      importing.store(batch, report, scope);
    }
  }
}
