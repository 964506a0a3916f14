package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists are laid out here as Zyzzyva lays them out, with any attributes in any order. */
class ZyzzyvaListTest {
  private record Saved(
      String alphagram, String word, String front, String back, String inner, String definition) {}

  private static final List<Saved> WORDS =
      List.of(
          new Saved("AER", "ARE", "bcdfhmprtwy", "aes", " %s·", "a unit of surface measure [n -S]"),
          new Saved(
              "AER", "EAR", "bdf", "lns", "·%s ", "to form the fruiting head of a cereal [v]"),
          new Saved("AER", "ERA", "sv", "s", "·%s·", "an epoch, as in ARE we in one [n -S]"),
          new Saved("ACT", "ACT", "fpt", "as", " %s ", "to do something [v]"),
          new Saved("ACT", "CAT", "s", "", "·%s ", "a small feline of 9 lives [n]"),
          new Saved("GOT", "TOG", "", "a", " %s·", "to clothe [v]"),
          new Saved("IQS", "QIS", "", "", " %s·", "QI, the vital force [n]"),
          new Saved("AAHHH", "HAHAH", "", "", " %s ", "for laughing with [interj]"),
          new Saved("OOZ", "ZOO", "", "ms", " %s ", ""));

  private enum Attribute {
    WORD,
    ALPHAGRAM,
    FRONT,
    BACK,
    ORDER,
    DEFINITION
  }

  private static WordList read(String text) {
    return WordListReader.read(
        new Input("list.txt", text.getBytes(UTF_8)),
        TileSet.builtIn("english"),
        ReadOptions.GUESS,
        new ImportReport());
  }

  @Property(tries = 600, seed = "7")
  void anyAttributesInAnyOrderGiveTheWordsAndTheirDefinitions(
      @ForAll Set<Attribute> picked,
      @ForAll Random order,
      @ForAll @IntRange(max = 2) int layout,
      @ForAll boolean inner,
      @ForAll boolean symbols) {
    List<Attribute> attributes =
        Stream.of(Attribute.values())
            .filter(each -> each == Attribute.WORD || picked.contains(each))
            .collect(Collectors.toCollection(ArrayList::new));
    // Without hooks, cells between tabs are a table like any other.
    Assume.that(
        layout < 2 || inner || picked.contains(Attribute.FRONT) || picked.contains(Attribute.BACK));
    Collections.shuffle(attributes, order);
    List<List<String>> cells =
        WORDS.stream()
            .map(
                saved ->
                    attributes.stream().map(each -> cell(saved, each, inner, symbols)).toList())
            .toList();
    String text =
        switch (layout) {
          case 0 -> questions(cells);
          case 1 -> twoColumns(cells);
          default -> cells.stream().map(row -> String.join("\t", row)).collect(joining("\n"));
        };

    WordList list = read(text);

    List<Saved> expected = WORDS.stream().sorted(Comparator.comparing(Saved::word)).toList();
    assertThat(list.words())
        .as(text)
        .isEqualTo(expected.stream().map(saved -> saved.word().toLowerCase(Locale.ROOT)).toList());
    assertThat(list.entries())
        .as(text)
        .extracting(Entry::facts)
        .isEqualTo(
            expected.stream()
                .map(
                    saved ->
                        picked.contains(Attribute.DEFINITION) && !saved.definition().isEmpty()
                            ? new Facts(saved.definition(), null)
                            : Facts.NONE)
                .toList());
  }

  private static String cell(Saved saved, Attribute attribute, boolean inner, boolean symbols) {
    String symbol = symbols && saved.word().length() != 3 ? "#" : "";
    return switch (attribute) {
      case WORD -> (inner ? saved.inner().formatted(saved.word()) : saved.word()) + symbol;
      // With any marks, Zyzzyva writes the word again in place of its alphagram.
      case ALPHAGRAM ->
          inner || symbols ? cell(saved, Attribute.WORD, inner, symbols) : saved.alphagram();
      case FRONT -> symbols ? saved.front().replace("d", "d#") : saved.front();
      case BACK -> saved.back();
      case ORDER -> String.valueOf(40 * WORDS.indexOf(saved) + 3);
      case DEFINITION -> saved.definition();
    };
  }

  private static boolean opensFamily(int row) {
    return row == 0 || !WORDS.get(row).alphagram().equals(WORDS.get(row - 1).alphagram());
  }

