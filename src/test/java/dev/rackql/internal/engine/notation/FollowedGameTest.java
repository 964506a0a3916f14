package dev.rackql.internal.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each change goes through the record's text, as it does between two requests of the page. */
class FollowedGameTest {
  private static final TileSet TILES = TileSet.builtIn("english");
  private static final EquipmentResolver RESOLVER = EquipmentResolver.of(TILES);
  private static final String EMPTY = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
  private static final Rack NONE = Rack.of(TILES);

  private Replay game = begin(EMPTY, "", "").outcome().possible();

  private static List<Rack> racks(String first, String second) {
    return List.of(Rack.parse(TILES, first), Rack.parse(TILES, second));
  }

  private static FollowedGame begin(String cgp, String first, String second) {
    return FollowedGame.from(Cgp.parse(cgp, RESOLVER), racks(first, second));
  }

  private static Replay read(String text) {
    return TileGuess.replay(GcgReader.parse(text), RESOLVER);
  }

  private FollowedGame.Outcome change(Consumer<FollowedGame> change) {
    FollowedGame followed = FollowedGame.of(game);
    change.accept(followed);
    FollowedGame.Outcome outcome = followed.outcome();
    if (outcome.problem() == null) {
      game = read(GcgWriter.write(outcome.record()));
    }
    return outcome;
  }

  private void play(String... moves) {
    for (String move : moves) {
      String[] parts = (move + " ").split(" ", -1);
      change(followed -> followed.add(game.seatAtEnd(), parts[0], parts[1]));
    }
  }

  private List<String> turns() {
    return game.steps().stream()
        .map(step -> step.event().seat() + " " + FollowedGame.wording(step) + " " + step.total())
        .toList();
  }

  @Test
  void laterScoresFollowACorrection() {
    play("8H HOUSR", "L9 AT", "8M D");
    change(followed -> followed.correct(0, NONE, "8H", "HOUSE"));
    assertThat(turns()).containsExactly("0 8H HOUSE 18", "1 L8 EAT 3", "0 8H HOUSED 28");
    assertThat(game.warnings()).isEmpty();
  }

  @Test
  void aTurnThatACorrectionMakesImpossibleWaitsWithAllAfterIt() {
    play("8H CAT", "J9 OP", "exchange 3");
    FollowedGame.Outcome stuck = change(followed -> followed.correct(0, NONE, "8F", "CAT"));
    assertThat(stuck.problem())
        .isEqualTo("Turn 2 is no longer possible. The play must touch a tile on the board.");
    assertThat(stuck.possible().steps()).hasSize(1);

    var draft =
        new FollowedGame(GcgReader.parse(GcgWriter.write(stuck.record())), game.equipment());
    draft.correct(1, NONE, "H9", "OP");
    game = draft.outcome().possible();
    assertThat(turns()).containsExactly("0 8F CAT 10", "1 H8 TOP 5", "0 exchange 3 10");
  }

  @Test
  void aLaterTileIsNeverSwallowedByTheSameLetter() {
    play("8H CAT", "8K S");
    assertThat(change(followed -> followed.correct(0, NONE, "8H", "CATS")).problem())
        .endsWith("K8 is taken.");
  }

  @Test
  void aMissingTurnGoesInAndComesOutAndTheLaterOnesChangeHands() {
    play("8H CAT", "8K S");
    change(followed -> followed.insert(1, NONE, "exchange", "qv"));
    assertThat(turns()).containsExactly("0 8H CAT 10", "1 exchange QV 0", "0 8H CATS 16");
    change(followed -> followed.remove(1));
    assertThat(turns()).containsExactly("0 8H CAT 10", "1 8H CATS 6");
  }

