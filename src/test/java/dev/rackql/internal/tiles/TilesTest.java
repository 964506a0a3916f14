package dev.rackql.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.testing.Shared;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilesTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");

  @ParameterizedTest
  @CsvSource({
    "ACEIORT,2323512",
    "AIJNORT,817236",
    "AEFFGINR,1077300",
    "ABEIPRSTZ,5669136",
    "ADEINOPRTTVZ,860575104",
    "AADEEEILMNORSTU,640342278144",
    "MMSUUUU,120"
  })
  void combinationsMatchAerolithsPublishedValues(String letters, BigInteger ways) {
    assertThat(new Combinations(ENGLISH.bag()).withBlanks(Rack.parse(ENGLISH, letters), 2)[2])
        .isEqualTo(ways);
  }

  @ParameterizedTest
  @CsvSource({"AEINRST,839808,2612736,3006072", "PIZZA,0,324,603", "PIZZAZZ,0,0,0"})
  void combinationsGrowWithTheBlanks(
      String letters, BigInteger none, BigInteger one, BigInteger two) {
    assertThat(new Combinations(ENGLISH.bag()).withBlanks(Rack.parse(ENGLISH, letters), 2))
        .containsExactly(none, one, two);
  }

  @Test
  void aBagMayHoldSixtyOfOneTile() {
    TileSet tiles = TileSetFormat.parse("ab", "A 60 1\nB 40 1");
    assertThat(new Combinations(tiles.bag()).withBlanks(Rack.parse(tiles, "aab"), 2)[2])
        .isEqualTo(70_800);
  }

  @Test
  void racksAreReadAsPeopleTypeThem() {
    assertThat(Rack.parse(ENGLISH, " C,a T ?_.*é")).hasToString("acet????");
    assertThat(Rack.parse(TileSet.builtIn("spanish"), "[CH]chÑá")).hasToString("ac[ch]hñ");
    assertThatThrownBy(() -> Rack.parse(ENGLISH, "[ch]")).hasMessageContaining("[ch]");
    assertThatThrownBy(() -> Rack.parse(ENGLISH, "a".repeat(1001))).hasMessageContaining("limit");
  }

  @Test
  void builtInSetsMatchTheReference() throws IOException {
    for (String name : TileSet.BUILT_IN) {
      TileSet reference =
          TileSetFormat.parse(name, Files.readString(Shared.data("tilesets/" + name + ".csv")));
      assertThat(inTheBag(TileSet.builtIn(name))).as(name).isEqualTo(inTheBag(reference));
    }
  }

  private static List<String> inTheBag(TileSet set) {
    return IntStream.rangeClosed(0, set.blank())
        .filter(tile -> set.bag().count(tile) > 0)
        .mapToObj(tile -> set.symbol(tile) + " " + set.bag().count(tile) + " " + set.value(tile))
        .toList();
  }

  @Test
  void aUsersSetMayHaveATitleAndItsColumnsInAnyOrder() {
    TileSet tiles =
        TileSetFormat.parse(
            "mine",
            "My club's tiles\r\n\r\n"
                + "Letter;Points;Count\r\n"
                + "\"A\";1;9\r\n"
                + "NY;5;1\r\n"
                + "blank;0;3\r\n"
                + "bonus 40");
    assertThat(tiles.tiles())
        .containsExactly(new Tile("a", 9, 1, true), new Tile("ny", 1, 5, false));
    assertThat(List.of(tiles.blanks(), tiles.bonus())).containsExactly(3, 40);
    assertThatThrownBy(() -> TileSetFormat.parse("x", "A 9 1\nB two 3"))
        .hasMessageContaining("line 2");
    assertThatThrownBy(() -> TileSetFormat.parse("x", "tile,count,value\nA,n/a,1\nB,2,3"))
        .hasMessageContaining("line 2");
    assertThatThrownBy(() -> TileSetFormat.parse("x", "A 9 1\na 1 3"))
        .hasMessageContaining("twice");
  }
}
