package dev.rackql.testing;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Statements as analysts write them. The benchmark times them, and a test checks their plans. */
public final class AnalystSql {
  /** The table that one of them joins to. */
  public static final String OWN_TABLE =
      "create table mine as select word, mod(probability_order, 7) as misses from words"
          + " where length in (7, 8) and probability_order <= 1000";

  private static final List<String> RACKS =
      List.of(
          "ugdoien", "trafeui", "wenlosa", "icprtea", "dlyeaoh", "sviteor", "nmaeubi", "oktrase",
          "egnifla", "raudtex", "lioscen", "hetapin");

  private AnalystSql() {}

  /** The founding query. */
  public static String rack(String rack) {
    return "select word, score from words where %s order by score desc, word"
        .formatted(eachLetter(rack, " and ", (letter, held) -> letter + " <= " + held));
  }

  private static String shortfall(String rack) {
    return eachLetter(
        rack,
        " + ",
        (letter, held) -> held == 0 ? letter : "greatest(%s - %s, 0)".formatted(letter, held));
  }

  private static String eachLetter(
      String rack, String between, BiFunction<String, Long, String> term) {
    return "abcdefghijklmnopqrstuvwxyz"
        .chars()
        .mapToObj(c -> term.apply(Character.toString(c), rack.chars().filter(t -> t == c).count()))
        .collect(joining(between));
  }

  public static Map<String, String> byName() {
    return varied(0);
  }

  /** The same statements with other constants, so that no program can reuse an earlier result. */
  public static Map<String, String> varied(int turn) {
    String tiles = turn == 0 ? "" : RACKS.get(turn % RACKS.size());
    char vowel = "uaeio".charAt(turn % 5);
    char letter = "zxkvwfbhmpgc".charAt(turn % 12);
    Map<String, String> all = new LinkedHashMap<>();
    all.put("a rack", rack(turn == 0 ? "eobmagl" : tiles));
    all.put(
        "a rack with a blank",
        "select word, score from words where %s <= 1 order by score desc, word"
            .formatted(shortfall(turn == 0 ? "aeinrs" : tiles.substring(1))));
    all.put(
        "two blanks, up to 7 letters",
        "select word, score from words where length <= 7 and %s <= 2 order by length desc, word"
            .formatted(shortfall(turn == 0 ? "aelst" : tiles.substring(2))));
    all.put(
        "Q without U",
        "select word, score from words where q > 0 and "
            + vowel
            + " = 0 order by score desc, word");
    all.put(
        "a count by letters", "select count(*) from words where " + letter + " >= 2 or x + j >= 2");
    all.put(
        "the hooks of the threes",
        "select word, front_hooks from words where length = 3 and score > "
            + -turn
            + " order by word");
    all.put(
        "the likeliest sevens",
        "select word, alphagram from words where length = 7 and probability_order <= "
            + (100 + turn)
            + " order by probability_order");
    all.put(
        "top scores of some lengths",
        "select word, score from words where length between 5 and 8"
            + " order by score desc, word limit "
            + (20 + turn));
    all.put(
        "a group for each length",
        "select length, count(*), avg(score), max(score) from words group by length having count(*)"
            + " > "
            + turn
            + " order by length");
    all.put(
        "sums of letters for each length",
        "select length, sum(e), sum("
            + letter
            + "), avg(score) from words group by length order by length");
    all.put(
        "a group for each alphagram",
        "select alphagram, count(*) as members from words group by alphagram having count(*) > "
            + (8 + turn % 4)
            + " order by members desc, alphagram");
    all.put(
        "like 'un%ed'",
        "select word, score from words where word like 'un%"
            + (turn == 0 ? "" : letter)
            + "ed' order by word");
    all.put(
        "like '%zz%'",
        "select word, length from words where word like '%z" + letter + "%' order by word");
    all.put(
        "short words by their hooks",
        "select word, back_hooks from words where length <= 5 and back_hooks like '%"
            + "sdyer".charAt(turn % 5)
            + "%'"
            + " and front_hooks <> '' order by word");
    all.put(
        "a self-join on alphagram",
        "select one.word, two.word from words one join words two on two.alphagram = one.alphagram"
            + " and one.word < two.word where one.length = 5 and one.score > "
            + -turn
            + " order by 1, 2");
    all.put(
        "a join to 2,000 rows of one's own",
        "select mine.word, misses, score, back_hooks from mine join words on words.word = mine.word"
            + " where misses < "
            + (7 + turn)
            + " order by misses desc, mine.word");
    all.put(
        "a search of the definitions",
        "select word, definition from words where definition like '%"
            + List.of("fish", "bird", "tree", "wine", "ship", "wool", "coin").get(turn % 7)
            + "%' order by word");
    return all;
  }
}
