package dev.rackql.internal.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.game.GameTest;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScorelessEndingTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private static final String EMPTY = "15/".repeat(14) + "15 ";

  private static List<Assessment> analysed(String position, SearchBudget budget) {
    return GameTest.ANALYST.analyze(
        Cgp.parse(EMPTY + position, EquipmentResolver.of(ENGLISH)), 10, budget, Caller.SILENT);
  }

  @Test
  void thePassThatEndsTheGameAndWinsItComesFirst() {
    for (int plies : new int[] {0, 2}) {
      Assessment best =
          analysed("AAEIIOU/ 0/0 5", new SearchBudget(null, 400, plies, 2, 1, () -> false)).get(0);
      assertThat(best.move()).isEqualTo(Move.pass(ENGLISH));
      assertThat(best.win()).isBetween(0.93, 0.99);
    }
  }

  @Test
  void anExchangeEndsItWithFewerPointsOnTheRack() {
    Assessment best =
        analysed("QZJXVVW/ 15/0 5", new SearchBudget(null, 200, 2, 2, 1, () -> false)).get(0);
    assertThat(best.move().isExchange()).isTrue();
    assertThat(best.win()).isGreaterThan(0.9);
  }

  @Test
  void aPlayerWhoWouldLoseByItDoesNotEndTheGame() {
    Assessment best =
        analysed("AEINRST/ 0/40 5", new SearchBudget(null, 40, 2, 2, 1, () -> false)).get(0);
    assertThat(best.move().isPlay()).isTrue();
  }

  @Test
  void theOddsAgreeWithDealingEveryWay() {
    Rack unseen = Rack.parse(ENGLISH, "AAEDGKQZ?V");
    int[] values = new int[unseen.size()];
    Arrays.setAll(values, i -> Rack.of(ENGLISH, new byte[] {unseen.sorted()[i]}).score());
    for (int drawn = 0; drawn <= 3; drawn++) {
      Prospect sum = Prospect.NOTHING;
      int deals = 0;
      for (int theirs = 0; theirs < 1 << values.length; theirs++) {
        for (int own = 0; Integer.bitCount(theirs) == 7 && own < 1 << values.length; own++) {
          if ((own & theirs) == 0 && Integer.bitCount(own) == drawn) {
            sum = sum.plus(Prospect.ended(-18 + total(values, theirs) - total(values, own)), 1);
            deals++;
          }
        }
      }
      Prospect exact = ScorelessEnding.prospect(-18, unseen, Rack.of(ENGLISH), drawn);
      assertThat(exact.win())
          .isCloseTo(sum.win() / deals, within(1e-9))
          .isStrictlyBetween(0.0, 1.0);
      assertThat(exact.spread()).isCloseTo(sum.spread() / deals, within(1e-9));
    }
  }

  private static int total(int[] values, int chosen) {
    return IntStream.range(0, values.length).map(i -> (chosen >> i & 1) * values[i]).sum();
  }
}
