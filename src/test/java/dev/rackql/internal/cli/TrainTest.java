package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Season;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short training undoes no long one. */
class TrainTest {
  private static final String TOP =
      "select word, playability from words order by playability desc, word limit 30";

  @TempDir Path folder;

  private static String train(TestDb db, String options) {
    return db.run(("lexicon train --seed 1 " + options).split(" ")).succeeded().err();
  }

  @Test
  void theBundledListKeepsAllThatItCameWith() {
    TestDb db = TestDb.english().copyTo(folder.resolve("english.mv.db"));
    List<String> before = db.sql(TOP);
    assertThat(train(db, "english"))
        .contains(
            "playability, from 200000 games",
            "leave values, from 20000 games",
            "board model, from 48000 games",
            "--replace",
            "Nothing was changed");
    assertThat(db.sql(TOP)).isEqualTo(before);
    db.run("lexicon", "derive", "sevens", "--length", "2-7").succeeded();
    assertThat(train(db, "sevens --keep-leaves")).contains("from 200000 games");
  }

  @Test
  void onlyAsManyGamesOrAnOptionReplaceWhatWasLearnt() {
    TestDb db = Season.database(folder);
    assertThat(train(db, "--games 12")).contains("keeps its leave values", "New: its playability.");
    List<String> longer = db.sql(TOP);
    db.run("lexicon", "edit", "english", "--add", "zzzz").succeeded();
    assertThat(train(db, "--games 11 --keep-leaves"))
        .contains("from 12 games", "Nothing was changed");
    assertThat(db.sql(TOP)).isEqualTo(longer);
    assertThat(train(db, "--games 12 --keep-leaves")).contains("New: its playability.");
    assertThat(train(db, "--games 3 --keep-leaves --replace")).contains("New: its playability.");
    assertThat(db.sql(TOP)).isNotEqualTo(longer);

    assertThat(train(db, "--games 2 --model-only --board super")).contains("New: its board model.");
    assertThat(train(db, "--games 1 --model-only --board super")).contains("from 2 games");
  }
}
