package dev.rackql.internal.engine.inference;

import static dev.rackql.internal.engine.game.GameTest.ANALYST;
import static dev.rackql.internal.engine.model.PositionalTest.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Bag;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.tiles.Rack;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InferenceTest {
  private static final String EMPTY = "15/15/15/15/15/15/15/";

  private static Position position(String row, String lastMove) {
    String line =
        EMPTY + row + "/" + EMPTY.substring(0, 20) + " AEGIOTV/ 0/0 0 lm " + lastMove + ";";
    return Cgp.withLastMove(Cgp.parse(line, STANDARD), line, Caller.SILENT);
  }

  private static Suspicion of(Position position, String tile) {
    int wanted = Rack.parse(position.tileSet(), tile).sorted()[0];
    return ANALYST.suspicions(position).stream()
        .filter(each -> each.tile() == wanted)
        .findFirst()
        .orElseThrow();
  }

  private static List<Rack> leaves(Position position, int wanted) {
    var checks = new CrossChecks(position.board(), ANALYST.lexicon());
    return new Inference(position, checks, ANALYST.leaves()).leaves(wanted, 1, () -> false);
  }

  @Test
  void anExchangeOfMostTilesTellsThatNoBadOneWasKept() {
    List<Rack> leaves = leaves(position("15", "exchange 5"), 100);
    assertThat(leaves).hasSize(100).allMatch(leave -> leave.size() == 2);
    assertThat(leaves)
        .filteredOn(leave -> ANALYST.leaves().value(leave) < -4 * Leaves.POINT)
        .hasSizeLessThan(5);
  }

  @Test
  void tilesThatAreKnownAreInEveryLeave() {
    Rack known = Rack.parse(STANDARD.tiles(), "S");
    assertThat(leaves(position("7HM6", "8H HM").withOpponentRack(known), 20))
        .hasSize(20)
        .allMatch(leave -> leave.size() == 5 && leave.contains(known));
  }

  @Test
  void aBingoOrAPassTellsNothing() {
    assertThat(ANALYST.suspicions(position("3RETAINS5", "8D RETAINS"))).isEmpty();
    assertThat(ANALYST.suspicions(position("15", "pass"))).isEmpty();
  }

  @Test
  void aRandomRackHasTheChancesOfTheDraw() {
    // 91 unseen tiles, of which one is the Q.
    assertThat(of(position("7HM6", "8H HM"), "Q").usual()).isCloseTo(7.0 / 91, within(1e-9));
  }

  @Test
  void aWithdrawnPhonyShowsItsTilesUntilTheyArePlayedOrExchanged() {
    var game =
        new Replay(
            GcgReader.parse(
                """
                #player1 a A
                #player2 b B
                >a: AEQXYZW 8G QXY +44 44
                >a: AEQXYZW -- -44 0
                >b: ACDEIOT 8G CAT +10 10
                >a: AEQXYZW H8 .X +9 9
                >b: DEIOOUV -OUV +0 10
                >a: AEQYZWI -ZW +0 9
                """),
            STANDARD);
    assertThat(game.before(3).opponentTiles().toUpperCase()).isEqualTo("QXY");
    assertThat(of(game.before(3), "Q").chance()).isEqualTo(1);
    assertThat(game.before(5).opponentTiles().toUpperCase()).isEqualTo("QY");
    assertThat(game.end().clues()).isEqualTo(Clues.none(game.tiles()).afterExchange(2));
  }

  @Property(tries = 80, seed = "2")
  void aWordSpeltInFullHasTheTruePlayAmongItsReadings(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 86) int bag) {
    Game game = GameTest.playUntil(seed, each -> each.bagSize() <= bag);
    Position before = game.view(game.seat());
    Move move = new Bot(Level.STATIC, ANALYST, GameTest.BRIEF).choose(before, 0);
    game.make(move);
    if (move.isPlay()) {
      String line =
          Cgp.write(game.view(game.seat())) + " lm " + MoveText.of(before.board(), move) + ";";
      Clues told = Cgp.withLastMove(Cgp.parse(line, STANDARD), line, Caller.SILENT).clues();
      assertThat(LastPlays.of(game.checks(), told.play()))
          .anyMatch(
              each -> each.move().equals(move) && each.before().board().equals(before.board()));
      assertThat(LastPlays.of(game.checks(), game.view(game.seat()).clues().play()))
          .extracting(LastPlays.Reading::move)
          .containsExactly(move);
    }
  }

  @Test
  void rememberedRivalsAgreeWithGeneratingEveryPlay() {
    Game game = GameTest.playUntil(3, each -> each.bagSize() <= 50);
    var slots = new RackSlots(game.checks().board().tileSet());
    int[] values = new int[RackSlots.SUBSETS];
    var rivals = new BetterPlays(game.checks(), slots, values);
    var evaluator = new Evaluator(game.checks(), ANALYST.leaves());
    var random = new SplittableRandom(1);
    for (int i = 0; i < 300; i++) {
      Position position = game.view(0).withRack(new Bag(game.view(0).unseen(), random).draw(7));
      int best =
          evaluator.plays(game.checks(), position).stream()
              .mapToInt(Candidate::equity)
              .max()
              .orElseThrow();
      slots.fill(position.rack().counts());
      ANALYST.leaves().fill(slots, values);
      assertThat(rivals.exceed(best, position.rack())).isFalse();
      assertThat(rivals.exceed(best - 1, position.rack())).isTrue();
    }
  }

  /** By the squared error in the value of their leave, beside that of leaves drawn blindly. */
  @ParameterizedTest
  @ValueSource(ints = {3, 9})
  void itComesNearerTheTruthThanChanceAgainstWeakAndStrongPlayers(int level) {
    var bot = new Bot(new Level(level), ANALYST, GameTest.BRIEF);
    var random = new SplittableRandom(level);
    double inferred = 0;
    double blind = 0;
    for (int seed = 0; seed < 20; seed++) {
      var game = new Game(STANDARD, ANALYST.lexicon(), seed);
      while (game.bagSize() > 7) {
        game.make(bot.choose(game.view(game.seat()), random.nextLong()));
        Position position = game.view(game.seat());
        Rack kept = game.aftermath().leave();
        List<Rack> leaves = leaves(position, 20);
        if (!leaves.isEmpty()) {
          inferred += error(leaves.stream(), kept);
          blind +=
              error(
                  Stream.generate(() -> new Bag(position.unseen(), random).draw(kept.size()))
                      .limit(20),
                  kept);
        }
      }
    }
    assertThat(inferred).isLessThan(0.9 * blind);
  }

  private static double error(Stream<Rack> guesses, Rack truth) {
    return Math.pow(
        guesses.mapToInt(ANALYST.leaves()::value).average().orElseThrow()
            - ANALYST.leaves().value(truth),
        2);
  }
}
