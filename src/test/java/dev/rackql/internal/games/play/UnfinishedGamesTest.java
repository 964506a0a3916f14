package dev.rackql.internal.games.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.RenameLexicon;
import dev.rackql.internal.games.play.UnfinishedGame.Kind;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each helper opens the database anew and leaves its journal, as a killed server does. */
class UnfinishedGamesTest {
  @TempDir Path folder;
  TestDb db;

  @BeforeEach
  void makeDatabase() {
    db = TestDb.studying(folder);
  }

  private static <T> T in(TestDb db, Function<Scope, T> work) {
    try (Database database = db.open()) {
      return work.apply(new Scope(database, null, Caller.SILENT));
    }
  }

  private static boolean save(TestDb db, String revisions, String state) {
    List<String> names = List.of(revisions.split(" "));
    return in(
        db,
        scope ->
            UnfinishedGames.save(
                new UnfinishedGame(Kind.PLAY, names, "A\tgame\n", state, true, scope.now()),
                scope));
  }

  private static List<String> states(TestDb db) {
    return in(db, UnfinishedGames::read).open(Kind.PLAY).stream()
        .map(UnfinishedGame::state)
        .toList();
  }

  private void delete(String revision) {
    in(
        db,
        scope -> {
          UnfinishedGames.delete(revision, scope);
          return true;
        });
  }

  private TestDb backUp() {
    Path copy = folder.resolve("copy.mv.db");
    db.run("data", "backup", copy.toString()).succeeded();
    return new TestDb(copy);
  }

  @Test
  void aSaveLeavesTheFileAloneAndGoesInWithTheAnswersAndOnlyOnce() throws IOException {
    int version = in(db, scope -> scope.database().version());
    save(db, "a", "one");
    db.withUnfolded("act");
    save(db, "a b", "secret\nrack");
    assertThat((int) in(db, scope -> scope.database().version())).isEqualTo(version);
    assertThat(states(db)).containsExactly("secret\nrack");

    byte[] journal = Files.readAllBytes(db.beside(".journal"));
    assertThat(db.sql("select count(*) from answers")).containsExactly("1");
    save(db, "b c", "three");
    assertThat(db.sql("select count(*) from unfinished_games")).containsExactly("1");
    Files.write(db.beside(".journal"), journal);
    assertThat(states(db)).containsExactly("three");
    assertThat(db.run("sql", "table unfinished_games").succeeded().out()).doesNotContain("three");
  }

  @Test
  void twoDevicesThatPartGetAGameEach() {
    save(db, "a", "start");
    assertThat(save(db, "a b", "phone")).isFalse();
    assertThat(save(db, "a x", "laptop")).isTrue();
    assertThat(save(db, "a x y", "laptop again")).as("after a lost reply").isFalse();
    assertThat(save(db, "a same", "phone")).isFalse();
    assertThat(save(db, "b c", "phone again")).isFalse();
    assertThat(states(db)).containsExactlyInAnyOrder("phone again", "laptop again");
  }

  @Test
  void aMergeTakesWhatWentFurtherAndKeepsBothOfWhatParted() {
    List.of("a", "p", "d").forEach(name -> save(db, name, name));
    TestDb other = backUp();
    save(other, "a b", "further");
    save(other, "p q", "theirs");
    save(other, "n", "new");
    save(db, "p r", "ours");
    delete("d");
    db.run("data", "merge", other.file().toString()).succeeded();
    other.run("data", "merge", db.file().toString()).succeeded();
    assertThat(List.of(db, other))
        .allSatisfy(
            each ->
                assertThat(states(each))
                    .containsExactlyInAnyOrder("further", "theirs", "ours", "new"));
    assertThat(db.run("data", "merge", other.file().toString()).err()).contains("nothing to add");
    db.run("data", "undo").succeeded();
    assertThat(states(db)).containsExactlyInAnyOrder("a", "ours");
  }

  @Test
  void anUndoBringsBackADeletedGameAndKeepsTheMovesSince() {
    save(db, "a", "deleted");
    save(db, "p q", "played");
    assertThatThrownBy(() -> delete("p")).hasMessageContaining("just changed");
    delete("a");
    save(db, "q r", "played on");
    db.run("data", "undo").succeeded();
    assertThat(states(db)).containsExactlyInAnyOrder("deleted", "played on");
  }

  @Test
  void aGameFollowsItsLexiconToANewName() {
    db.withLexicon("club", "english", "cat");
    save(db, "a", "#lexicon club\n");
    in(db, new RenameLexicon("club", "home")::run);
    assertThat(in(db, UnfinishedGames::read).find("a").map(UnfinishedGame::state))
        .hasValue("#lexicon home\n");
  }

  @Test
  void aBackupHasTheJournalsGamesAndARestoreBringsThemBack() {
    save(db, "a", "then");
    TestDb backup = backUp();
    delete("a");
    db.run("data", "restore", backup.file().toString()).succeeded();
    assertThat(states(db)).containsExactly("then");
  }
}
