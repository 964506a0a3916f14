package dev.rackql.internal.words;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.rows.Caption;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Words to judge and score.
 *
 * @param rack if there is one, a last column has the tiles that it lacks
 */
public record CheckRequest(List<String> words, @Nullable String rack) implements Request.Reading {
  private static final List<Column> COLUMNS =
      List.of(
          Column.text("word"),
          Column.bool("valid"),
          Column.integer("score"),
          Column.text("front_hooks"),
          Column.text("back_hooks"),
          Column.text("definition"),
          Column.text("missing"));

  public CheckRequest {
    if (words.isEmpty()) {
      throw new BadInputException("There is no word to check.");
    }
  }

  /** Cuts a text at its spaces and commas. */
  public static Stream<String> wordsIn(String typed) {
    return Pattern.compile("[\\h\\v,]+").splitAsStream(typed).filter(word -> !word.isEmpty());
  }

  /** Accepts any text. What the tiles cannot spell is simply not a word. */
  public static boolean isValid(String text, Finder finder) {
    byte[] letters = finder.tiles().trySpell(text.strip());
    return letters != null && finder.table().dawg().contains(letters);
  }

  /** The rows are worked out at once, and may be read again. */
  @Override
  public Rows answer(Finder finder) {
    Rack held =
        BadInputException.reading(
            "rack", () -> Rack.parse(finder.tiles(), requireNonNullElse(rack, "")));
    Rows rows =
        Rows.of(
                words.stream().map(word -> checkOneOfMany(finder, word, held)).toList(),
                COLUMNS,
                cells -> cells)
            .captioned(
                new Caption(null, "Words that were checked and are valid", finder.name(), false));
    return rack != null ? rows : rows.select(Column.names(COLUMNS.subList(0, COLUMNS.size() - 1)));
  }

  /**
   * Among several words, one that the tiles cannot spell gets a warning and a row with no score, so
   * that the others are still answered.
   */
  private List<?> checkOneOfMany(Finder finder, String typed, Rack rack) {
    try {
      return check(finder.table(), typed, rack);
    } catch (BadInputException e) {
      if (words.size() == 1) {
        throw e;
      }
      finder.caller().warn(e.message());
      return Arrays.asList(typed, false, null, "", "", null, "");
    }
  }

  private static List<?> check(WordTable table, String typed, Rack rack) {
    byte[] letters = table.tiles().spell(typed);
    String word = table.tiles().text(letters);
    var found =
        table
            .sql()
            .select(WORDS.FRONT_HOOKS, WORDS.BACK_HOOKS, WORDS.DEFINITION)
            .from(WORDS)
            .where(WORDS.WORD.eq(word))
            .fetchOptional();
    return Arrays.asList(
        word,
        found.isPresent(),
        table.tiles().score(letters),
        found.map(row -> row.value1()).orElse(""),
        found.map(row -> row.value2()).orElse(""),
        found.map(row -> row.value3()).orElse(null),
        missing(letters, rack));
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
}
