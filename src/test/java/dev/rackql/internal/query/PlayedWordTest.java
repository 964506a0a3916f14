package dev.rackql.internal.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.testing.TestDb;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayedWordTest {
  private static Search search(String rack, String through) {
    Search search = Search.ALL.withRack(rack);
    return through == null ? search : search.with(Setting.THROUGH, through);
  }

  @ParameterizedTest
  @CsvSource({
    "english, ca?, ???l, call, CAl(L)",
    "english, ca?, ??l?, call, CA(L)l",
    "english, banans?, , bananas, BANANaS",
    "english, ab??, *n*a, banana, BA(N)an(A)",
    "english, a[ct]?, , cat, CAt",
    "spanish, a?, *l, chal, [ch]A(L)"
  })
  void theBlankAndTheBoardsTilesAreMarked(
      String tiles, String rack, String through, String word, String played) {
    assertThat(new PlayedWord(TileSet.builtIn(tiles), search(rack, through)).of(word))
        .isEqualTo(played);
  }

  @ParameterizedTest
  @CsvSource({"quartz??,", "ea??, *l*l*", "[aeq][qzj]ui?,", "[st][tx]a?, ?e*", "retin?, *[ae]s"})
  void theTilesThatAreNoBlanksMakeTheScore(String rack, String through) {
    TileSet english = TileSet.builtIn("english");
    Search search = search(rack, through);
    var played = new PlayedWord(english, search);
    try (Database database = TestDb.english().open()) {
      var request = new FindRequest(search, List.of("word", "score"));
      assertThat(request.run(new Scope(database, null, Caller.SILENT)).toMaps())
          .isNotEmpty()
          .allSatisfy(
              row -> {
                String real = played.of((String) row.get("word")).replaceAll("[^A-Z]", "");
                int score =
                    real.toLowerCase(Locale.ROOT).chars().map(c -> english.value(c - 'a')).sum();
                assertThat(score).as("%s", row).isEqualTo(row.get("score"));
              });
    }
  }
}
