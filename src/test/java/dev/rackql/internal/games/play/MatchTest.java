package dev.rackql.internal.games.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of play, as properties of random games with phonies, challenges and time-outs. */
class MatchTest {
  private static final List<String> BOARDS = List.of("standard", "crossplay", "wordfeud");

  /** The lines of GCG that Macondo takes. Quackle takes these too. */
  private static final Pattern COMMON_LINE =
      Pattern.compile(
          "#(character-encoding|player[12]|title|description|lexicon|board-layout|tile-distribution|rack1|note)"
              + " \\S.*|>\\w+: [A-Z?]+ (\\w+ [A-Za-z.]+ \\+\\d+|-[A-Z?]* \\+0|-- -\\d+) \\d+|>\\w+:"
              + " [A-Z?]* \\(challenge\\) \\+\\d+ \\d+|>\\w+: ( \\([A-Z?]+\\) \\+|[A-Z?]+"
              + " \\([A-Z?]+\\) -|[A-Z?]* \\(time\\) -)\\d+ -?\\d+");

  private static Database database;
  private static Scope scope;

  @BeforeAll
  static void open() {
    database = TestDb.english().open();
    scope = new Scope(database, null, Caller.SILENT);
  }

  @AfterAll
  static void close() {
    database.close();
  }

  private static Match begin(
      String position, String board, String level, String rule, String clock, long seed) {
    var start = new GivenPosition(position, null, null, new EquipmentSpec(board, null));
    return new PlayRequest(
            null,
            start,
            level,
            rule,
            clock,
            Vocabulary.WHOLE,
            SearchOptions.of(null, 10, null, 1, seed))
        .run(scope);
  }

  private static String text(Match match) {
    return GcgWriter.write(match.record());
  }

  private static Match resume(String text) {
    return new PlayRequest(
            GcgReader.parse(text),
            GivenPosition.of(null),
            null,
            null,
            null,
            Vocabulary.WHOLE,
            SearchOptions.of(null, 10, null, 1, 0L))
        .run(scope);
  }

  @Slow
  @ParameterizedTest
  @EnumSource(ChallengeRule.class)
  void aRandomGameKeepsItsTilesAndItsSumsAndResumesAtEveryPoint(ChallengeRule rule) {
    Set<String> seen = new TreeSet<>();
    for (int seed = 0; seed < 9; seed++) {
      var random = new SplittableRandom(31L * rule.toString().hashCode() + seed);
      Match match =
          begin(
              null,
              BOARDS.get(seed % 3),
              seed % 2 == 0 ? "2" : "9",
              rule.toString(),
              "5",
              random.nextLong(1000));
      while (!match.isOver()) {
        act(match, random, seed == 8 ? 400 : 45);
        Match resumed = resume(text(match));
        assertSound(match, resumed);
        match = random.nextBoolean() ? resumed : match;
      }
      match
          .record()
          .events()
          .forEach(
              event -> seen.add(event.isLostTurn() ? "lost turn" : Choices.name(event.kind())));
      seen.add(match.result());
    }
    assertThat(seen)
        .contains("exchange", "rack_bonus", "rack_penalty", "time_penalty", Notes.LOST_ON_TIME);
    assertThat(seen.contains("withdrawal")).isEqualTo(rule != ChallengeRule.VOID);
    assertThat(seen.contains("lost turn")).isEqualTo(rule == ChallengeRule.DOUBLE);
  }

  private static void act(Match match, SplittableRandom random, int mostSeconds) {
    if (match.isComputersTurn()) {
      match.playComputer();
      return;
    }
    match.spend(Duration.ofMillis(random.nextInt(1000 * mostSeconds)));
    int lot = random.nextInt(20);
    Position view = match.view();
    if (match.isOver() || lot == 0) {
      return;
    }
    if (match.mayChallenge() && lot < (match.awaitsLastWord() ? 12 : 5)) {
      match.challenge();
    } else if (match.awaitsLastWord() || lot == 5) {
      match.play(match.read("pass"));
    } else if (lot == 6 && view.bagSize() >= TileSet.RACK_SIZE) {
      match.play(Move.exchange(view.rack()));
    } else if (lot == 7 && match.turns().size() > 2) {
      match.undo();
    } else {
      Move best = new Bot(Level.STATIC, GameTest.ANALYST, GameTest.BRIEF).choose(view, 0);
      boolean bluffs = lot > 14 && best.isPlay() && match.setup().challenge() != ChallengeRule.VOID;
      match.play(bluffs ? backwards(view.board(), best) : best);
    }
  }

