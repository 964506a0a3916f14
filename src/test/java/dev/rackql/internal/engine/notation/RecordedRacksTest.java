package dev.rackql.internal.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rackql.internal.Limits;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a record tells of the racks, and what it does not. */
class RecordedRacksTest {
  private static final EquipmentResolver ENGLISH = EquipmentResolver.of(TileSet.builtIn("english"));
  private static final String PHONY =
      ">a: ACKTXYZ 8G KAT +14 14\n>a: ACKTXYZ -- -14 0\n>b: DGO - +0 0\n";

  private static Replay replay(String gcg) {
    return TileGuess.replay(GcgReader.parse(gcg), ENGLISH);
  }

  private static List<Replay> referenceGames() throws IOException {
    return Shared.table("gcg/expected.tsv").stream()
        .map(
            row ->
                replay(
                    Input.file(Shared.data("gcg/" + row.get(0)), Limits.SMALL_FILE_BYTES).text()))
        .toList();
  }

  @Test
  void thePositionAtEveryEventOfEveryReferenceGameIsLegal() throws IOException {
    for (Replay game : referenceGames()) {
      for (int turn = 1; turn <= game.steps().size() + 1; turn++) {
        Position position = game.before(turn);
        assertThat(Cgp.parse(Cgp.write(position.checked()), ENGLISH).board())
            .isEqualTo(position.board());
        assertThat(position.rack().size()).isLessThanOrEqualTo(position.rackSize());
        assertThat(position.board().strays()).isEmpty();
      }
    }
  }

  @Test
  void aPhonysTilesAreOnTheBoardUntilItIsWithdrawn() {
    assertThat(Cgp.write(replay(PHONY).before(2).checked())).contains("/6KAT6/", " CXYZ/ 14/0");
    assertThat(replay(PHONY).before(2).bagSize()).isEqualTo(86);
    assertThat(replay(PHONY).end().rack().toUpperCase()).isEqualTo("ACKTXYZ");
  }

  /** With the racks struck out, each is deduced rightly or known to be incomplete. */
  @Test
  void aRackThatIsDeducedIsTheOneThatWasHeld() throws IOException {
    int deduced = 0;
    for (Replay whole : referenceGames()) {
      Replay bare =
          replay(GcgWriter.write(whole.record()).replaceAll("(?m)^(>\\S+:) \\S* ", "$1 "));
      for (Replay.Step step : whole.steps()) {
        Position guess = bare.before(step.turn());
        if (step.event().kind().isTurn() && step.before().isRackWhole()) {
          assertThat(step.before().rack().contains(guess.rack())).as(step.toString()).isTrue();
          assertThat(guess.bagSize()).isEqualTo(step.before().bagSize());
          assertThat(guess.isRackWhole()).isEqualTo(guess.rack().equals(step.before().rack()));
          deduced += guess.bagSize() == 0 && guess.isRackWhole() ? 1 : 0;
        }
      }
    }
    assertThat(deduced).isGreaterThan(40);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "#rack1 _;''",
        "#rack1 _CE__R;CER",
        "#rack1;''",
        "#incomplete AB?;AB?",
        "#rack2 AB;''",
        "#rack1 UNKNOWN;''"
      })
  void aPlaceholderIsNoTile(String pragma, String rack) {
    assertThat(replay(">a: ACT 8G CAT +10 10\n>b: _ - +0 0\n" + pragma).end().rack().toUpperCase())
        .isEqualTo(rack);
  }

  @Test
  void quacklesOtherWaysAreRead() {
    Replay game =
        replay(
            """
            #player1 a A
            #player2 b B
            #rack1 ACTEIRS
            >a:  8G CAT +10 10
            >a: UNKNOWN (challenge) +5 15
            >b: _______ -___ +0 0
            >a: EIRS timepenalty -10 +-10 5
            """);
    assertThat(game.warnings()).isEmpty();
    assertThat(game.steps())
        .extracting(step -> step.before().rack().toUpperCase(), Replay.Step::text)
        .containsExactly(
            tuple("ACEIRST", "8G CAT"),
            tuple("EIRS", "challenge bonus"),
            tuple("", "exchange 3"),
            tuple("EIRS", "time penalty"));
    assertThat(
            replay("#tile-distribution spanish\n>a: A|CH| 8G |CH|A +12 12").before(1).rack().size())
        .isEqualTo(2);
  }

  @Test
  void aTileThatTheSetHasRunOutOfIsWarnedOfAndLeftOffTheRack() {
    Replay game = replay(">a: AZ 8G ZA +22 22\n>b: ABZ - +0 0");
    assertThat(game.warnings()).containsExactly("Turn 2: the english set has no Z left for it.");
    assertThat(game.before(2).checked().rack().toUpperCase()).isEqualTo("AB");
  }
}
