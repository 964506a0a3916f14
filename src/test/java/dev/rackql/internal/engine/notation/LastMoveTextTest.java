package dev.rackql.internal.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Warnings;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LastMoveTextTest {
  /** CAT at 8G, and then HAsP down through its A. */
  private static final String POSITION =
      "15/15/15/15/15/15/7H7/6CAT6/7s7/7P7/15/15/15/15/15 AEGIOTV/ 10/9 0 ";

  private final Warnings warnings = new Warnings();

  private Clues read(String operations) {
    String line = POSITION + operations;
    var resolver = new EquipmentResolver(TileSet.builtIn("english"), null, null, warnings);
    Position position = Cgp.parse(line, resolver);
    return Cgp.withLastMove(position, line, warnings).clues();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lm H7 H.sP;                   | 13 | 0
          lm h7 H(A)sP 9; lm 8G CAT;    | 13 | 0
          bb 50; lm H7.H.sP; mcnz 6;    | 13 | 0
          lm H7 HAsP                    | 0  | 15
          lm H7.HASP;                   | 0  | 15
          -lm H7.HAsP.HP?EEEE -bb 50    | 0  | 15
          """)
  void aPlayTellsWhichTilesItLaidOrMayHave(String operations, int laid, int perhaps) {
    Clues.Word word = read(operations).play();
    assertThat(List.of(word.laid(), word.perhaps())).containsExactly(laid, perhaps);
    assertThat(warnings.all()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "lm exchange 4;, 4, ''",
    "lm exchange QVV;, 3, ''",
    "lm ex.2;, 2, ''",
    "lm -QU;, 2, ''",
    "lm pass;, 0, ''",
    "lm challenge 10H .XYz 40;, 0, XY?",
    "lm challenge 10h .xyz;, 0, XYZ",
    "lm phony.10h..XYZ;, 0, XYZ",
    "lm phony.1a.WOXY;, 0, OWXY"
  })
  void otherMovesTellWhatTheyCan(String operations, int exchanged, String shown) {
    Clues clues = read(operations);
    assertThat(List.of(clues.exchanged(), clues.shown().toUpperCase()))
        .containsExactly(exchanged, shown);
    assertThat(warnings.all()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "lm H7 HASH;, does not lie there",
    "lm H8 ASP;, does not lie there",
    "lm H7 HAS;, does not lie there",
    "lm H7 ....;, does not lie there",
    "lm 1A WORD;, does not lie there",
    "lm Z26 WORD;, does not lie there",
    "lm exchange 9;, 1 to 7",
    "lm challenge 10H .ZZ;, not all unseen",
    "lm hello;, Write it as",
    "lm;, Write it as"
  })
  void oneThatDoesNotFitIsAWarning(String operations, String cause) {
    assertThat(read(operations)).isEqualTo(Clues.none(TileSet.builtIn("english")));
    assertThat(warnings.all()).singleElement().asString().contains(cause);
  }
}
