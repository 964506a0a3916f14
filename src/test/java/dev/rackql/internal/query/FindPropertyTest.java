package dev.rackql.internal.query;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.SqlRequest;
import dev.rackql.testing.English;
import dev.rackql.testing.TestDb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;

/** The fast statement and the plain one, each against a filter over the word list itself. */
class FindPropertyTest {
  private static final List<String> ALL = English.LIST.words();
  private static final Set<String> VALID = Set.copyOf(ALL);
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private static final Scope SCOPE =
      new Scope(TestDb.english().open().expectManyQueries(), null, Caller.SILENT);

  @AfterContainer
  static void close() {
    SCOPE.database().close();
  }

  private record Found(String word, int score, String blanks) {}

  private static List<Found> plain(String rack, boolean anagram, boolean bonus) {
    long blanks = rack.chars().filter(c -> c == '?').count();
    List<Found> found = new ArrayList<>();
    for (String word : ALL) {
      if (word.length() > rack.length() || (anagram && word.length() < rack.length())) {
        continue;
      }
      var left = new StringBuilder(rack);
      var lacking = new StringBuilder();
      int score = bonus && word.length() >= 7 ? 50 : 0;
      for (int i = 0; i < word.length() && lacking.length() <= blanks; i++) {
        int at = left.indexOf(word.substring(i, i + 1));
        if (at < 0) {
          lacking.append(word.charAt(i));
        } else {
          left.deleteCharAt(at);
          score += ENGLISH.value(word.charAt(i) - 'a');
        }
      }
      if (lacking.length() <= blanks) {
        found.add(new Found(word, score, Rack.parse(ENGLISH, lacking.toString()).toString()));
      }
    }
    found.sort(Comparator.comparing(Found::score).reversed().thenComparing(Found::word));
    return found;
  }

  private static List<Found> found(Rows rows) {
    List<Found> found = new ArrayList<>();
    rows.forEach(
        cells -> found.add(new Found((String) cells[0], (Integer) cells[1], (String) cells[2])));
    return found;
  }

  private static final List<String> COLUMNS = List.of("word", "score", "blanks");

  @Provide
  Arbitrary<String> racks() {
    return Arbitraries.of(List.of("aaaeeeeiioounnrrttssldgbcmpfhvwykjxqz???".split("")))
        .list()
        .ofMinSize(1)
        .ofMaxSize(12)
        .map(tiles -> String.join("", tiles))
        .filter(rack -> rack.replace("?", "").length() + 3 >= rack.length());
  }

  @Property(tries = 80, seed = "3")
  void findAgreesWithAPlainFilter(
      @ForAll("racks") String rack, @ForAll boolean anagram, @ForAll boolean bonus) {
    Search search =
        Search.ALL
            .withRack(rack)
            .with(Setting.ANAGRAM, String.valueOf(anagram))
            .with(Setting.BONUS, String.valueOf(bonus));
    assertThat(found(new FindRequest(search, COLUMNS).run(SCOPE)))
        .isEqualTo(plain(rack, anagram, bonus));
  }

  @Example
  void theShownSqlAndRacksTooWideForAShortlistAgreeToo() {
    for (String rack : List.of("bana??", "eobmagl", "thequickbrownfoxjumpsoverthelazydog?")) {
      Search search = Search.ALL.withRack(rack).with(Setting.BONUS, "on");
      String sql = SCOPE.read(new FindRequest(search, COLUMNS)::sql);
      assertThat(found(SqlRequest.readOnly(sql).run(SCOPE)))
          .isEqualTo(plain(rack, false, true))
          .isEqualTo(found(new FindRequest(search, COLUMNS).run(SCOPE)));
    }
  }

  private static long hooks(UnaryOperator<String> hooked) {
    return Stream.of("abcdefghijklmnopqrstuvwxyz".split(""))
        .map(hooked)
        .filter(VALID::contains)
        .count();
  }

  private static List<Integer> shape(String word) {
    return word.chars().map(word::indexOf).boxed().toList();
  }

  @Provide
  Arbitrary<List<String>> choices() {
    return Arbitraries.of("aeiou", "aeiou", "ae", "jqxz", "hkz", "est", "bcd")
        .list()
        .ofMinSize(1)
        .ofMaxSize(3);
  }

  /** Every rack that the choices could be, with each word's best score in any of them. */
  @Property(tries = 25, seed = "5")
  void aChoiceOfTilesIsTheBestOfItsRacks(
      @ForAll("choices") List<String> choices, @ForAll("tails") String tail) {
    Stream<String> racks = Stream.of(tail);
    for (String choice : choices) {
      racks = racks.flatMap(rack -> Stream.of(choice.split("")).map(letter -> letter + rack));
    }
    Map<String, Integer> best = new HashMap<>();
    racks
        .flatMap(
            rack -> found(new FindRequest(Search.ALL.withRack(rack), COLUMNS).run(SCOPE)).stream())
        .forEach(each -> best.merge(each.word, each.score, Math::max));
    String rack = choices.stream().map(choice -> "[" + choice + "]").collect(joining()) + tail;
    var request = new FindRequest(Search.ALL.withRack(rack), COLUMNS);
    assertThat(found(request.run(SCOPE)))
        .allSatisfy(each -> assertThat(each.score).isEqualTo(best.remove(each.word)));
    assertThat(best).isEmpty();
  }

