package dev.rackql.internal.games.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.Caller;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.TileGuess;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.Comparison;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Analysts;
import dev.rackql.testing.English;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewerTest {
  private static final EquipmentResolver ENGLISH = EquipmentResolver.of(TileSet.builtIn("english"));
  private static final Analyst ANALYST =
      Analysts.english(DawgBuilder.build(English.LIST.spellings()));
  private static final String CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 ";

  private static SearchBudget budget(int iterations, int threads, long seed) {
    return new SearchBudget(null, iterations, 2, threads, seed, () -> false);
  }

  /** A null budget is for a review by equity alone. */
  private static Reviewer reviewer(SearchBudget budget) {
    return reviewer(budget == null ? ReviewPreset.STATIC : ReviewPreset.FULL, budget);
  }

  private static Reviewer reviewer(ReviewPreset preset, SearchBudget budget) {
    return new Reviewer(ANALYST, ENGLISH.own(), "english", false, preset, budget);
  }

  private static TurnReview judge(SearchBudget budget, Position position, String move) {
    return reviewer(budget).judge(position, MoveText.read(position.board(), move), false);
  }

  private static List<TurnReview> judge(SearchBudget budget, String gcg) {
    Replay game = TileGuess.replay(GcgReader.parse(gcg), ENGLISH);
    Reviewer reviewer = reviewer(budget);
    return game.turns().stream().map(step -> reviewer.judge(game, step.turn()).review()).toList();
  }

  @Test
  void aMoveFarDownTheListGetsWhatAnalysisGivesIt() {
    Position position = Cgp.parse(CAT + "AEILRSV/ 0/10", ENGLISH);
    // Too few for any to be dropped, or for a comparison to end early.
    List<Assessment> all = ANALYST.analyze(position, 30, budget(4, 1, 5), Caller.SILENT);
    Assessment last = all.get(29);
    for (int threads : List.of(1, 2)) {
      Comparison found = ANALYST.compare(position, last.move(), budget(4, threads, 5));
      assertThat(found.played()).isEqualTo(last);
      assertThat(all).contains(found.rival());
    }
  }

  @Test
  void aPlainVerdictEndsTheSearchEarlyAndAgreesWithEveryDraw() {
    Position position = Cgp.parse(CAT + "AEINRST/ 0/10", ENGLISH);
    Move blunder = MoveText.read(position.board(), "exchange A");
    Move best = ANALYST.compareAll(position, List.of(), budget(100, 1, 1)).get(0).played().move();
    Comparison early = ANALYST.compare(position, blunder, best, budget(100, 1, 1));
    assertThat(early.replies().toPlayed()).hasSizeBetween(25, 50);
    Comparison full =
        ANALYST.compareAll(position, List.of(blunder), budget(100, 1, 1)).stream()
            .filter(each -> each.played().move().equals(blunder))
            .findFirst()
            .orElseThrow();
    assertThat(List.of(early.isClear(), full.isClear())).containsOnly(true);
    assertThat(early.played().value()).isCloseTo(full.played().value(), within(5.0));
  }

  @Test
  void theSamePlayTheOtherWayIsNoMistakeAndExchangingABingoIs() {
    Position position = Cgp.parse("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 EIQTUVZ/", ENGLISH);
    Board board = position.board();
    Move best = judge(budget(200, 2, 9), position, "exchange E").best();
    Square across = board.layout().square(Plays.start(best.play()));
    String down =
        new Square(/* row= */ across.column(), /* column= */ across.row(), false)
            + " "
            + MoveText.word(board, best);
    for (int seed = 0; seed < 4; seed++) {
      TurnReview review = judge(budget(40, 1, seed), position, down);
      assertThat(review.isMistake()).as(down).isFalse();
      assertThat(MoveText.of(board, review.best())).isEqualTo(down);
    }
    TurnReview waste =
        judge(budget(40, 1, 0), Cgp.parse(CAT + "AEINRST/ 0/10", ENGLISH), "exchange AEINRST");
    assertThat(waste.loss().doubleValue()).isBetween(50.0, 110.0);
    assertThat(waste.winLoss()).isPositive().isLessThan(waste.win());
    assertThat(waste.best().isBingo()).isTrue();
  }

  @Test
  void oneDrawTellsABlunderButNoCloseChoice() {
    Position bingo = Cgp.parse(CAT + "AEINRST/", ENGLISH);
    assertThat(judge(budget(1, 1, 0), bingo, "exchange A").isMistake()).isTrue();
    Position close =
        Cgp.parse("15/15/15/15/15/15/15/7HM6/15/15/15/15/15/15/15 AEGIOTV/ 0/14", ENGLISH);
    assertThat(judge(budget(1, 1, 0), close, "G7 VOGIE").isMistake()).isFalse();
  }

  @Test
  void anEndgamesLossIsProven() throws IOException {
    for (List<String> row : Shared.ownTable("endgames.tsv")) {
      Position position = Cgp.parse(row.get(0), ENGLISH);
      String greedy =
          MoveText.spelt(
              position.board(), MoveText.parse(position.board(), position.rack(), row.get(3)));
      TurnReview mistake = judge(budget(2000, 1, 0), position, greedy);
      assertThat(List.of(mistake.method(), mistake.exact())).containsExactly("endgame", true);
      assertThat(mistake.loss())
          .as(row.get(0))
          .isEqualByComparingTo(new BigDecimal(row.get(2)).subtract(new BigDecimal(row.get(4))));
      assertThat(mistake.explanation().cause()).isEqualTo(Cause.ENDGAME);
      assertThat(mistake.explanation().best().line())
          .startsWith(MoveText.of(position.board(), mistake.best()));
      assertThat(mistake.win().doubleValue())
          .isEqualTo((Integer.signum(position.spread() + Integer.parseInt(row.get(2))) + 1) / 2.0);
    }
  }

  @Test
  void theQuickPresetProvesAnEndgamesLossAndTheBestMoveHasNone() throws IOException {
    Reviewer quick = reviewer(ReviewPreset.QUICK, budget(2000, 1, 1));
    for (List<String> row : Shared.ownTable("endgames.tsv")) {
      Position position = Cgp.parse(row.get(0), ENGLISH);
      Move greedy = MoveText.parse(position.board(), position.rack(), row.get(3));

      TurnReview mistake = quick.judge(position, greedy, false);
      assertThat(mistake.method()).isEqualTo("endgame");
      assertThat(mistake.loss())
          .as(row.get(0))
          .isEqualByComparingTo(new BigDecimal(row.get(2)).subtract(new BigDecimal(row.get(4))));
      assertThat(mistake.best()).isNotEqualTo(greedy);

      TurnReview right = quick.judge(position, mistake.best(), false);
      assertThat(right.loss()).isZero();
      assertThat(right.best()).isEqualTo(mistake.best());
    }
  }

  @Test
  void theQuickPresetJudgesAnEndgameByEquityIfItIsNotProvenInTime() throws IOException {
    Position position = Cgp.parse(Shared.ownTable("endgames.tsv").get(5).get(0), ENGLISH);
    Reviewer hurried =
        reviewer(ReviewPreset.QUICK, new SearchBudget(null, 2000, 2, 1, 1, () -> true));
    assertThat(hurried.judge(position, Move.pass(ENGLISH.own()), false))
        .isEqualTo(judge(null, position, "pass"));
  }

  @Test
  void aWithdrawnPhonyCostsTheTurnAndOneThatStoodIsJudgedAsItStood() {
    String phony = ">a: AEINRST 8B TRANIES +66 66\n";
    TurnReview withdrawn = judge(null, phony + ">a: AEINRST -- -66 0").get(0);
    assertThat(withdrawn.loss()).isEqualByComparingTo("66");
    assertThat(withdrawn.words().phonies()).containsExactly("tranies");
    assertThat(withdrawn.words().phonyAnagrams()).contains("nastier", "retains");
    assertThat(withdrawn.words().missedBingos())
        .containsExactlyInAnyOrderElementsOf(withdrawn.words().phonyAnagrams());

    TurnReview simulated = judge(budget(2, 1, 1), phony + ">a: AEINRST -- -66 0").get(0);
    assertThat(simulated.loss()).as("however noisy").isGreaterThanOrEqualTo(withdrawn.loss());

    TurnReview stood = judge(budget(9, 1, 1), phony).get(0);
    assertThat(stood.isMistake()).isFalse();
    assertThat(stood.words().foundBingo()).isFalse();
    assertThat(
            Rules.phonies(
                new Board(ENGLISH.equip(Stated.NOTHING)), stood.best().play(), ANALYST.lexicon()))
        .isEmpty();
  }

  @Test
  void aPhonyThatGoesOutIsSearchedToo() throws IOException {
    String game = Files.readString(Path.of("src/test/resources/endgame.gcg"));
    List<TurnReview> turns = judge(null, game);
    assertThat(turns).allMatch(turn -> turn.method().equals("static") && turn.win() == null);
    Replay replay = TileGuess.replay(GcgReader.parse(game), ENGLISH);
    Position last = replay.before(replay.steps().size());
    TurnReview out = judge(budget(50, 1, 0), last, "I11 UOT");
    assertThat(out.words().phonies()).isNotEmpty();
    assertThat(List.of(out.method(), out.exact())).containsExactly("endgame", true);
  }

  @Test
  void aTurnThatCannotBeJudgedSaysWhy() throws IOException {
    assertThat(
            judge(
                null,
                """
                >a: AEINRST 8G AT +4 4
                >b: CDDGKQV 9G OX +9 9
                >a: EEINRST -3 +0 4
                >b: O H7 O.. +2 11
                """))
        .extracting(TurnReview::method)
        .containsExactly(
            "static",
            "not judged: not from the rack",
            "not judged: exchange unknown",
            "not judged: rack unknown");
    Position late = Cgp.parse(Shared.ownTable("endgames.tsv").get(0).get(0), ENGLISH);
    assertThat(judge(null, late, "exchange " + late.rack()).method())
        .isEqualTo("not judged: bag too small");
  }
}
