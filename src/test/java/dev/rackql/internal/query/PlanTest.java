package dev.rackql.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jooq.conf.ParamType.INLINED;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.testing.TestDb;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which rows a search reads, told by H2's own plan and not by time. */
class PlanTest {
  private static final TestDb DB = TestDb.english();
  private static final Scope SCOPE = new Scope(DB.open(), null, Caller.SILENT);
  private static final List<String> COLUMNS = List.of("word", "score");

  /** The search is options and their values, in turn. */
  private static WordSelect select(String options, Finder finder) {
    Search search = Search.ALL;
    String[] parts = options.split(" ", -1);
    for (int at = 0; at < parts.length; at += 2) {
      search = search.with(Search.option(parts[at]).orElseThrow(), parts[at + 1]);
    }
    return new WordSelect(finder.table(), search, finder);
  }

  @ParameterizedTest
  @CsvSource({
    "regex zz, WORDS_BY_WORD, 276000",
    "regex zz sort word, WORDS_BY_WORD, 276000",
    "includes qz, WORDS_BY_WORD, 276000",
    "where score>30, WORDS_BY_SCORE, 5000",
    "score 5- front-hooks 5-, PRIMARY_KEY, 276000",
    "score 35- front-hooks 0, WORDS_BY_SCORE, 5000",
    "length 3 front-hooks 5-, WORDS_BY_LENGTH, 1400",
  })
  void aSearchReadsTheNarrowestRowsThatAnswerIt(String options, String index, int most) {
    SCOPE.read(
        finder -> {
          WordSelect select = select(options, finder);
          var fast = select.rows(COLUMNS, Plan.fastest(select, COLUMNS));
          String plan =
              finder.table().sql().fetchValue("explain analyze " + fast.getSQL(INLINED)).toString();
          assertThat(plan).contains(index);
          var scan = Pattern.compile("scanCount: (\\d+)").matcher(plan);
          assertThat(scan.results().mapToInt(found -> Integer.parseInt(found.group(1))).sum())
              .isBetween(1, most);
          return assertThat(fast.fetch().intoArrays())
              .isNotEmpty()
              .isDeepEqualTo(select.rows(COLUMNS, Plan.PLAIN).fetch().intoArrays());
        });
  }
}
