package dev.rackql.bench;

import dev.rackql.internal.Caller;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.bot.Player;
import dev.rackql.internal.engine.bot.SelfPlay;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.equity.RuleOfThumb;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.ChallengeCounts;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The levels where challenges are allowed, and what was learnt for the apps' games, on ENABLE. */
final class OpponentBench {
  private static final long SEED = 2027;
  private static final SearchBudget TENTH =
      new SearchBudget(Duration.ofMillis(100), null, null, 1, 0, () -> false);

  private OpponentBench() {}

  private static String rate(SelfPlay.Standing standing) {
    return String.format(
        Locale.ROOT,
        "%.1f ± %.1f%% of %d",
        100 * standing.winRate(),
        100 * standing.margin(),
        standing.games());
  }

  static void levels() {
    TestDb db = TestDb.reference("enable1");
    for (ChallengeRule rule : EnumSet.range(ChallengeRule.SINGLE, ChallengeRule.TEN)) {
      for (int level = 2; level <= 10; level++) {
        int games = level == 10 ? 200 : 2000;
        Bench.report(
            "challenge " + rule + ", level " + level,
            "beats the one below in %s",
            rate(
                new ChallengeCounts()
                    .play(db, new Level(level), new Level(level - 1), rule, games, SEED, TENTH)));
      }
    }
    IntStream.rangeClosed(1, 8).forEach(level -> errors(db, new Level(level)));
  }

  /** Level 9 plays rare words, and level 1 the most phonies. */
  private static void errors(TestDb db, Level level) {
    int games = 1000;
    var withExpert = new ChallengeCounts();
    var withBeginner = new ChallengeCounts();
    var standing =
        withExpert.play(db, level, Level.STATIC, ChallengeRule.DOUBLE, games, SEED, TENTH);
    Level bluffer = new Level(level.number() == 1 ? 2 : 1);
    var unused = withBeginner.play(db, level, bluffer, ChallengeRule.DOUBLE, games, SEED, TENTH);
    Bench.report(
        "errors of level " + level,
        "scores %.0f; a game: %.2f phonies, %.2f wrong challenges; leaves %.0f%% of phonies",
        standing.meanScore(),
        (double) withExpert.phoniesPlayed.size() / games,
        (double) withExpert.wronglyChallenged.size() / games,
        100.0
            * withBeginner.letStand.get()
            / (withBeginner.letStand.get() + withBeginner.caught.get()));
  }

  static void boards() throws IOException {
    Dawg words = DawgBuilder.build(Shared.list("enable1").spellings());
    for (String game : List.of("crossplay", "wordfeud", "wwf")) {
      compare(game, Equipment.of(Layout.builtIn(game), TileSet.builtIn(game)), words);
    }
    compare(
        "wordfeud, shuffled",
        Equipment.of(shuffled(Layout.builtIn("wordfeud")), TileSet.builtIn("wordfeud")),
        words);
  }

  private static Layout shuffled(Layout board) {
    List<String> squares = Arrays.asList(String.join("", board.premiums()).split("", -1));
    Collections.shuffle(squares, new Random(SEED));
    return Layout.named(board.name() + ":" + String.join("", squares).replaceAll(".{15}", "$0/"))
        .orElseThrow();
  }

  /** Each match changes one thing from what the game would otherwise be played with. */
  private static void compare(String name, Equipment equipment, Dawg words) {
    Leaves own = Leaves.usual(equipment.tiles());
    BiFunction<Leaves, BoardModel, Supplier<Player>> player =
        (leaves, model) -> {
          var analyst = new Analyst(new Knowledge(words, leaves, model));
          return () -> new Bot(model.isTrained() ? Level.POSITIONAL : Level.STATIC, analyst, TENTH);
        };
    var byLeaves = player.apply(own, BoardModel.UNTRAINED);
    var byModel = player.apply(own, BoardModel.usual(equipment));
    Map<String, List<Supplier<Player>>> matches = new LinkedHashMap<>();
    matches.put(
        "leaves, rule of thumb",
        List.of(byLeaves, player.apply(new RuleOfThumb(equipment.tiles()), BoardModel.UNTRAINED)));
    matches.put(
        "leaves, English leaves",
        List.of(
            byLeaves,
            player.apply(Leaves.usual(TileSet.builtIn("english")), BoardModel.UNTRAINED)));
    matches.put("model, none", List.of(byModel, byLeaves));
    matches.put("model, standard model", List.of(byModel, player.apply(own, BoardModel.shipped())));
    matches.forEach(
        (what, players) -> {
          var match =
              new SelfPlay(
                  equipment,
                  words,
                  ChallengeRule.VOID,
                  () -> players.stream().map(Supplier::get).toList());
          List<SelfPlay.Standing> both = match.play(10_000, SEED, 2, Caller.SILENT);
          Bench.report(
              name + ": " + what,
              "wins %s, by %.1f points",
              rate(both.get(0)),
              both.get(0).meanScore() - both.get(1).meanScore());
        });
  }
}
