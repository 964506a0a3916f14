package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Season;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A review as a real process, which others write past, stop and kill. */
class GamesIT {
  private static final String DONE = "select count(*) from turns where method is not null";

  @TempDir Path folder;

  private static int done(TestDb db) {
    return Integer.parseInt(db.sql(DONE).get(0));
  }

  private static Launch review(TestDb db) {
    return Launch.shell(
        db,
        Launch.WATCHED
            + "env --default-signal=INT \"$RACKQL\" games review --time 0.2 --threads 1");
  }

  @Slow
  @Test
  void aReviewGoesOnFromWhereItWasAfterCtrlCOrAKill() throws IOException, InterruptedException {
    TestDb db = Season.database(folder);
    db.run("games", "import", Season.write(folder.resolve("season"), db, 0, 20).toString())
        .succeeded();

    Launch stopped = review(db);
    stopped.await(" 1%");
    // It holds no lock, and what it has judged of this game must go nowhere.
    db.run("games", "delete", "1").succeeded();
    stopped.await(" 7%");
    Launch.shell(db, "kill -INT " + stopped.process().pid()).finish().succeeded();
    assertThat(stopped.finish().err()).contains("Stopped after", "goes on from there");
    int saved = done(db);
    assertThat(saved).isPositive();
    assertThat(db.sql("select count(*) from missed_words where game = 1")).containsExactly("0");

    Launch killed = review(db);
    for (int tries = 0; done(db) == saved && tries < 120; tries++) {
      Thread.sleep(500);
    }
    killed.process().destroyForcibly().waitFor();
    int left = Integer.parseInt(db.sql("select sum(turns - reviewed) from seats").get(0));
    assertThat(done(db)).isGreaterThan(saved);

    assertThat(db.run("games", "review", "--static").err()).contains("Reviewed " + left + " turns");
    assertThat(
            db.sql(
                "select count(*) from turns where method is null and kind in ('play', 'exchange',"
                    + " 'pass')"))
        .containsExactly("0");
  }
}
