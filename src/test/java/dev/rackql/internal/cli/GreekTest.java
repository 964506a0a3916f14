package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Greek has one tile for sigma, which is written ς at the end of a word and σ elsewhere. */
class GreekTest {
  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void create() throws IOException {
    String set = "Α 9 1\nΓ 2 4\nΛ 3 3\nΟ 9 1\nΣ 7 1\nΩ 3 3\n? 2 0\n";
    String tiles = Files.writeString(folder.resolve("greek.txt"), set).toString();
    db =
        TestDb.small(folder)
            .withLexicon("greek", tiles, "ΛΟΓΟΣ", "λόγο", "σας", "ΑΣ", "όσο", "σα")
            .after("lexicon use greek");
  }

  @Test
  void aWordEndsInAFinalSigmaAndItsTilesDoNot() {
    assertThat(db.rows("find --sort word --columns word,alphagram,back_hooks"))
        .containsExactly(
            "ας,ασ,", "λογο,γλοο,σ", "λογος,γλοοσ,", "οσο,οοσ,", "σα,ασ,σ", "σας,ασσ,");
    assertThat(db.rows("check ΛΟΓΟΣ --columns word,valid")).containsExactly("λογος,true");
    assertThat(db.rows("find σα? --anagram")).containsExactly("σας,2,σ");
    assertThat(db.words("find λογοσσασ --phrase")).containsExactly("λογος σας");
  }

  @Test
  void eitherSigmaFindsIt() {
    for (String search :
        new String[] {
          "--ends ασ",
          "--ends ας",
          "--pattern *ασ",
          "--pattern *α[σω]",
          "--regex ασ$",
          "--contains ΑΣ"
        }) {
      assertThat(db.words("find --sort word " + search)).as(search).containsExactly("ας", "σας");
    }
    assertThat(db.words("find --shape aba --sort word")).containsExactly("οσο", "σας");
    assertThat(db.words("find --starts σας")).containsExactly("σας");
    assertThat(db.words("find --takes-suffix ς --sort word")).containsExactly("λογο", "σα");
    assertThat(db.words("find --takes-prefix σ")).containsExactly("ας");
    assertThat(db.words("find --wordle οασ=.gg")).containsExactly("σας");
    assertThat(db.sql("select word from words where word in ('λογοσ', 'σας') order by 1"))
        .containsExactly("λογος", "σας");
  }

  @Test
  void theQuizTakesEitherSigma() {
    db.after("study add --pattern ας", "study add --pattern ας --kind hooks");
    assertThat(db.pipe("ασ σα\nσ-\n", "study").succeeded().out()).contains("Right: 2 of 2");
  }

  @Test
  void whatEarlierReleasesStoredKeepsItsKeysAndChecksums()
      throws NoSuchAlgorithmException, SQLException {
    db.after("study add --pattern ας --kind hooks");
    var answers = new CRC32C();
    answers.update("σασ".getBytes(UTF_8));
    byte[] words = "ασ\nλογο\nλογοσ\nοσο\nσα\nσασ\n".getBytes(UTF_8);
    db.tamper(
        "update greek.words set word = replace(word, 'ς', 'σ'); update lexicons set facts_version ="
            + " 1");

    assertThat(db.words("find --length 5")).containsExactly("λογος");
    assertThat(db.sql("select question, solution from cards"))
        .containsExactly("ασ," + ((int) answers.getValue() | 1));
    assertThat(db.sql("select hash from lexicons where name = 'greek'"))
        .containsExactly(
            HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(words)));
  }
}
