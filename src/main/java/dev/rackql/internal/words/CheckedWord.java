package dev.rackql.internal.words;

import static dev.rackql.internal.store.schema.Tables.WORDS;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A word, judged and scored.
 *
 * @param missing the tiles that the rack lacks for it, or null if no rack was given
 */
public record CheckedWord(
    String word,
    boolean valid,
    int score,
    String frontHooks,
    String backHooks,
    @Nullable String definition,
    @Nullable String missing) {
  private static final List<Column> COLUMNS =
      List.of(
          Column.text("word"),
          Column.bool("valid"),
          Column.integer("score"),
          Column.text("front_hooks"),
          Column.text("back_hooks"),
          Column.text("definition"),
          Column.text("missing"));

  public static CheckedWord of(WordTable table, String typed, @Nullable String rack) {
    TileSet tiles = table.tiles();
    byte[] letters = tiles.spell(typed);
    String word = tiles.text(letters);
    String missing = rack == null ? null : missing(letters, Rack.parse(tiles, rack));
    return table
        .sql()
        .select(WORDS.FRONT_HOOKS, WORDS.BACK_HOOKS, WORDS.DEFINITION)
        .from(WORDS)
        .where(WORDS.WORD.eq(word))
        .fetchOptional()
        .map(
            row ->
                new CheckedWord(
                    word,
                    true,
                    tiles.score(letters),
                    row.value1(),
                    row.value2(),
                    row.value3(),
                    missing))
        .orElseGet(() -> new CheckedWord(word, false, tiles.score(letters), "", "", null, missing));
  }

  /** The rack's blanks cover the letters that are hardest to draw: those worth the most. */
  private static String missing(byte[] word, Rack rack) {
    TileSet tiles = rack.tileSet();
    byte[] lacking = Rack.of(tiles, word).minus(rack).sorted();
    return IntStream.range(0, lacking.length)
        .mapToObj(i -> (int) lacking[i])
        .sorted(Comparator.comparing(tiles::value).reversed())
        .skip(rack.blanks())
        .sorted()
        .map(tiles::symbol)
        .collect(joining());
  }

  public static Rows rows(List<CheckedWord> verdicts) {
    int shown =
        verdicts.stream().anyMatch(verdict -> verdict.missing != null)
            ? COLUMNS.size()
            : COLUMNS.size() - 1;
    return Rows.of(
        verdicts,
        COLUMNS.subList(0, shown),
        v ->
            Arrays.asList(
                    v.word, v.valid, v.score, v.frontHooks, v.backHooks, v.definition, v.missing)
                .subList(0, shown));
  }
}
