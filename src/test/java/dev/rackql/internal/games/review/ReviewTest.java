package dev.rackql.internal.games.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.TileGuess;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.review.Judgement.Method;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Analysts;
import dev.rackql.testing.English;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final EquipmentResolver ENGLISH = EquipmentResolver.of(TileSet.builtIn("english"));
  static final Analyst ANALYST = Analysts.english(DawgBuilder.build(English.LIST.spellings()));
  private static final Review AMPLE =
      new Review(ANALYST, new SearchBudget(null, 2000, 2, 1, 1, () -> false));

  private static Judgement judge(Review review, Position position, Move move) {
    var event = GameRecord.Event.of(position.board(), move, 0, position.rack(), 0);
    return review.judge(new Replay.Step(1, event, position, move, "", 0, 0)).orElseThrow();
  }

  private static List<Optional<Judgement>> judge(String gcg) {
    return TileGuess.replay(GcgReader.parse(gcg), ENGLISH).steps().stream()
        .map(AMPLE::judge)
        .toList();
  }

  @Test
  void inAnEndgameTheLossIsProvenAndTheBestMoveHasNone() throws IOException {
    for (List<String> row : Shared.ownTable("endgames.tsv")) {
      Position position = Cgp.parse(row.get(0), ENGLISH);
      Move greedy = MoveText.parse(position.board(), position.rack(), row.get(3));

      Judgement mistake = judge(AMPLE, position, greedy);
      assertThat(mistake.method()).isEqualTo(Method.ENDGAME);
      assertThat(mistake.loss())
          .as(row.get(0))
          .isEqualByComparingTo(new BigDecimal(row.get(2)).subtract(new BigDecimal(row.get(4))));
      assertThat(mistake.played()).isEqualTo(greedy).isNotEqualTo(mistake.best());

      Judgement right = judge(AMPLE, position, mistake.best());
      assertThat(right.loss()).isZero();
      assertThat(right.best()).isEqualTo(mistake.best());
    }
  }

  @Test
  void anEndgameThatIsNotProvenInTimeIsJudgedByEquity() throws IOException {
    Position position = Cgp.parse(Shared.ownTable("endgames.tsv").get(5).get(0), ENGLISH);
    var hurried = new Review(ANALYST, new SearchBudget(null, 2000, 2, 1, 1, () -> true));
    assertThat(judge(hurried, position, Move.pass(ENGLISH.own())).method())
        .isEqualTo(Method.EQUITY);
  }

  @Test
  void eachTurnSaysHowItWasJudged() {
    List<Optional<Judgement>> turns =
        judge(
            """
            >a: AEINRST 8G AT +4 4
            >b: CDDGKQV 7G QV +30 30
            >b: CDDGKQV -- -30 0
            >a: EEINRST -3 +0 4
            >b: Q - +0 0
            >a: Q - +0 4
            """);
    assertThat(turns.stream().map(turn -> turn.map(Judgement::method).orElse(null)))
        .containsExactly(
            Method.EQUITY, Method.NOT_JUDGED, null, Method.NOT_JUDGED, Method.EQUITY, null);
    assertThat(turns.get(0).orElseThrow().missedBingos()).isNotEmpty().allMatch(Move::isBingo);
    assertThat(turns.get(1).orElseThrow().loss()).isNull();
    assertThat(turns.get(3).orElseThrow().played()).isNull();
  }
}
