package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Case belongs to the tile set. */
class CaseTest {
  private static final String TURKISH =
      "Tile Count Value\nA 12 1\nB 2 3\nI 4 2\nİ 7 1\nK 7 1\nR 6 1\nS 3 2\n? 2 0";
  @TempDir Path folder;

  private TestDb with(String tiles, String... words) throws IOException {
    return TestDb.small(folder)
        .withLexicon(
            "english", Files.writeString(folder.resolve("tiles.txt"), tiles).toString(), words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kır kir sıra bir", "KIR KİR SIRA BİR"})
  void dottedAndDotlessIAreTwoTiles(String list) throws IOException {
    TestDb db = with(TURKISH, list.split(" "));
    assertThat(db.rows("find --sort word --columns word,score,vowels,anagrams"))
        .containsExactly("bir,5,1,1", "kir,3,1,1", "kır,4,1,1", "sıra,6,2,1");
    assertThat(db.rows("check BİR KIR KİR --columns word,valid,score"))
        .containsExactly("bir,true,5", "kır,true,4", "kir,true,3");
    assertThat(db.run("check", "BIR").exit()).isEqualTo(1);
    for (String search :
        List.of("KIR", "--starts kı", "--pattern KI?", "--regex ^KI\\p{L}", "--ends ır")) {
      assertThat(db.words("find " + search)).as(search).containsExactly("kır");
    }
    assertThat(db.sql("select word from words where word = 'kir'")).containsExactly("kir");
    assertThat(db.run("export", "-", "--format", "zyzzyva", "--starts", "k").lines())
        .contains("Q: IKR", "A: KIR", "Q: İKR", "A: KİR");
    assertThat(db.words("find --regex ^.i")).containsExactly("bir", "kir");
  }

  @Test
  void aBoardWritesEachTileAsItReadsIt() throws IOException {
    TestDb db = with(TURKISH, "kır", "kir");
    assertThat(db.rows("moves --rack KİRI --all --columns word,score,leave"))
        .containsOnly("KIR,8,İ", "KİR,6,I");
    assertThat(db.pipe(">a: İKR 8G KİR +6 6", "replay", "-").succeeded().err()).isEmpty();
    assertThat(
            with("A 9 1\nß 1 8\nS 4 1\nM 2 2", "maß", "mass")
                .rows("moves --rack amßss --columns word,leave"))
        .containsOnly("MAẞ,SS", "MASS,ẞ");
  }

  @Test
  void otherTilesBringBackTheUsualComparisonAndKeepTheViews() throws IOException {
    TestDb db = with(TURKISH, "kır", "kir");
    db.run("sql", "--write", "create view mine as select word from words").succeeded();
    assertThat(
            db.withLexicon("english", "english", "cat")
                .sql("select word from mine where word = 'CAT'"))
        .containsExactly("cat");
    assertThat(
            db.withLexicon("english", folder.resolve("tiles.txt").toString(), "kır", "kir")
                .sql("select count(distinct word) from mine"))
        .containsExactly("2");
  }
}
