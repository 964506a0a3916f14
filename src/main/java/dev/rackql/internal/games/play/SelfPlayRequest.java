package dev.rackql.internal.games.play;

import static dev.rackql.internal.games.position.AnalyzeRequest.rounded;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.bot.SelfPlay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * Lets two computer players play pairs of games, and returns a row for each player.
 *
 * @param vocabulary limits the words of both players
 */
public record SelfPlayRequest(
    List<String> players,
    int games,
    EquipmentSpec spec,
    Vocabulary vocabulary,
    SearchOptions searchOptions)
    implements Request.Reading {
  public static final String USUAL_PLAYERS = "static,greedy";
  public static final int USUAL_GAMES = 100;
  private static final Duration USUAL_TIME = Duration.ofSeconds(1);
  private static final List<Column> COLUMNS =
      List.of(
          Column.text("player"),
          Column.integer("games"),
          Column.decimal("win_rate"),
          Column.decimal("margin"),
          Column.decimal("mean_score"),
          Column.decimal("bingos"));

  public SelfPlayRequest {
    if (players.size() != 2) {
      throw BadInputException.of("{players} takes two, as in static,greedy.");
    }
    SelfPlay.checkGames(games);
  }

  @Override
  public Rows answer(Finder finder) {
    SearchBudget budget = searchOptions.budget(USUAL_TIME, finder.caller()).with(1, 0);
    List<Level> levels = players.stream().map(Level::parse).toList();
    Equipment equipment = new Positions(finder, spec).equipment(Stated.NOTHING);
    Engine engine = Engine.of(finder.table());
    if (levels.contains(Level.POSITIONAL)) {
      engine.warnIfUntrained(equipment, finder.caller());
    }
    Analyst analyst = engine.analyst(equipment, finder, vocabulary);
    Supplier<List<Bot>> bots =
        () -> levels.stream().map(level -> new Bot(level, analyst, budget)).toList();
    List<SelfPlay.Standing> standings =
        new SelfPlay(equipment, finder.table().dawg(), bots)
            .play(games, searchOptions.seed(), searchOptions.threads(), finder.caller());
    finder.caller().finish();
    return Rows.of(List.of(0, 1), COLUMNS, i -> cells(players.get(i), standings.get(i)));
  }

  private static List<?> cells(String player, SelfPlay.Standing each) {
    return List.of(
        player.strip(),
        each.games(),
        rounded(each.winRate(), 4),
        rounded(each.margin(), 4),
        rounded(each.meanScore(), 1),
        rounded(each.bingos(), 2));
  }
}