  /** The same tiles on the same squares, in the other order. */
  private static Move backwards(Board board, Move play) {
    long tiles = Plays.PASS;
    for (int nth = Plays.count(play.play()) - 1; nth >= 0; nth--) {
      tiles = Plays.append(tiles, Plays.tile(play.play(), nth));
    }
    return Move.of(board, Plays.at(Plays.start(play.play()), tiles));
  }

  private static void assertSound(Match match, Match resumed) {
    String text = text(match);
    assertThat(text(resumed)).isEqualTo(text);
    assertThat(state(resumed)).as(text).isEqualTo(state(match));
    assertThat(text.lines()).allMatch(COMMON_LINE.asMatchPredicate());
    assertThat(SavedGame.isFinished(text)).as(text).isEqualTo(match.isOver());

    Position view = match.view();
    var replay = new Replay(GcgReader.parse(text), view.board().equipment());
    assertThat(replay.warnings()).as(text).isEmpty();
    assertThat(replay.steps()).as(text).hasSameSizeAs(match.record().events());
    assertThat(replay.end().board()).isEqualTo(view.board());
    assertThat(List.of(replay.total(0), replay.total(1)))
        .as(text)
        .containsExactly(match.score(0), match.score(1));
    if (!match.result().equals(Notes.LOST_ON_TIME)) {
      assertThat(replay.isFinished()).as(text).isEqualTo(match.isOver());
    }
    // Every line's rack is whole, and comes from the tiles that are not on the board.
    assertThat(replay.turns()).as(text).allMatch(Replay.Step::hasItsRack);
    assertThat(view.tileSet().bag().contains(view.board().played().plus(view.rack()))).isTrue();
  }

  private static List<?> state(Match match) {
    return List.of(
        Cgp.write(match.view()),
        match.result(),
        match.mayChallenge(),
        match.awaitsLastWord(),
        match.isComputersTurn(),
        match.timeLeft(0),
        match.timeLeft(1));
  }

  @Test
  void aWithdrawalReturnsTheRackAndShufflesWhatWasDrawn() {
    Match match = begin(null, "standard", "9", "double", null, 3);
    match.play(match.read("8H CTRYLOA"));
    Rack drawn = match.view().rack();
    match.playComputer();
    assertThat(match.verdicts())
        .containsExactly("rackql challenged 8H CTRYLOA. It is not acceptable, and comes off.");
    assertThat(match.view().rack().toUpperCase()).isEqualTo("ACLORTY");
    assertThat(match.score(Match.PERSON)).isZero();
    match.play(match.read("exchange CTRYLOA"));
    assertThat(match.view().rack()).isNotEqualTo(drawn);
  }

  /** The computer's last play under this rule, in a game where the person only passes. */
  private static Match afterComputerGoesOut(String rule) {
    Match match = begin(null, "standard", "9", rule, null, 3);
    while (!match.awaitsLastWord()) {
      match.play(match.read("pass"));
      match.playComputer();
    }
    return resume(text(match));
  }

  @ParameterizedTest
  @CsvSource({"single,0", "double,0", "5,5", "10,10"})
  void afterTheLastPlayTheGameWaitsForAPassOrAChallenge(String rule, int bonus) {
    Match accepted = afterComputerGoesOut(rule);
    Match challenged = afterComputerGoesOut(rule);
    int before = accepted.score(Match.COMPUTER);
    assertThatThrownBy(accepted::hint).hasMessageContaining("Challenge it, or pass");
    accepted.play(accepted.read("pass"));
    challenged.challenge();
    assertThat(accepted.score(Match.COMPUTER))
        .isEqualTo(before + 2 * accepted.view().rack().score());
    assertThat(challenged.score(Match.COMPUTER)).isEqualTo(accepted.score(Match.COMPUTER) + bonus);
    assertThat(List.of(accepted, challenged)).allMatch(Match::isOver);
  }