  private static String questions(List<List<String>> cells) {
    return IntStream.range(0, cells.size())
        .mapToObj(
            row ->
                (opensFamily(row) ? "\nQ: " + WORDS.get(row).alphagram() + "\n" : "")
                    + "A: "
                    + String.join(" ", cells.get(row)))
        .collect(joining("\n"));
  }

  private static String twoColumns(List<List<String>> cells) {
    var text = new StringBuilder();
    for (int row = 0; row < cells.size(); row++) {
      text.append("%-8s".formatted(opensFamily(row) ? WORDS.get(row).alphagram() : ""));
      for (int i = 0; i < cells.get(row).size(); i++) {
        int column = i;
        int width = cells.stream().mapToInt(each -> each.get(column).length()).max().orElseThrow();
        String cell = cells.get(row).get(column);
        text.append(cell).append(" ".repeat(width + 1 - cell.length()));
      }
      text.append("\r\n");
    }
    return text.toString();
  }

  @Test
  void hooksAreNoWords() {
    assertThat(read("Q: AER\nA: bcd ARE\nA: bdf EAR\nA: sv E?A").words())
        .containsExactly("are", "ear");
    assertThat(read("Q: AER\nA: bcd ARE ads").words()).containsExactly("are");
    assertThat(read("Q: AER\nA: bcd ARE ads a unit of area").entries())
        .extracting(Entry::facts)
        .containsExactly(new Facts("a unit of area", null));
  }

  @Test
  void wordsAddedByHandAreKept() {
    assertThat(read("Q: AER\nA: bcd ARE ads\n\nCAT\nDOG\nemu").words())
        .containsExactly("are", "cat", "dog", "emu");
    assertThat(read("AER  ARE\n     EAR\n     ERA\nCAT").words())
        .containsExactly("are", "cat", "ear", "era");
  }

  @Test
  void readsTheFormAsOtherToolsWriteIt() {
    assertThat(read("Q: AET\nA: ATE EAT TEA\nQ: ACT\nA: CAT").words())
        .containsExactly("ate", "cat", "eat", "tea");
    assertThat(read("Q: aet\nA: eat\nQ: a pet\nA: cat").words()).containsExactly("cat", "eat");
  }

  @ParameterizedTest
  @ValueSource(strings = {"AET\tEAT\nOOZ\tZOO", "EAT\tAET\nZOO\tOOZ", "AET\t7\tEAT\nOOZ\t9\tZOO"})
  void anAlphagramIsNoWordAndNoDefinition(String text) {
    WordList list = read(text);
    assertThat(list.words()).containsExactly("eat", "zoo");
    assertThat(list.entries()).allMatch(entry -> entry.facts().definition() == null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "My threes\n\nbcd\tARE\tads\ta unit\n\tZOO\tms\ta park\ns\tCAT\t\ta pet",
        "bcd,ARE,ads,a unit\n,ZOO,ms,a park\ns,CAT,,a pet",
        "\"bcd\";\"ARE\";\"ads\";\"a unit\"\n;ZOO;ms;a park\ns;CAT;;a pet",
        "My threes\nAER   bcd ARE a unit\nACT   s   CAT a pet\nOOZ       ZOO a park",
        "AER  AER ·ARE # a unit\nACT  ACT  CAT·  a pet\nOOZ  OOZ  ZOO   a park",
        "Q: AER\nA: bcd\u00a0ARE\u00a0a unit\nQ: ACT\nA: s CAT a pet\nQ: OOZ\nA:  ZOO a park"
      })
  void readsAListThatHasBeenThroughOtherHands(String text) {
    WordList list = read(text);
    assertThat(list.words()).containsExactly("are", "cat", "zoo");
    assertThat(list.entries())
        .extracting(entry -> entry.facts().definition())
        .containsExactly("a unit", "a pet", "a park");
  }

  @ParameterizedTest
  @ValueSource(strings = {"THE\t900\nOF\t500", "THE,art,900\nOF,adv,500", "THE;y;900\nOF;n;500"})
  void aCountBesideAWordIsStillItsFrequency(String text) {
    assertThat(read(text).entries())
        .extracting(entry -> entry.facts().frequency())
        .containsExactly(500.0, 900.0);
  }
}
