package dev.rackql.internal.games;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.player.Analyst;
import dev.rackql.internal.engine.player.Bot;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.engine.player.LeaveTable;
import dev.rackql.internal.engine.player.Level;
import dev.rackql.internal.engine.player.SelfPlay;
import dev.rackql.internal.engine.player.Trainer;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.Finder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets computer players to work: against each other, or to learn. */
public record Bots(Finder finder, @Nullable String board) {
  public static final int USUAL_TRAINING_GAMES = 2000;
  private static final int MOST_GAMES = 1_000_000;
  private static final List<Column> COLUMNS =
      List.of(
          Column.text("player"),
          Column.integer("games"),
          Column.decimal("win_rate"),
          Column.decimal("margin"),
          Column.decimal("mean_score"),
          Column.decimal("bingos"));

  Layout layout() {
    return Positions.equipment(finder.tiles(), board).layout();
  }

  private static void checkGames(int games) {
    if (games < 1 || games > MOST_GAMES) {
      throw BadInputException.of("{games} must be from 1 to %s.", MOST_GAMES);
    }
  }

  /**
   * A row for each of two players. Games share the effort's threads; the vocabulary limits both.
   */
  public Rows selfPlay(
      List<String> players,
      int games,
      @Nullable String vocabulary,
      Effort effort,
      Progress progress) {
    if (players.size() != 2) {
      throw BadInputException.of("{players} takes two, as in static,greedy.");
    }
    checkGames(games);
    List<Level> levels = players.stream().map(Level::parse).toList();
    Analyst analyst = Engine.of(finder.table()).analyst(finder, vocabulary);
    var match =
        new SelfPlay(
            layout(),
            finder.tiles(),
            finder.table().dawg(),
            () ->
                levels.stream().map(level -> new Bot(level, analyst, effort.with(1, 0))).toList());
    List<SelfPlay.Standing> standings =
        match.play(games, effort.seed(), effort.threads(), progress);
    progress.finish();
    return Rows.of(
        List.of(0, 1),
        COLUMNS,
        i -> {
          SelfPlay.Standing each = standings.get(i);
          return List.of(
              players.get(i).strip(),
              each.games(),
              Analysis.rounded(each.winRate(), 4),
              Analysis.rounded(each.margin(), 4),
              Analysis.rounded(each.meanScore(), 1),
              Analysis.rounded(each.bingos(), 2));
        });
  }

  public LeaveTable train(int games, long seed, int threads, Progress progress) {
    checkGames(games);
    return new Trainer(layout(), finder.tiles(), finder.table().dawg())
        .train(games, seed, threads, progress);
  }
}