  @Test
  void aGameOfCrossplayIsNotFinishedWhenThePersonHasNoTileAndTheComputerATurn() {
    Match match = begin(null, "crossplay", "9", null, null, 0);
    for (int seed = 1; !match.view().rack().isEmpty() || match.isOver(); ) {
      if (match.isOver()) {
        match = begin(null, "crossplay", "9", null, null, seed++);
      } else if (match.isComputersTurn()) {
        match.playComputer();
      } else {
        match.play(new Bot(Level.STATIC, GameTest.ANALYST, GameTest.BRIEF).choose(match.view(), 0));
      }
    }
    assertSound(match, resume(text(match)));
  }

  @Test
  void eachMinuteBegunOverCostsTenPointsAndTenMinutesLoseTheGame() {
    assertThat(
            IntStream.of(1, 0, -1, -60_000, -60_001, -599_000)
                .map(millis -> Clock.penalty(Duration.ofMillis(millis))))
        .containsExactly(0, 0, 10, 10, 20, 100);
    Match match = begin(null, "standard", "9", null, "1", 3);
    match.spend(Duration.ofSeconds(20));
    match = resume(text(match));
    match.spend(Duration.ofMillis(45_340));
    match.play(match.read("8H CAROL"));
    assertThat(text(match)).contains("8H CAROL +16 16\n#note Time: 65.3 s\n");
    match.playComputer();
    match.spend(Duration.ofHours(2));
    assertThat(match.result()).isEqualTo("You lost on time.");
    assertThat(match.score(Match.PERSON)).isEqualTo(-84);
    match.undo();
    assertThat(match.timeLeft(Match.PERSON)).contains(Duration.ofMillis(-5300));
  }

  @Test
  void theComputersSharesOfItsTimeNeverUseItUp() {
    Duration left = Duration.ofSeconds(10);
    Game game = GameTest.playUntil(5, each -> true);
    var bot = new Bot(Level.STATIC, GameTest.ANALYST, GameTest.BRIEF);
    while (!game.isOver()) {
      Position view = game.view(game.seat());
      left =
          left.minus(
              game.seat() == 0
                  ? GameTest.BRIEF.within(Clock.share(left, view)).time()
                  : Duration.ZERO);
      game.make(bot.choose(view, 0));
    }
    assertThat(left).isBetween(Duration.ofMillis(500), Duration.ofSeconds(4));
    assertThat(GameTest.BRIEF.within(Duration.ofSeconds(-1)).searches()).isFalse();
  }

  @Test
  void aDownloadDuringTheGameShowsNoTileThatTheComputerHolds() {
    Match match = begin(null, "standard", "9", "5", null, 3);
    match.play(match.read("pass"));
    match.playComputer();
    match.challenge();
    assertThat(text(match)).containsPattern(">rackql: [A-Z?]{7} \\(challenge\\) \\+5");
    String played = match.view().board().played().toUpperCase();
    assertThat(GcgWriter.write(match.openRecord()))
        .contains(">rackql: " + played + " (challenge) +5", "level=9 challenge=5")
        .doesNotContain("seed");
    assertThatThrownBy(match::challenge).hasMessage("There is no play to challenge.");
  }

  @Test
  void settingsAreKeysAndValuesThatHoldAnyPath() {
    var setup =
        new Setup(
            3,
            -7,
            new Vocabulary("nwl", false, true),
            ChallengeRule.TEN,
            Clock.parse("2,5"),
            "bb 50; etl 7; mcnz 6;",
            null,
            "C:\\my \"tiles\", seed=1",
            "wwf");
    String line =
        setup.description(Equipment.of(Layout.builtIn("standard"), TileSet.builtIn("english")));
    assertThat(line)
        .startsWith(
            "rackql level=3 seed=-7 challenge=10 clock=2.5 vocabulary=nwl clean=true rules=\"bb"
                + " 50;");
    assertThat(Setup.of(new GameRecord(List.of(), Map.of("description", line), List.of())))
        .contains(setup);
  }
}