  @Provide
  Arbitrary<String> tails() {
    return Arbitraries.of("tz", "e?", "ak?", "ran", "?");
  }

  /** Greens first, and then yellows from the left, for as long as the answer has the letter. */
  private static String colours(String guess, String answer) {
    char[] colours = ".".repeat(guess.length()).toCharArray();
    List<Character> unmatched = new ArrayList<>();
    for (int i = 0; i < colours.length; i++) {
      if (guess.charAt(i) == answer.charAt(i)) {
        colours[i] = 'g';
      } else {
        unmatched.add(answer.charAt(i));
      }
    }
    for (int i = 0; i < colours.length; i++) {
      if (colours[i] != 'g' && unmatched.remove((Character) guess.charAt(i))) {
        colours[i] = 'y';
      }
    }
    return new String(colours);
  }

  private static List<String> wordle(String... guesses) {
    Search search =
        Search.of(List.of(Filter.WORDLE), option -> List.of(guesses)).with(Setting.SORT, "word");
    return SCOPE.read(finder -> FindRequest.words(search, finder));
  }

  @Example
  void wordleAgreesWithAPlainScorer() {
    List<String> fives = ALL.stream().filter(word -> word.length() == 5).toList();
    List<String> repeating =
        fives.stream().filter(word -> word.chars().distinct().count() < 5).toList();
    var random = new Random(11);
    for (int game = 0; game < 24; game++) {
      String answer = (game % 2 == 0 ? fives : repeating).get(random.nextInt(repeating.size()));
      List<String> guesses =
          random.ints(1 + game % 2, 0, repeating.size()).mapToObj(repeating::get).toList();
      assertThat(
              wordle(
                  guesses.stream()
                      .map(guess -> guess + "=" + colours(guess, answer))
                      .toArray(String[]::new)))
          .contains(answer)
          .isEqualTo(
              fives.stream()
                  .filter(
                      word ->
                          guesses.stream()
                              .allMatch(
                                  guess -> colours(guess, word).equals(colours(guess, answer))))
                  .toList());
    }
    // Every colouring of a guess with three of a letter, the impossible ones too.
    Map<String, List<String>> byColours =
        fives.stream().collect(Collectors.groupingBy(word -> colours("eerie", word)));
    for (int number = 243; number < 2 * 243; number++) {
      String colours =
          Integer.toString(number, 3)
              .substring(1)
              .replace('0', '.')
              .replace('1', 'y')
              .replace('2', 'g');
      assertThat(wordle("eerie=" + colours))
          .as(colours)
          .isEqualTo(byColours.getOrDefault(colours, List.of()));
    }
  }

  @Example
  void eachFilterAgreesWithAPlainOne() {
    Map<String, Predicate<String>> filters = new LinkedHashMap<>();
    filters.put("score 30-", word -> ENGLISH.score(ENGLISH.spell(word)) >= 30);
    filters.put("vowels -1", word -> word.replaceAll("[^aeiou]", "").length() <= 1);
    filters.put("unique-letters 3", word -> word.chars().distinct().count() == 3);
    filters.put("pattern [b-d]*a*[^aeiou]?", word -> word.matches("[b-d].*a.*[^aeiou]."));
    filters.put("not-pattern *E*", word -> !word.contains("e"));
    filters.put("starts Qu", word -> word.startsWith("qu"));
    filters.put("ends ing", word -> word.endsWith("ing"));
    filters.put("contains zz", word -> word.contains("zz"));
    filters.put("regex (.)\\1Y$", word -> word.matches(".*(.)\\1y"));
    filters.put("includes eex", word -> word.contains("x") && word.matches(".*e.*e.*"));
    filters.put("excludes aei", word -> word.matches("[^aei]*"));
    filters.put("takes-prefix out", word -> VALID.contains("out" + word));
    filters.put("takes-suffix s", word -> VALID.contains(word + "s"));
    filters.put("not-takes-prefix re", word -> !VALID.contains("re" + word));
    filters.put("not-takes-suffix s", word -> !VALID.contains(word + "s"));
    filters.put("only Galenic", word -> word.matches("[galenic]*"));
    filters.put("front-hooks 3-", word -> hooks(letter -> letter + word) >= 3);
    filters.put("back-hooks 2", word -> hooks(letter -> word + letter) == 2);
    filters.put("shape XYZZ1X", word -> shape(word).equals(shape("xyzz1x")));
    filters.put("where q > 0 or z > 1 -- {rare}?", word -> word.matches(".*(q|z.*z).*"));
    filters.forEach(
        (option, keeps) -> {
          String[] parts = option.split(" ", 2);
          Search search =
              Search.ALL
                  .with(Search.option(parts[0]).orElseThrow(), parts[1])
                  .with(Filter.LENGTH, "5-6")
                  .with(Setting.SORT, "word");
          List<String> expected =
              ALL.stream()
                  .filter(word -> word.length() >= 5 && word.length() <= 6)
                  .filter(keeps)
                  .toList();
          assertThat(SCOPE.<List<String>>read(finder -> FindRequest.words(search, finder)))
              .as(option)
              .isNotEmpty()
              .isEqualTo(expected);
          List<String> shown = new ArrayList<>();
          SqlRequest.readOnly(SCOPE.read(new FindRequest(search, List.of("word"))::sql))
              .run(SCOPE)
              .forEach(cells -> shown.add((String) cells[0]));
          assertThat(shown).as(option).isEqualTo(expected);
        });
  }
}
