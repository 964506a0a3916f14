package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport.Reason;
import dev.rackql.testing.Shared;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListReaderTest {
  private static final TileSet ENGLISH = TileSet.builtIn("english");
  private final ImportReport report = new ImportReport();

  private WordList read(String name, byte[] bytes) {
    return WordListReader.read(new Input(name, bytes), ENGLISH, ReadOptions.GUESS, report);
  }

  private WordList read(String text) {
    return read("list.txt", text.getBytes(UTF_8));
  }

  @Test
  void everySavedListGivesItsExpectedWords() throws IOException {
    for (List<String> row : Shared.table("saved-lists/expected.tsv")) {
      WordList list =
          WordListReader.read(
              Input.list(Shared.data("saved-lists/" + row.get(0)).toString()),
              TileSet.builtIn(row.get(1)),
              ReadOptions.GUESS,
              new ImportReport());
      assertThat(String.join(" ", list.words())).as(row.get(0)).isEqualTo(row.get(2));
      assertThat(list.entries().get(0).facts().definition() != null)
          .as(row.get(0))
          .isEqualTo(row.get(0).matches(".*(definitions|second-column).*"));
      if (row.get(3).contains("frequencies")) {
        assertThat(list.entries().get(0).facts().frequency()).isIn(900.0, 9000.0);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ant\rbee\rcow",
        "My Word List\nant\nbee\ncow",
        "Club list\nMade in 2019\n\nANT\nBEE\nCOW",
        "Word\nant\nbee\ncow",
        "1. ant\n2. bee\n3. cow",
        "- ant\n- bee\n- cow",
        "ant bee cow",
        "```\nword,count\nant,9\nbee,5\ncow,7\n```",
        "Full Name, Word\nAnn Lee, ant\nBo Kim, bee\nCy Orr, cow",
        "ant,#N/A\nbee,5\ncow,7",
        "[[\"cow\",\"ant\"],[\"bee\"]]",
        "ant,bee,\ncow",
        "ANT BEE\nCOW",
        "ant;bee;cow",
        "'ant'\n“bee”\n\"cow\"",
        "ant\u00a0\n\u200bbee\ncow\u001a",
        "\"ant\",\n\"bee\",\n\"cow\"",
        "sep=;\nword;score\nant;3\nbee;5\ncow;8",
        "| word | score |\n| --- | --: |\n| ant | 3 |\n| bee | 5 |\n| cow | 8 |",
        "{\"word\":\"ant\"}\n{\"word\":\"bee\"}\n{\"word\":\"cow\"}",
        "{\"title\":\"x\",\"words\":[\"ant\",\"bee\",\"cow\"]}",
        "[[\"ant\",1],[\"bee\",2],[\"cow\",3]]",
        "Q: ANT\nA: ANT\n\nQ: BEE\nA: BEE\n\nQ: COW\nA: COW\n",
        "Report,,\n,,\nid,word,notes\n1,ant,x\n2,bee,y\n3,cow,z",
        "token\thits\nant\t9\nbee\t5\ncow\t7",
        "ant\nice cream\nbee\ncow",
        "9: 4 ant\n8: 5 bee\n2: 7 cow",
        "1,4 ant\n2,5 bee\n3,7 cow",
        "noun,ant,1\nnoun,bee,2\nnoun,cow,5",
        "ant\u2028bee\u0085cow",
        "ant\n\f\nbee\fbee\nbee\ncow",
        "{\"meta\":{\"by\":\"x\"},\"data\":{\"count\":3,\"words\":[\"ant\",\"bee\",\"cow\"]}}",
        "{\"words\":{\"ant\":1,\"bee\":2,\"cow\":3}}",
        "{\"insects\":[\"ant\",\"bee\"],\"beasts\":[\"cow\"]}",
        "{\"ant\":[\"an insect\"],\"bee\":[\"a flier\",\"contest\"],\"cow\":[\"a beast\"]}",
        "{\"ant\":{\"def\":[\"a\",\"b\",\"c\",\"d\",\"e\"]},\"bee\":{},\"cow\":{}}",
        "[{\"id\":1,\"name\":\"ant\"},{\"id\":2,\"name\":\"bee\"},{\"id\":3,\"name\":\"cow\"}]",
        "{\"kind\":\"noun\",\"w\":\"ant\"}\n"
            + "{\"kind\":\"noun\",\"w\":\"bee\"}\n"
            + "{\"w\":\"cow\",\"kind\":\"noun\"}"
      })
  void readsEachForm(String text) {
    assertThat(read(text).words()).containsExactly("ant", "bee", "cow");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ant\tsmall, busy\nbee\ncow",
        "ANT small, busy\nBEE\nCOW",
        "ant: small, busy\nbee: winged\ncow: large one",
        "ant - small, busy\nbee - winged\ncow - large",
        "ant,\"small, busy\"\nbee,\"two\nlines\"\ncow,large",
        "ant,small, busy\nbee,\"winged\" one\ncow,large one",
        "ant|small, busy\nbee|winged\ncow|large",
        "Title of the list\n\nANT small, busy\nBEE winged\nCOW large",
        "{\"ant\":\"small, busy\",\"bee\":\"x\",\"cow\":\"y\"}"
      })
  void keepsDefinitions(String text) {
    WordList list = read(text);
    assertThat(list.words()).containsExactly("ant", "bee", "cow");
    assertThat(list.entries().get(0).facts().definition()).isEqualTo("small, busy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,234.5|1234.5",
        "1.234,5|1234.5",
        "1 234|1234",
        "0,25|0.25",
        "1,234,567|1234567",
        "2e3|2000",
        "007|7",
        "12%|12",
        "1,23,456|123456"
      })
  void readsFrequenciesWithAnyMarks(String typed, double value) {
    assertThat(read("word;count\nant;" + typed + "\nbee;7").entries().get(0).facts().frequency())
        .isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u2028", "\u2029", "\u0085", "\f", "\u000b"})
  void onlyCrAndLfEndARow(String inside) {
    String definition = "a small" + inside + "feline";
    for (String start :
        List.of("cat,", "cat\t", "word,definition\ncat,", "CAT ", "Q: ACT\nA: CAT ")) {
      WordList list = read("list.csv", (start + definition + "\n").getBytes(UTF_8));
      assertThat(list.words()).as(start).containsExactly("cat");
      assertThat(list.entries().get(0).facts().definition()).matches("(?s)a small.feline");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"OTTER;20\notter;50", "otter;50\nOTTER;20", "otter;\notter;50\notter;"})
  void aWordThatComesTwiceKeepsItsHighestFrequency(String text) {
    assertThat(read(text).entries())
        .extracting(entry -> entry.facts().frequency())
        .containsExactly(50.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "|jump walk",
        "past|jumped walked",
        "present,past|jump jumped walk walked",
        "2|jumped walked"
      })
  void whereSeveralColumnsMightHoldTheWordsItNamesTheOption(String column, String words) {
    String json =
        "{\"verbs\":[{\"present\":\"walk\",\"past\":\"walked\"},{\"present\":\"jump\",\"past\":\"jumped\"}]}";
    var options = new ReadOptions(Hints.NONE, null, column, null, null, null, false);
    assertThat(
            WordListReader.read(
                    new Input("verbs.json", json.getBytes(UTF_8)), ENGLISH, options, report)
                .words())
        .containsExactly(words.split(" "));
    assertThat(
            String.join("\n", report.lines(field -> "--" + field))
                .contains("--word-column set to past reads that, and present,past both"))
        .isEqualTo(column == null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'words':['cat','dog'],'excluded':['damn'],'tags':['two words']}|||cat dog|--part",
        "{'words':['cat','dog'],'excluded':['damn']}|excluded||damn|JSON",
        "{'authors':['ann','bob'],'items':['cat']}|||ann bob cat|--part",
        "{'authors':['ann','bob'],'items':['cat']}||items|cat|JSON",
        "{'verbs':[{'now':'go','past':'went'},{'now':'do','past':'did'}],'nouns':[{'one':'cat'}]}|||do"
            + " go|--word-column",
        "{'verbs':[{'now':'go','past':'went'},{'now':'do','past':'did'}],'nouns':[{'one':'cat'}]}||now,one|cat"
            + " do go|--part",
        "{'cat':[{'def':'a pet'},{'def':'a whip'}],'dog':[{'def':'a pet'}]}|||cat dog|JSON"
      })
  void whereSeveralListsMightHoldTheWordsItSaysWhichItRead(
      String json, String part, String column, String words, String said) {
    var options =
        new ReadOptions(
            new Hints(null, part, null, null, null, null), null, column, null, null, null, false);
    assertThat(
            WordListReader.read(new Input("a.json", json.getBytes(UTF_8)), ENGLISH, options, report)
                .words())
        .containsExactly(words.split(" "));
    assertThat(report.lines(field -> "--" + field)).anyMatch(line -> line.contains(said));
  }

  @Test
  void saysWhenAListHoldsOnlyAlphagrams() {
    read("AEINRST\nAEINORT\nAEILNST\nADEINRS\nAEILRST");
    assertThat(report.lines(field -> field)).anyMatch(line -> line.contains("alphagrams"));
  }

  @Test
  void saysWhenAFrequencyIsAmbiguous() {
    read("word;count\nant;1.234\nbee;7");
    assertThat(report.lines(field -> "--" + field))
        .anyMatch(line -> line.contains("1.234") && line.contains("--decimal-mark"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void readsEachEncoding(String encoding) {
    assertThat(read("list", "café\r\nœuf\r\n".getBytes(Charset.forName(encoding))).words())
        .containsExactly("cafe", "oeuf");
  }

  @Test
  void oneAccentAtTheEndOfALongListIsReadRightly() {
    String text = "ant\nbee\n".repeat(5000) + "élan\n";
    for (Charset encoding : List.of(UTF_8, Charset.forName("windows-1252"))) {
      assertThat(read("list", text.getBytes(encoding)).words())
          .containsExactly("ant", "bee", "elan");
    }
  }

  /**
   * Two are taken for Windows-1252, which lacks Polish letters, and two have no byte-order mark.
   */
  @ParameterizedTest
  @ValueSource(strings = {"windows-1250", "ISO-8859-2", "UTF-16LE", "UTF-16BE"})
  void anEncodingThatCannotBeToldIsRefusedUntilItIsNamed(String name) {
    Charset encoding = Charset.forName(name);
    var input = new Input("list", "dom\nręka\n".getBytes(encoding));
    TileSet polish = TileSet.builtIn("polish");
    assertThatThrownBy(() -> WordListReader.read(input, polish, ReadOptions.GUESS, report))
        .isInstanceOfSatisfying(
            BadInputException.class,
            e -> assertThat(e.message().in(field -> "--" + field)).contains("--encoding"));
    var named =
        new ReadOptions(
            new Hints(encoding, null, null, null, null, null), null, null, null, null, null, true);
    assertThat(WordListReader.read(input, polish, named, report).words())
        .containsExactly("dom", "ręka");
  }

  @Test
  void reportsWhatItSkipsAndWhy() {
    assertThat(read("ant\nParis\nant's\nbee\nANT\ncow\n" + "a".repeat(101)).words())
        .containsExactly("ant", "bee", "cow");
    assertThat(report.rejects())
        .extracting(ImportReport.Reject::line, ImportReport.Reject::reason)
        .containsExactly(
            tuple(2, Reason.NAME),
            tuple(3, Reason.NOT_LETTERS),
            tuple(5, Reason.DUPLICATE),
            tuple(7, Reason.TOO_LONG));
  }

  @Test
  void wordIsAWordInAPlainListAndAHeaderInASheet() {
    assertThat(read("word\nrow").words()).containsExactly("row", "word");
    assertThat(read("list.csv", "word\nrow".getBytes(UTF_8)).words()).containsExactly("row");
  }

  @Test
  void theHashDependsOnTheSetOfWordsAlone() {
    assertThat(read("COW\nANT\nANT").hash())
        .isEqualTo(read("ant\tan insect\ncow\ta beast").hash())
        .isNotEqualTo(read("ant").hash());
  }

  @Test
  void readsAZipAndAsksWhichFileIfThereAreSeveral() throws IOException {
    assertThat(read("a.zip", zip("README.txt", "__MACOSX/._words.txt", "words.txt")).words())
        .containsExactly("ant");
    assertThatThrownBy(() -> read("a.zip", zip("a.txt", "b.txt")))
        .isInstanceOfSatisfying(
            BadInputException.class,
            e -> assertThat(e.message().in(field -> "--" + field)).contains("a.txt", "--part"));
  }

  private static byte[] zip(String... names) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("ant\n".getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void refusesWhatIsNoWordList() throws IOException {
    byte[] noise = new byte[4000];
    new Random(1).nextBytes(noise);
    assertThatThrownBy(() -> read("noise", noise)).hasMessageContaining("binary");
    assertThatThrownBy(() -> read("")).hasMessageContaining("no words");
    assertThatThrownBy(() -> read("a.csv", "word,definition\n".getBytes(UTF_8)))
        .hasMessageContaining("no words");
    assertThatThrownBy(() -> read("1\tice cream\n2\thot dog")).hasMessageContaining("no words");
    assertThatThrownBy(() -> read("12\n34")).hasMessageContaining("no words");
    assertThatThrownBy(() -> read("<!DOCTYPE html>\nant")).hasMessageContaining("web page");
    assertThatThrownBy(() -> read("[\"ant\", \"bee\"")).hasMessageContaining("JSON");
    assertThatThrownBy(() -> read("a".repeat(Limits.LINE_CHARS + 1))).hasMessageContaining("limit");
    assertThatThrownBy(() -> read("cut.zip", Arrays.copyOf(zip("a"), 50)))
        .hasMessageContaining("cut off");
  }

  @Test
  void refusesAFileThatUnpacksPastTheLimit() throws IOException {
    var member = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(member)) {
      gzip.write(new byte[1 << 20]);
    }
    var bomb = new ByteArrayOutputStream();
    for (int i = 0; i < 300; i++) {
      member.writeTo(bomb);
    }
    assertThatThrownBy(() -> read("bomb.gz", bomb.toByteArray())).hasMessageContaining("256 MB");
  }

  @Property(tries = 1500, seed = "2")
  void anyTextGivesWordsOrAClearError(
      @ForAll
          @StringLength(max = 40)
          @Chars({
            'a', 'B', 'é', '1', ' ', '\n', '\t', ',', ';', '"', '[', ']', '{', '}', ':', '#', '/',
            '.', '|', '-'
          })
          String text) {
    Throwable error =
        catchThrowable(
            () ->
                assertThat(read(text).words())
                    .isNotEmpty()
                    .allMatch(word -> word.matches("[a-z]+")));
    assertThat(error)
        .satisfiesAnyOf(
            e -> assertThat(e).isNull(), e -> assertThat(e).isInstanceOf(BadInputException.class));
  }

  @Property(tries = 1000, seed = "9")
  void theQuickWayAgreesWithTheGeneralOne(
      @ForAll @StringLength(max = 12) @Chars({'a', 'b', 'c', 'B', '\n', '\r'}) String text) {
    WordList quick = PlainList.read(text, ENGLISH);
    if (quick != null) {
      assertThat(quick.words()).isEqualTo(read("# a comment\n" + text).words());
    }
  }
}
