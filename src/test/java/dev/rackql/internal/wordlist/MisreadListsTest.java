package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport.Reason;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import dev.rackql.testing.English;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists in which a few lines, taken alone, suggest the wrong way to read the file. */
class MisreadListsTest {
  private static final String QUIZ =
      """
      <?xml version="1.0" encoding="ISO-8859-1"?>
      <!DOCTYPE zyzzyva-quiz SYSTEM 'absent.dtd'>
      <zyzzyva-quiz type="Anagrams" lexicon="CLUB">
       <question-source type="search">
        <zyzzyva-search version="1"><conditions><and>%s</and></conditions></zyzzyva-search>
       </question-source>
       <progress question="1" correct="1">%s</progress>
      </zyzzyva-quiz>
      """;
  private static final String LENGTH = "<condition type='Length' min='3' max='3'/>";
  private static final String RESPONSES =
      "<question-correct-responses><response word='TEA'/></question-correct-responses>"
          + "<incorrect-responses><response word='AET' count='1'/></incorrect-responses>"
          + "<missed-responses><response word='EAT' count='2'/></missed-responses>";

  private final ImportReport report = new ImportReport();

  private WordList read(String text, ReadOptions options) {
    var input = new Input("list.txt", text.getBytes(UTF_8));
    return WordListReader.read(input, TileSet.builtIn("english"), options, report);
  }

  private WordList read(String text) {
    return read(text, ReadOptions.GUESS);
  }

  private static List<String> definitions(WordList list) {
    return list.entries().stream().map(entry -> entry.facts().definition()).toList();
  }

