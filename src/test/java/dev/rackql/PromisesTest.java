package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that users of a release keep must open, whole, in every later one. */
class PromisesTest {
  private static final Path RESOURCES = Path.of("src/test/resources");
  @TempDir Path folder;

  @Test
  void whatEachReleaseWroteOpensWhole() throws IOException {
    File[] releases = RESOURCES.resolve("releases").toFile().listFiles();
    assertThat(releases).isNotEmpty();
    for (File release : releases) {
      TestDb db = unpack(release);
      assertThat(db.rows("lexicon list --columns name,words,default"))
          .containsExactly("club,4,true", "english,11,false");
      assertThat(db.rows("find [ch]a? --columns word,score,definition,frequency"))
          .containsExactly("cha,6,tea,7", "ña,1,,");
      assertThat(db.sql("select word, note from to_learn")).containsExactly("qi,life force");
      assertThat(db.sql("table short_words")).containsExactly("aa", "at", "qi", "za");
      assertThat(db.sql("select leave_value('a?')"))
          .containsExactly(Files.readString(release.toPath().resolve("leave.txt")).strip());
      Path game =
          Files.copy(
              release.toPath().resolve("game.gcg"), folder.resolve(release.getName() + ".gcg"));
      assertThat(db.run("play", game.toString()).succeeded().out()).contains("Resuming");
      db.run("lexicon", "edit", "english", "--add", "ta").succeeded();
      assertThat(db.sql("table short_words")).contains("ta");
    }
  }

  /** Each file has a table as its release printed it. Later ones may add columns. */
  private static void assertHasItsTables(TestDb db, File release, int count) throws IOException {
    File[] tables = new File(release, "tables").listFiles();
    assertThat(tables).hasSize(count);
    for (File table : tables) {
      List<String> lines = Files.readAllLines(table.toPath());
      // It was never asked, and release 0.2.0 made it due.
      lines.replaceAll(line -> line.replaceFirst(",acst,20[^,]*,0.2,5,", ",acst,,,,"));
      String columns = '"' + lines.get(0).toUpperCase(Locale.ROOT).replace(",", "\",\"") + '"';
      String query = "select " + columns + " from " + table.getName().replace(".csv", "");
      assertThat(db.run("sql", query, "--format", "csv").lines())
          .hasSizeGreaterThan(1)
          .containsExactlyInAnyOrderElementsOf(lines);
    }
  }

  @Test
  void positionsChallengesAndAJournalAreAsTheirReleaseLeftThemAndGoOn() throws IOException {
    File release = RESOURCES.resolve("releases/0.3.0").toFile();
    TestDb db = unpack(release);
    assertThat(db.beside(".journal")).content().hasLineCount(3);
    assertHasItsTables(db, release, 14);

    assertThat(db.sql("select state from unfinished_games where kind = 'play'").toString())
        .contains("challenge=double");
    Path game =
        Files.copy(release.toPath().resolve("challenge.gcg"), folder.resolve("challenge.gcg"));
    assertThat(db.pipe("pass\nquit\n", "play", game.toString()).succeeded().out())
        .contains("Resuming", "double challenge", "25:00");
    assertThat(game).content().contains("CLOTY", " -- ", "#note Time:");

    assertThat(
            db.run("study", "export", folder.resolve("box.db").toString(), "-l", "english").err())
        .contains("4 of other kinds", "cannot hold a position, so it lacks 1 card.");
    String best = db.sql("select best from puzzles").get(0);
    db.after("study reschedule", "study move -l english --deck mistakes --to-deck boards");
    assertThat(
            db.pipe(best + "\n\nquit\n", "study", "-l", "english", "--deck", "boards")
                .succeeded()
                .out())
        .contains("Position: good");
  }

  @Test
  void gamesAndCardsAreAsTheirReleaseLeftThemAndGoOn() throws IOException {
    File release = RESOURCES.resolve("releases/0.2.0").toFile();
    TestDb db = unpack(release);
    assertHasItsTables(db, release, 9);
    assertThat(
            db.sql(
                "select cause is not null and loss = loss_score + loss_leave + loss_rest as ok from"
                    + " turns where loss > 0"))
        .as("old reviews are explained")
        .containsOnly("true");
    assertThat(db.run("games", "review", "--again", "--static").err()).contains("Reviewed 3 turns");
    db.run("study answer act good -l english".split(" ")).succeeded();
    assertThat(db.sql("select count(*) from answers where question = 'act'")).containsExactly("3");
  }

  @Test
  void noReleasedMigrationHasBeenEdited() throws IOException {
    for (File release : RESOURCES.resolve("releases").toFile().listFiles()) {
      String url = "jdbc:h2:" + unpack(release).file().toString().replace(".mv.db", "");
      Map.of("catalog", "PUBLIC", "lexicon", "CLUB")
          .forEach(
              (migrations, schema) ->
                  assertThat(
                          Flyway.configure()
                              .dataSource(url, "sa", "")
                              .schemas(schema)
                              .locations("filesystem:migrations/" + migrations)
                              .ignoreMigrationPatterns("repeatable:missing", "versioned:pending")
                              .load()
                              .validateWithResult()
                              .invalidMigrations)
                      .isEmpty());
    }
  }

  private TestDb unpack(File release) throws IOException {
    TestDb db = TestDb.unpack(release.toPath(), folder.resolve(release.getName() + ".mv.db"));
    Path journal = release.toPath().resolve("rackql.journal");
    if (Files.exists(journal)) {
      Files.copy(journal, db.beside(".journal"));
    }
    return db;
  }
}
