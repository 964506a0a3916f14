package dev.rackql.internal.store.h2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.words.SqlRequest;
import dev.rackql.testing.AnalystSql;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.h2.mvstore.db.MVPrimaryIndex;
import org.h2.result.DefaultRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packed rows hold just what H2's own rows do. */
class RowPackerTest {
  @TempDir Path folder;

  private static List<Map<String, Object>> rows(Database database, String lexicon, String sql) {
    return SqlRequest.readOnly(sql).run(new Scope(database, lexicon, Caller.SILENT)).toMaps();
  }

  private static Set<Class<?>> kindsOfRow(Database database) {
    return database.read(
        snapshot ->
            snapshot
                .publicSql()
                .connectionResult(
                    connection -> {
                      var session = H2.session(connection);
                      var words =
                          session.getDatabase().getSchema("FEW").getTableOrView(session, "WORDS");
                      return ((MVPrimaryIndex) words.getScanIndex(session))
                          .getMVMap().values().stream()
                              .map(row -> row.getCurrentValue().getClass())
                              .collect(Collectors.<Class<?>>toSet());
                    }));
  }

  @Test
  void everyCellOfEveryTableAndIndexReadsTheSame() throws IOException {
    List<String> all = Files.readAllLines(Path.of("wordlists/english.txt"));
    // The definitions have every length around the most that can be packed.
    String[] lines =
        IntStream.range(0, all.size() / 200)
            .mapToObj(
                i -> all.get(200 * i) + "\ta fish" + " é水".repeat(i % 4) + "!".repeat(i % 250))
            .toArray(String[]::new);
    TestDb db =
        TestDb.small(folder)
            .withLexicon("few", "english", lines)
            .withLexicon("polski", "polish", "żółć", "żółćmi", "kot", "źle", "zło")
            .after("study add -l few", "study add -l polski", "study answer kot good -l polski");
    db.run("sql", "--write", "-l", "few", AnalystSql.OWN_TABLE).succeeded();
    List<String> statements = new ArrayList<>(AnalystSql.byName().values());
    statements.addAll(
        List.of(
            "select id, * from words",
            "select word, alphagram from words where word > 'K' order by word desc",
            "select * from cards where question > 'E' order by question",
            "select * from answers where question = 'KOT'"));

    try (Database plain = db.open();
        Database packed = db.open().expectManyQueries()) {
      assertThat(kindsOfRow(plain)).containsOnly(DefaultRow.class);
      assertThat(kindsOfRow(packed)).containsOnly(DefaultRow.class, PackedRow.class);
      for (String lexicon : List.of("few", "polski")) {
        for (String sql : statements) {
          // A fresh copy, since one that has been in use for a while starts to pack too.
          try (Database fresh = db.open()) {
            assertThat(rows(packed, lexicon, sql)).as(sql).isEqualTo(rows(fresh, lexicon, sql));
          }
        }
      }
    }
  }
}