  private String said() {
    return String.join("\n", report.lines(field -> "--" + field));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "QAT a shrub\nTON a weight of 2000 pounds\nZA pizza",
        "qat - a shrub\nton - a weight of 2000 pounds\nza - pizza",
        "qat—a shrub\nton—a weight of 2000 pounds\nza—pizza",
        "QAT a\n    shrub\nTON a weight of\n    2000 pounds\nZA pizza",
        "QAT a shrub\nTON a weight of 2000 pounds\nZA pizza\n\nPage 1 of 2",
        "{\"q\":{\"qat\":\"a shrub\"},\"t\":{\"ton\":\"a weight of 2000"
            + " pounds\"},\"z\":{\"za\":\"pizza\"}}"
      })
  void definitionsStayWholeAndGiveNoWords(String text) {
    WordList list = read(text);
    assertThat(list.words()).containsExactly("qat", "ton", "za");
    assertThat(definitions(list)).containsExactly("a shrub", "a weight of 2000 pounds", "pizza");
    assertThat(said()).doesNotContain("Warning");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Vocabulary\n\nACT\nCAT\nSPA\nSAP",
        "act:a deed:see ado\ncat:ratio 1:2\nspa:a bath\nsap:juice",
        "act,verb,do\ncat,noun,animal\nspa,noun,bath\nsap,noun,juice",
        "ACT: ACT CAT\nAPS: SAP SPA",
        "act, ice cream, cat, hot dog, sap, spa",
        "1.act\n2.cat\n3.spa\n4.sap",
        "[ ] act\n[x] cat\n[ ] spa\n[ ] sap",
        "- [ ] act\n- [x] cat\n- [ ] spa\n- [ ] sap",
        "[[[\"act\",\"cat\"]],[[\"sap\"],[\"spa\"]]]",
        "{\"pets\":{\"words\":[\"act\",\"cat\"]},\"rest\":{\"words\":[\"sap\",\"spa\"]}}",
        "[{\"name\":\"pets\",\"words\":[\"act\",\"cat\"]},{\"name\":\"rest\",\"words\":[\"sap\",\"spa\"]}]"
      })
  void whatStandsAroundTheWordsIsNoWord(String text) {
    assertThat(read(text).words()).containsExactly("act", "cat", "sap", "spa");
  }

  @ParameterizedTest
  @ValueSource(strings = {"süß", "Jürgen aus Gießen", "größe", "CRÈÈE ÉTÉ NOËL", "créée"})
  void aShortWesternFileIsNeverTakenForCyrillicOrGreek(String text) {
    var input = new Input("list.txt", text.getBytes(Charset.forName("windows-1252")));
    assertThat(input.text()).isEqualTo(text);
  }

  @Test
  void aTrieIsRefusedAndDoesNotGiveTheWordTrue() {
    assertThatThrownBy(() -> read("{\"c\":{\"a\":{\"t\":{\"$\":true}}}}"))
        .hasMessageContaining("has no words");
  }

  @Test
  void aDefinitionThatHasTheNamesOfColumnsIsNoHeader() {
    WordList list =
        read(
            "AA rough lava [n]\nAB a muscle [n]\n"
                + "AN put before words with vowels [indefinite_article]\n"
                + "AT in one place [prep]\nAX a tool for wood [n]");
    assertThat(list.words()).containsExactly("aa", "ab", "an", "at", "ax");
    assertThat(definitions(list)).startsWith("rough lava [n]").endsWith("a tool for wood [n]");
    assertThat(report.rejects()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "term a word with one meaning\nant an insect\nbee a flier",
        "ant,an insect\nterm,definition\nbee,a flier",
        "ANT an insect\n# the rest\nBEE a flier\nTERM a word"
      })
  void aRowThatIsLikeTheRestIsNeitherTitleNorHeader(String text) {
    assertThat(read(text).words()).containsExactly("ant", "bee", "term");
  }

  @Test
  void theSeparatorMayFirstAppearFarDownTheFile() {
    List<String> words = English.LIST.words().subList(0, 20_000);
    String text =
        IntStream.range(0, words.size())
            .mapToObj(i -> words.get(i) + (i < 10_000 ? "" : "\tits own meaning"))
            .collect(joining("\n"));
    WordList list = read(text);
    assertThat(list.words()).isEqualTo(words);
    assertThat(list.defined()).isEqualTo(10_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 12 apple\n2 9 bel canto\n5 11 cat\n4 7 dog\n1 2 savoir faire\n6 8 hen\n7 9 fox",
        "9 bel canto\n12 apple\n11 cat\n7 dog\n2 savoir faire\n8 hen\n9 fox",
        "bel canto 9\napple 12\ncat 11\ndog 7\nsavoir faire 2\nhen 8\nfox 9"
      })
  void aPhraseBesideNumbersIsSkippedWhole(String text) {
    WordList list = read(text);
    assertThat(list.words()).containsExactly("apple", "cat", "dog", "fox", "hen");
    assertThat(list.defined()).isZero();
    assertThat(list.entries()).allMatch(entry -> entry.facts().frequency() != null);
    assertThat(report.rejects())
        .allMatch(reject -> reject.reason() == Reason.PHRASE)
        .extracting(ImportReport.Reject::entry)
        .containsExactly("bel canto", "savoir faire");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 ant an insect\n5 bee a flier\n9 cow a beast",
        "7 ANT an insect\n5 BEE\n9 COW",
        "7 ant - an insect\n5 bee\n9 cow"
      })
  void aDefinitionAfterANumberIsStillADefinition(String text) {
    assertThat(definitions(read(text))).hasSize(3).startsWith("an insect");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Order\tAlphagram\t<\tWord\t>\tDefinition\n"})
  void aerolithsTablesGiveTheirWords(String header) {
    String table =
        "14\tAET\tBCDF\tATE･\tS\tdined\n\t\tBFHM\t･EAT\tHS\tto dine\n\t\t\tTEA\tKLM\ta drink\n"
            + "90\tDGO\t\tDOG･\tESY\ta pet\n\t\t\t･GOD･#\tS\ta deity\n";
    for (String text : List.of(table, table.replace("･", ""))) {
      WordList list = read(header + text);
      assertThat(list.words()).containsExactly("ate", "dog", "eat", "god", "tea");
      assertThat(definitions(list))
          .containsExactly("dined", "a pet", "to dine", "a deity", "a drink");
      assertThat(list.entries()).allMatch(entry -> entry.facts().frequency() == null);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"AET\tATE\n\tEAT\nDGO\tGOD", "{\"aet\":[\"ate\",\"eat\"],\"dgo\":[\"god\"]}"})
  void anAlphagramThatHeadsAGroupIsNoWord(String text) {
    assertThat(read(text).words()).containsExactly("ate", "eat", "god");
  }

  @Test
  void aQuizGivesTheListThatItWasMadeFrom() {
    String listed = "<condition type='In Word List' negated='0' string='ATE EAT TEA'/>";
    assertThat(read(QUIZ.formatted(listed, RESPONSES)).words())
        .containsExactly("ate", "eat", "tea");
    assertThat(said()).doesNotContain("Warning");

    String excluded = "<condition type='In Word List' negated='1' string='DOG'/>";
    assertThat(read(QUIZ.formatted(listed + excluded, "")).words()).doesNotContain("dog");
    assertThat(said()).contains("other conditions were not applied");
  }

  @Test
  void aQuizOfASearchGivesItsAnswersButNoWrongGuess() {
    assertThat(read(QUIZ.formatted(LENGTH, RESPONSES)).words()).containsExactly("eat", "tea");
    assertThat(said()).contains("holds a search");
  }

  @Test
  void aQuizWithNoWordsIsNamedForWhatItIs() {
    assertThatThrownBy(() -> read(QUIZ.formatted(LENGTH, "")))
        .hasMessageContainingAll("Zyzzyva quiz", "no words");
    assertThatThrownBy(() -> read(QUIZ.substring(0, 200))).hasMessageContaining("cut off");
  }

  @Test
  void aReadingThatDropsMostEntriesIsRefusedUnlessTheLayoutIsGiven() {
    String text = "ant\n10th\nice-cap\nbee's\ncow";
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("only 2 words", "'10th'");
    assertThatThrownBy(() -> read(text, ReadOptions.MEMBERSHIP)).hasMessageContaining("misread");
    var lines = new ReadOptions(Hints.NONE, Layout.LINES, null, null, null, null, true);
    assertThat(read(text, lines).words()).containsExactly("ant", "cow");
  }

  @Test
  void aColumnOfAFewLabelsIsNotTakenForTheWords() {
    assertThatThrownBy(() -> read("noun\tice cream\nverb\tgive up\n".repeat(20)))
        .hasMessageContainingAll("only 2 words", "duplicate");
  }
}
