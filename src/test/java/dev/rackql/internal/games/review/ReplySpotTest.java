package dev.rackql.internal.games.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Replies;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplySpotTest {
  private static final Board BOARD =
      Cgp.parse(
              "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15",
              EquipmentResolver.of(TileSet.builtIn("english")))
          .board();

  private static List<Move> replies(Move to, String... replies) {
    Board after = BOARD.copy();
    after.place(to.play());
    return Stream.of(replies).map(reply -> MoveText.read(after, reply)).toList();
  }

  @Test
  void itNamesTheLaneThatGainedMostAndItsCommonestReply() {
    Move played = MoveText.read(BOARD, "H8 AMATEURS");
    Move best = MoveText.read(BOARD, "H7 MA");
    // The reply in column I is the commonest of all, but it is there after either move.
    var found =
        new Replies(
            replies(played, "15G IS", "15H SIZE", "15G IS", "I7 ITS", "I7 AT", "I7 AT", "I7 AT"),
            replies(best, "G8 CUP", "G8 CUP", "G8 CUP", "I8 TO", "I8 TAX", "I8 TO", "I8 TO"));
    ReplySpot spot = ReplySpot.find(BOARD, played, found).orElseThrow();
    assertThat(spot.sentence("AMATEURS", "MA"))
        .startsWith(
            "AMATEURS opens a place in row 15, where 43% of the simulated replies go, most often"
                + " 15G IS for 2,");
  }

  @Test
  void aSpotThatWasThereAlreadyIsLeftOpenAndIsNamedByItsPremium() {
    Move played = MoveText.read(BOARD, "G7 AC");
    var found = new Replies(replies(played, "8G CATALOGUE"), List.of(Move.pass(BOARD.tileSet())));
    assertThat(ReplySpot.find(BOARD, played, found).orElseThrow().sentence("AC", "TO"))
        .isEqualTo(
            "AC leaves the triple word square at O8 open, where 100% of the simulated replies go,"
                + " most often 8G CATALOGUE for 39, and the replies average 39, against 0 after"
                + " TO.");
    assertThat(ReplySpot.find(BOARD, played, Replies.NONE)).isEmpty();
  }
}
