package dev.rackql.testing;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Statements as analysts write them. The benchmark times them, and a test checks their plans. */
public final class AnalystSql {
  /** The table that one of them joins to. */
  public static final String OWN_TABLE =
      "create table mine as select word, mod(probability_order, 7) as misses from words"
          + " where length in (7, 8) and probability_order <= 1000";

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
    Map<String, String> all = new LinkedHashMap<>();
    all.put("a rack", rack("eobmagl"));
    all.put(
        "a rack with a blank",
        "select word, score from words where %s <= 1 order by score desc, word"
            .formatted(shortfall("aeinrs")));
    all.put(
        "two blanks, up to 7 letters",
        "select word, score from words where length <= 7 and %s <= 2 order by length desc, word"
            .formatted(shortfall("aelst")));
    all.put(
        "Q without U",
        "select word, score from words where q > 0 and u = 0 order by score desc, word");
    all.put("a count by letters", "select count(*) from words where z >= 2 or x + j >= 2");
    all.put(
        "the hooks of the threes",
        "select word, front_hooks from words where length = 3 order by word");
    all.put(
        "the likeliest sevens",
        "select word, alphagram from words where length = 7 and probability_order <= 100"
            + " order by probability_order");
    all.put(
        "top scores of some lengths",
        "select word, score from words where length between 5 and 8"
            + " order by score desc, word limit 20");
    all.put(
        "a group for each length",
        "select length, count(*), avg(score), max(score) from words group by length order by"
            + " length");
    all.put(
        "a group for each alphagram",
        "select alphagram, count(*) as members from words group by alphagram having count(*) > 8"
            + " order by members desc, alphagram");
    all.put("like 'un%ed'", "select word, score from words where word like 'un%ed' order by word");
    all.put("like '%zz%'", "select word, length from words where word like '%zz%' order by word");
    all.put(
        "short words by their hooks",
        "select word, back_hooks from words where length <= 5 and back_hooks like '%s%'"
            + " and front_hooks <> '' order by word");
    all.put(
        "a self-join on alphagram",
        "select one.word, two.word from words one join words two on two.alphagram = one.alphagram"
            + " and one.word < two.word where one.length = 5 order by 1, 2");
    all.put(
        "a join to 2,000 rows of one's own",
        "select mine.word, misses, score, back_hooks from mine join words on words.word = mine.word"
            + " order by misses desc, mine.word");
    all.put(
        "a search of the definitions",
        "select word, definition from words where definition like '%fish%' order by word");
    return all;
  }
}
