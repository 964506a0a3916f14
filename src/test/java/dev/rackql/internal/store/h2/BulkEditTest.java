package dev.rackql.internal.store.h2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.store.Database;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Editing a table's trees leaves it, and each of its indexes, as plain SQL leaves a twin. */
class BulkEditTest {
  private static final String NAMES =
      "ID,QUESTION,LEXICON,KIND,ANSWERED_AT,GRADE,TYPED,SECONDS,DAYS_SINCE,TICKET,SOLUTION,BY_CLOCK";
  private static final List<String> COLUMNS = List.of(NAMES.split(","));
  private static final int IDS = 600;

  private final Random random = new Random(31);

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private List<String> label() {
    return List.of(any("act", "ACT", "aet", "żó"), any("english", "csw"), any("anagrams", "hooks"));
  }

  private List<?> row() {
    List<String> label = label();
    return Arrays.asList(
        1L + random.nextInt(IDS),
        label.get(0),
        label.get(1),
        label.get(2),
        OffsetDateTime.parse(any("2026-01-01T10:00:00.1234Z", "2026-01-01T11:00:00.123+01:00")),
        any("good", "again"),
        any(null, "cat"),
        random.nextBoolean() ? null : 1.5,
        random.nextInt(2),
        7L,
        1,
        true);
  }

  private void change(DSLContext sql, BulkEdit edit) {
    switch (random.nextInt(4)) {
      case 0 -> {
        List<Long> ids = random.longs(100, 1, IDS).boxed().toList();
        edit.delete(ids.stream());
        ids.forEach(id -> sql.execute("delete from twin where id = ?", id));
      }
      case 1 -> {
        List<String> from = label();
        List<String> to = label();
        var rows = new BulkRelabel(edit, COLUMNS.subList(1, 4));
        rows.replace(from, to);
        rows.finish();
        sql.execute(
            "update twin set question = ?, lexicon = ?, kind = ? where cast(question as varbinary)"
                + " = cast(? as varbinary) and lexicon = ? and kind = ?",
            Stream.concat(to.stream(), from.stream()).toArray());
      }
      default -> {
        List<List<?>> rows = Stream.<List<?>>generate(this::row).limit(200).toList();
        edit.save(COLUMNS, rows.stream());
        String merge =
            "merge into twin key (id) values (" + "?, ".repeat(COLUMNS.size() - 1) + "?)";
        rows.forEach(row -> sql.execute(merge, row.toArray()));
      }
    }
  }

  /** Each index answers from its own entries, as it holds all the columns that are asked for. */
  private static void compare(DSLContext sql) {
    for (String query :
        List.of(
            "select " + NAMES + " from %s",
            "select " + NAMES + " from %s where question >= ''",
            "select id, answered_at from %s where answered_at > timestamp '2000-01-01 00:00:00'",
            "select count(*) from %s")) {
      assertThat(lines(sql, query.formatted("public.answers")))
          .as(query)
          .isEqualTo(lines(sql, query.formatted("twin")));
    }
  }

  private static List<String> lines(DSLContext sql, String query) {
    return sql.fetch(query).stream().map(row -> row.intoList().toString()).sorted().toList();
  }

  @Test
  void randomEditsAgreeWithSql(@TempDir Path folder) {
    try (Database database = TestDb.small(folder).open()) {
      database.write(
          tx -> {
            DSLContext sql = tx.publicSql();
            sql.execute("create local temporary table twin as select " + NAMES + " from answers");
            for (int step = 0; step < 25; step++) {
              sql.connection(connection -> change(sql, new BulkEdit(connection, "ANSWERS")));
              compare(sql);
            }
            assertThat(sql.fetchCount(sql.selectOne().from("twin"))).isGreaterThan(IDS / 2);
            sql.execute("drop table twin");
          });
    }
  }
}