  @Test
  void eachKindOfChallengeIsRecorded() {
    play("8H CAT");
    change(followed -> followed.addBonus(0, 5));
    play("8K Z");
    change(followed -> followed.withdraw(2));
    play("8K S");
    change(followed -> followed.loseTurn(4));
    assertThat(turns())
        .containsExactly(
            "0 8H CAT 10",
            "0 challenge bonus 15",
            "1 8H CATZ 15",
            "1 withdrawn 0",
            "0 8H CATS 21",
            "1 lost turn 0");
    assertThat(game.seatAtEnd()).isZero();
    assertThat(read(GcgWriter.complete(game, Map.of())).warnings()).isEmpty();
    assertThatThrownBy(() -> change(followed -> followed.withdraw(0)))
        .hasMessageContaining("challenged already");
    change(followed -> followed.correct(2, NONE, "pass", ""));
    assertThat(turns()).hasSize(5).contains("1 pass 0");
  }

  @Test
  void namesRacksScoresAndTheTurnAreWrittenDown() {
    change(
        followed -> {
          followed.setName(0, " Ann\n#lexicon: Lee ");
          followed.setRacks(racks("CATQXYZ", ""));
          followed.add(0, "8H", "CAT");
        });
    assertThat(game.lastHand(0).toUpperCase()).isEqualTo("QXYZ");
    change(
        followed -> {
          followed.addPoints(0, -3);
          followed.add(0, "8K", "S");
        });
    assertThat(turns())
        .containsExactly("0 8H CAT 10", "0 score set by hand 7", "1 pass 0", "0 8H CATS 13");
    assertThat(GcgWriter.complete(game, Map.of()))
        .contains("#player1 Ann_#lexicon__Lee Ann #lexicon: Lee\n", ": ACQTXYZ 8H CAT +10 10");
  }

  @Test
  void aRackThatCannotMakeItsPlayIsPointedOutAndNotExported() {
    change(followed -> followed.setRacks(racks("HOUSEAB", "")));
    play("8H HOUSR");
    assertThat(game.warnings()).containsExactly("Turn 1: The rack lacks R.");
    assertThat(GcgWriter.complete(game, Map.of())).contains(": HORSU 8H HOUSR");
  }

  @Test
  void aGameFromASetUpPositionKeepsItsBoardScoresAndRules() {
    String cgp = EMPTY.substring(0, 21) + "6CAT6" + EMPTY.substring(23) + " / 30/40 0 bb 35;";
    game = read(GcgWriter.write(begin(cgp, "", "").outcome().record()));
    change(followed -> followed.add(1, "J8", "SERVING"));
    Replay exported = read(GcgWriter.complete(game, Map.of()));
    assertThat(exported.total(0)).isEqualTo(30);
    assertThat(exported.total(1)).isEqualTo(40 + 6 + 17 + 35);
    assertThat(exported.warnings()).isEmpty();
  }

  private void openEndgame() throws IOException {
    game = read(Files.readString(Path.of("src/test/resources/endgame.gcg")));
  }

  @Test
  void aGameEndsByAgreementOnlyOnceTheBagIsEmpty() throws IOException {
    play("8H CAT");
    assertThatThrownBy(() -> change(FollowedGame::end)).hasMessageContaining("tiles in the bag");
    openEndgame();
    Position last = game.end();
    int before = game.total(0) + game.total(1);
    change(FollowedGame::end);
    assertThat(game.isFinished()).isTrue();
    assertThat(game.total(0) + game.total(1))
        .isEqualTo(before - last.rack().score() - last.unseen().score());
    assertThatThrownBy(() -> play("pass")).hasMessage("The game is over.");
  }

  @Test
  void thePointsForGoingOutAreExportedAndGoIfThePlayIsTakenBack() throws IOException {
    openEndgame();
    play("pass", "9I OT");
    game = read(GcgWriter.complete(game, Map.of()));
    assertThat(GcgWriter.write(game.record())).contains("(BT) +8 ").doesNotContain("#rack");
    change(followed -> followed.withdraw(24));
    assertThat(game.isFinished()).isFalse();
    assertThat(game.total(0)).isEqualTo(442);
  }

  @Test
  void anEndgameThatIsSetUpNeedsARackAndAnExchangeNeedsABag() throws IOException {
    openEndgame();
    String cgp = Cgp.write(game.end().withRack(NONE));
    assertThatThrownBy(() -> begin(cgp, "", "")).hasMessageContaining("whole rack");
    assertThatThrownBy(() -> play("exchange 1")).hasMessageContaining("too few tiles");
  }
}
