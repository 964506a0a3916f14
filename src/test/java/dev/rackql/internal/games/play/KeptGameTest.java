package dev.rackql.internal.games.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.stored.StoreMatch;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptGameTest {
  @TempDir Path folder;

  @Test
  void aGameThatIsUndoneAfterItsEndAndFinishedAnotherWayIsOneGame() {
    TestDb db = TestDb.small(folder);
    try (Database database = db.open()) {
      var scope = new Scope(database, null, Caller.SILENT);
      GivenPosition lastChance = GivenPosition.of("15/".repeat(14) + "15 AAEIIOQ/ 0/0 5");
      Match match =
          new PlayRequest(
                  null,
                  lastChance,
                  "1",
                  null,
                  null,
                  Vocabulary.WHOLE,
                  SearchOptions.of(null, null, null, 1, 1L))
              .run(scope);
      for (String ending : List.of("pass", "exchange Q")) {
        match.play(match.read(ending));
        assertThat(new StoreMatch(match, StoreMatch.FROM_THE_PAGE).run(scope)).isEqualTo(1);
        assertThat(db.sql("select game, move from turns where turn = 1"))
            .containsExactly("1," + ending);
        match.undo();
      }
    }
  }
}
