package dev.rackql.internal.engine.model;

import static dev.rackql.internal.engine.game.GameTest.ANALYST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.Deadline;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.engine.search.SearchRoot;
import dev.rackql.internal.engine.train.ModelTrainer;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

public class PositionalTest {
  public static final Equipment STANDARD =
      Equipment.of(Layout.builtIn("standard"), TileSet.builtIn("english"));
  private static final SearchBudget NO_SEARCH = new SearchBudget(null, 1, 0, 1, 1, () -> false);
  private static final Analyst UNTRAINED =
      new Analyst(new Knowledge(ANALYST.lexicon(), ANALYST.leaves(), BoardModel.UNTRAINED));

  private static Position position(long seed, int bag) {
    Game game = GameTest.playUntil(seed, each -> each.bagSize() <= bag);
    return game.view(game.seat());
  }

  private static Prospect after(String cgp, String move) {
    Position position = Cgp.parse(cgp, STANDARD);
    return new SearchRoot(position, ANALYST.knowledge(), new Deadline(NO_SEARCH, Caller.SILENT))
        .prior(MoveText.parse(position.board(), position.rack(), move));
  }

  @Property(tries = 60, seed = "3")
  void theShortlistIsTheHeadOfAllMoves(
      @ForAll long seed,
      @ForAll @IntRange(max = 86) int bag,
      @ForAll @IntRange(max = 30) int within) {
    Position position = position(seed, bag);
    var checks = new CrossChecks(position.board(), ANALYST.lexicon());
    var evaluator = new Evaluator(checks, ANALYST.leaves());
    List<Candidate> all = evaluator.moves(checks, position);
    List<Candidate> leading = evaluator.leading(checks, position, 12, within);
    assertThat(all).containsAll(leading);
    assertThat(leading.stream().map(Candidate::equity))
        .isEqualTo(
            all.stream()
                .limit(Math.min(12, Math.max(1, all.size() - 1)))
                .map(Candidate::equity)
                .filter(equity -> equity >= all.get(0).equity() - within * Leaves.POINT)
                .toList());
  }

  @Property(tries = 40, seed = "4")
  void analysisWithoutSearchGivesThePlayersChoice(
      @ForAll long seed, @ForAll @IntRange(max = 86) int bag) {
    Position position = position(seed, bag);
    List<Assessment> ranked = ANALYST.analyze(position, 5, NO_SEARCH, Caller.SILENT);
    assertThat(ranked.get(0).move())
        .isEqualTo(new Bot(Level.POSITIONAL, ANALYST, NO_SEARCH).choose(position, 0));
    assertThat(ranked).allMatch(each -> each.method() == Assessment.Method.POSITIONAL);
  }

  @Property(tries = 40, seed = "5")
  void withNoModelItPlaysAsStaticDoes(@ForAll long seed, @ForAll @IntRange(max = 86) int bag) {
    Position position = position(seed, bag);
    Move byEquity = new Bot(Level.STATIC, ANALYST, NO_SEARCH).choose(position, 0);
    assertThat(new Bot(Level.POSITIONAL, UNTRAINED, NO_SEARCH).choose(position, 0))
        .isEqualTo(byEquity);
    assertThat(UNTRAINED.analyze(position, 3, NO_SEARCH, Caller.SILENT).get(0))
        .extracting(Assessment::move, Assessment::method)
        .containsExactly(byEquity, Assessment.Method.STATIC);
  }

  @Test
  void aVowelBesideThePremiumSquaresCosts() {
    String opening = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 EINOPRT/ 0/0 0";
    // Both score 10 and keep the same tiles. The first puts its O between two double letters.
    assertThat(after(opening, "8F TOP").spread()).isLessThan(after(opening, "8G TOP").spread());
  }

  @Test
  void aLeadIsSaferOnAClosedBoardAndLateInTheGame() {
    String ahead = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ACEIRSV/ 100/0 0";
    assertThat(deviations(after(ahead, "8H VAC")))
        .isLessThan(deviations(after(ahead, "8H CARIES")));
    assertThat(deviations(late())).isLessThan(deviations(after(ahead, "8H VAC")));
  }

  private static Prospect late() {
    Position position = position(1, 20);
    var root =
        new SearchRoot(position, ANALYST.knowledge(), new Deadline(NO_SEARCH, Caller.SILENT));
    return root.prior(root.moves().get(0).move());
  }

  /** In proportion to how far the game may yet swing. */
  private static double deviations(Prospect prospect) {
    return prospect.spread() / Math.log(prospect.win() / (1 - prospect.win()));
  }

  @Test
  void itBeatsStaticAndKnowsItsChances() {
    double[] said = new double[5];
    double[] won = new double[5];
    int[] turns = new int[5];
    double lead = 0;
    var positional =
        new Positional(new Game(STANDARD, ANALYST.lexicon(), 0).checks(), ANALYST.knowledge());
    for (int number = 0; number < 600; number++) {
      var game = new Game(STANDARD, ANALYST.lexicon(), number / 2);
      int[] seen = new int[5];
      while (!game.isOver()) {
        if (game.seat() == number % 2) {
          Move move = positional.choose(game.checks(), game.liveView());
          double win = positional.prospect(game.checks(), game.liveView(), move).win();
          int fifth = Math.min(4, (int) (5 * win));
          said[fifth] += win;
          seen[fifth]++;
          game.make(move);
        } else {
          game.make(positional.evaluator().best(game).move());
        }
      }
      lead += game.lead(number % 2) / 600.0;
      for (int fifth = 0; fifth < 5; fifth++) {
        turns[fifth] += seen[fifth];
        won[fifth] += seen[fifth] * Assessment.outcome(game.lead(number % 2));
      }
    }
    assertThat(lead).isGreaterThan(2);
    // So few games tell no more than this. The benchmark has the figures.
    for (int fifth = 0; fifth < 5; fifth++) {
      assertThat(said[fifth] / turns[fifth]).isCloseTo(won[fifth] / turns[fifth], within(0.1));
    }
  }

  @Test
  void aSeedTrainsOneModelOnAnyNumberOfThreads() {
    byte[] one = train(UNTRAINED.knowledge(), 1, 1).pack();
    assertThat(train(UNTRAINED.knowledge(), 1, 3).pack()).isEqualTo(one);
    assertThat(train(UNTRAINED.knowledge(), 2, 1).pack()).isNotEqualTo(one);
    assertThat(BoardModel.unpack(one).pack()).isEqualTo(one).hasSizeLessThan(2 << 20);
    assertThatThrownBy(() -> BoardModel.unpack(Arrays.copyOf(one, 100)))
        .hasMessageContaining("damaged");
  }

  @Test
  void trainingLeavesTheModelThatItStartsFromAsItWas() {
    byte[] shipped = BoardModel.shipped().pack();
    assertThat(train(ANALYST.knowledge(), 1, 2).pack()).isNotEqualTo(shipped);
    assertThat(BoardModel.shipped().pack()).isEqualTo(shipped);
  }

  private static BoardModel train(Knowledge start, long seed, int threads) {
    return new ModelTrainer(STANDARD, start, seed, threads).train(40, Caller.SILENT);
  }
}
