package dev.rackql.internal.games.play;

import static dev.rackql.internal.games.position.AnalyzeRequest.rounded;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.bot.Player;
import dev.rackql.internal.engine.bot.SelfPlay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.Opponents;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.rows.Columns;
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
    ChallengeRule challenge,
    SearchOptions searchOptions)
    implements Request.Reading {
  public static final String USUAL_PLAYERS = "static,greedy";
  public static final int USUAL_GAMES = 100;
  private static final Duration USUAL_TIME = Duration.ofSeconds(1);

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
    var makers =
        levels.stream()
            .map(level -> Opponents.of(level, challenge, analyst, finder.table()))
            .toList();
    Supplier<List<Player>> bots = () -> makers.stream().map(maker -> maker.apply(budget)).toList();
    List<SelfPlay.Standing> standings =
        new SelfPlay(equipment, finder.table().dawg(), challenge, bots)
            .play(games, searchOptions.seed(), searchOptions.threads(), finder.caller());
    finder.caller().finish();
    return new Columns<Integer>()
        .text("player", i -> players.get(i).strip())
        .integer("games", i -> standings.get(i).games())
        .decimal("win_rate", i -> rounded(standings.get(i).winRate(), 4))
        .decimal("margin", i -> rounded(standings.get(i).margin(), 4))
        .decimal("mean_score", i -> rounded(standings.get(i).meanScore(), 1))
        .decimal("bingos", i -> rounded(standings.get(i).bingos(), 2))
        .of(List.of(0, 1));
  }
}
