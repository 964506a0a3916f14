package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Kills;
import dev.rackql.testing.RecoveryKills;
import dev.rackql.testing.Served;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes beside other processes, and under kills. These also run on Windows. */
class RecoveryIT {
  @TempDir Path folder;

  @Slow
  @Test
  void noKillDuringAnUndoARestoreOrAMergeLosesAnything() throws Exception {
    assertThat(RecoveryKills.run(folder, Integer.getInteger("kills", 3), 1).kills())
        .containsOnlyKeys("undo", "restore", "merge");
  }

  @Test
  void writesSucceedWhileAServerReadsAndItMakesNoNewDatabase() throws Exception {
    TestDb db = TestDb.small(folder);
    try (Served server = Served.start(db)) {
      String position = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 ABQSTZI/ 0/0 0";
      var analysis = server.start("api/analyze", "position", position, "time", "60", "job", "long");
      assertThat(server.get("api/find", "rack", "cat").body()).contains("act");
      db.after("study add", "study remove --length 2", "data undo");
      var answer =
          server.asPage(
              "page/study-answer",
              "kind",
              "anagrams",
              "question",
              "iq",
              "grade",
              "good",
              "ticket",
              "1");
      assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
      var added =
          server.asPage("page/study-add", "rack", "cat", "anagram", "true", "kind", "hooks");
      assertThat(added.statusCode()).as(added.body()).isEqualTo(200);
      server.get("api/stop", "job", "long");
      assertThat(analysis.join().statusCode()).isEqualTo(200);

      server.asPage(
          "page/study-answer",
          "kind",
          "anagrams",
          "question",
          "at",
          "grade",
          "good",
          "ticket",
          "2");
      Path away = Files.move(db.file(), folder.resolve("away"));
      for (var reply :
          List.of(
              server.get("api/find", "rack", "cat"),
              server.get("api/sql", "query", "table answers"))) {
        assertThat(reply.body()).contains("moved or deleted");
      }
      assertThat(db.file()).doesNotExist();
      Files.move(away, db.file());
      assertThat(server.get("api/sql", "query", "table answers", "format", "csv").body())
          .contains(",iq,", ",at,");
    }
  }

  @Slow
  @Test
  void noKillLosesAnAnswerOrDoublesOne() throws Exception {
    assertThat(Kills.run(TestDb.studying(folder), Integer.getInteger("kills", 6), 1).answers())
        .isPositive();
  }
}
