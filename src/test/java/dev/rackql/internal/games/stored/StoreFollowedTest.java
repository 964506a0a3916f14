package dev.rackql.internal.games.stored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.stored.ImportGames.Outcome;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreFollowedTest {
  private static final Equipment USUAL =
      Equipment.of(Layout.builtIn("standard"), TileSet.builtIn("english"));
  private static final String CAT = ">ann: ACT 8H CAT +10 10\n";
  private static final String CATS = CAT + ">bo: S 8H ...S +6 6\n";
  private static final String GAMES = "select player1, score1, score2 from games order by id";

  @TempDir Path folder;
  TestDb db;

  @BeforeEach
  void makeDatabase() {
    db = TestDb.small(folder);
  }

  private Outcome store(String id, String turns, @Nullable String opened) {
    try (Database database = db.open()) {
      Replay original = opened == null ? null : new Replay(GcgReader.parse(opened), USUAL);
      return new StoreFollowed("#id rackql " + id + "\n" + turns, USUAL, original)
          .run(new Scope(database, null, Caller.SILENT))
          .outcome();
    }
  }

  @Test
  void aFullerOrCorrectedVersionReplacesTheGameAndAShorterOneDoesNot() {
    assertThat(store("1", CAT, null)).isEqualTo(Outcome.NEW);
    assertThat(store("1", CAT, null)).isEqualTo(Outcome.KNOWN);
    assertThat(store("1", CATS, null)).isEqualTo(Outcome.REPLACED);
    assertThat(store("1", CAT, null)).isEqualTo(Outcome.KNOWN);
    assertThat(store("1", CATS.replace("ann", "cy"), null)).isEqualTo(Outcome.REPLACED);
    assertThat(store("12", ">cy: AT 8H AT +4 4\n", null)).isEqualTo(Outcome.NEW);
    assertThat(db.sql(GAMES)).containsExactly("cy,10,6", "cy,4,0");
  }

  @Test
  void aCorrectedFileReplacesTheGameThatWasImportedFromIt() {
    db.pipe(CATS, "games", "import", "-").succeeded();
    assertThat(store("1", CATS.replace("ACT 8H CAT", "AHT 8H HAT"), CATS))
        .isEqualTo(Outcome.REPLACED);
    assertThat(db.sql(GAMES)).containsExactly("ann,12,7");
  }
}
