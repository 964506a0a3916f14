package dev.rackql.internal.games.stored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.Season;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecondTryTest {
  @TempDir Path folder;

  @Test
  void theMoveThatWasPlayedGetsTheStoredVerdictHoweverItIsLaid() {
    TestDb db = Season.database(folder);
    db.pipe(Season.BLUNDERS, "games", "import", "-").succeeded();
    db.after("games review --iterations 20");
    try (Database database = db.open()) {
      var scope = new Scope(database, null, Caller.SILENT);
      var stored = scope.read(finder -> StoredReview.read(1, finder).reviewed());
      String verdict =
          stored.remark(stored.game().steps().get(0)).replaceFirst(".* is better by", "");
      // So small a search could tell no move from the best one.
      var hasty = SearchOptions.of(null, 1, null, null, null);
      for (String move : List.of("8G AT", "H7 AT")) {
        SecondTry.Outcome outcome = new SecondTry(1, 1, move, hasty).run(scope);
        assertThat(outcome.isSound()).isFalse();
        assertThat(outcome.remark())
            .startsWith("That is the move that was played.")
            .endsWith(verdict);
      }
      SecondTry.Outcome pass = new SecondTry(1, 2, "pass", hasty).run(scope);
      assertThat(pass.isSound()).isFalse();
      assertThat(pass.remark()).startsWith("That loses the turn");
    }
  }
}
