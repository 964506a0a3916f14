package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's file as a table. Rows are compared as JSON, which shows their types. */
class LoadTest {
  private static final List<String> MISSED =
      List.of("{'word':'qi','times':3,'rate':0.5}", "{'word':'za','times':12,'rate':1.5}");

  private static TestDb db;
  @TempDir Path folder;

  @BeforeAll
  static void create(@TempDir Path shared) {
    db = TestDb.small(shared);
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Outcome query(Path file, String sql, String... options) {
    return db.run(
        Stream.concat(
                Stream.of("sql", "--load", "mine=" + file, sql, "--format", "jsonl"),
                Stream.of(options))
            .toArray(String[]::new));
  }

  private static Outcome load(Path file, String... options) {
    return query(file, "select * from mine order by _rowid_", options);
  }

  private static List<String> rows(Outcome outcome) {
    return outcome.lines().stream().map(row -> row.replace('"', '\'')).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "word,times,rate\nqi,3,0.5\nza,12,1.5",
        "\ufeffWord,Times,Rate\r\n\"qi\",\"3\",\"0.5\"\r\n\"za\",\"12\",\"1.5\"\r\n\r\n,,\r\n",
        "word;times;rate\rqi;3;0,5\rza;12;1,5\r",
        "sep=|\nword|times|rate\nqi|3|0.5\nza|12|1.5",
        "word\ttimes\trate\t\nqi\t3\t0,5\t\nza\t12\t1,5\t\n",
        "word,times,rate\nqi,3,\"0,5\"\nza,12,\"1,5\"",
        "word, times, rate\nqi , 3, 0.5\nza , 12, 1.5",
        "word  times  rate\nqi        3   0.5\nza       12   1.5",
        "Missed words,,\nClub night 3,,\n,,\nword,times,rate\nqi,3,0.5\nza,12,1.5",
        "My Club Words\nFrom Monday\n\nword times rate\nqi 3 0.5\nza 12 1.5",
        "{'data':{'count':2,'rows':[['word','times','rate'],['qi',3,0.5],['za',12,1.5]]}}",
        "{'qi':{'times':3,'rate':0.5},'za':{'times':12,'rate':1.5}}",
        ",Results,\nword,times,rate\nqi,3,0.5\nza,12,1.5",
        "# my notes\nword,times,rate\nqi,3,0.5\nword,times,rate\nza,12,1.5",
        "```\n"
            + "| word | times | rate |\n"
            + "| --- | --- | --- |\n"
            + "| qi | 3 | 0.5 |\n"
            + "| za | 12 | 1.5 |\n"
            + "```",
        "[{'word':'qi','times':3,'rate':0.5},\n{'rate':1.5,'word':'za','times':12}]",
        "{'word':'qi','times':3,'rate':0.5}\n{'word':'za','times':12,'rate':1.5}\n",
        "{'rows':[['word','times','rate'],['qi',3,0.5],['za',12,1.5]]}"
      })
  void aFileAsPeopleSaveItReadsLikeACleanOne(String text) throws IOException {
    assertThat(rows(load(file("mine.txt", text.replace('\'', '"'))))).isEqualTo(MISSED);
  }

  @Test
  void soDoesAnyEncodingAnArchiveAndAPipe() throws IOException {
    String text = "word,player\nqi,Zoë\n";
    Path packed = folder.resolve("mine.csv.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      Files.copy(file("mine.csv", text), out);
    }
    for (Path file :
        List.of(
            packed,
            Files.writeString(folder.resolve("wide.csv"), text, UTF_16),
            Files.writeString(folder.resolve("old.csv"), text, ISO_8859_1))) {
      assertThat(rows(load(file))).as("%s", file).containsExactly("{'word':'qi','player':'Zoë'}");
    }
    assertThat(db.pipe(text, "sql", "--load", "mine=-", "table mine").out()).contains("Zoë");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          1 -20                    # bigint          # 1 -20
          +5 -3                    # bigint          # 5 -3
          1.50 20.25               # numeric(20, 2)  # 1.50 20.25
          1.5 20                   # decfloat(17)    # 1.5 20
          1,234,567 12             # bigint          # 1234567 12
          1.234,5 2,5              # decfloat(17)    # 1234.5 2.5
          12345678901234567890 1   # numeric(20, 0)  # 12345678901234567890 1
          007 12                   # text            # '007' '12'
          +4420 +331               # text            # '+4420' '+331'
          2e4 1                    # text            # '2e4' '1'
          12% 3%                   # text            # '12%' '3%'
          1 nan                    # text            # '1' 'nan'
          null NULL                # text            # 'null' 'NULL'
          true false               # text            # 'true' 'false'
          2026-01-02 2026-1-3      # text            # '2026-01-02' '2026-1-3'
          """)
  void aColumnGetsTheTypeThatChangesNoValue(String cells, String type, String values)
      throws IOException {
    Outcome outcome =
        query(
            file("mine.tsv", "word\tcell\nqi\t" + cells.replace(" ", "\nza\t")),
            "select cell from mine order by word");
    assertThat(rows(outcome))
        .containsExactlyElementsOf(
            Stream.of(values.split(" ")).map(value -> "{'cell':" + value + "}").toList());
    assertThat(outcome.err()).contains("2 rows", "cell " + type + ".");
  }

  @Test
  void aGuessIsToldAndCanBeOverridden() throws IOException {
    Path marks = file("marks.csv", "word;rate\nqi;1,234\n");
    assertThat(load(marks).err()).contains("1,234 was read as 1.234", "--decimal-mark to .");
    assertThat(rows(load(marks, "--decimal-mark", ".")))
        .containsExactly("{'word':'qi','rate':1234}");

    assertThat(load(file("thousands.csv", "word;times\nqi;1.200\n")).err())
        .contains("1.200 was read as 1200");

    Path list = file("list.txt", "score\nqi\nza\n");
    assertThat(load(list).err()).contains("line 1 was read as the header");
    assertThat(load(list, "--no-header").lines()).hasSize(3);

    Path pairs = file("pairs.csv", "qi,life force\nza,pizza\n");
    assertThat(load(pairs).err()).contains("line 1 was read as the header", "--no-header");
    assertThat(load(pairs, "--no-header").lines()).hasSize(2);

    Outcome mixed = load(file("mixed.csv", "Title\n\nword,times\nqi,3\nza,n/a\naa,4\nTotal,7\n"));
    assertThat(mixed.lines()).hasSize(4);
    assertThat(mixed.err())
        .contains(
            "line 1 was skipped", "times is text, as line 5 has 'n/a'", "line 7 may be a total");
  }

  @Test
  void anExportComesBackAsItWas() {
    Path file = folder.resolve("out.csv");
    String sql = "select '-ing' word, '+44' phone, ' =1' sum, '''tis' old, 'a,\"b' note, 1.50 rate";
    db.run("sql", sql, "-o", file.toString()).succeeded();
    Outcome outcome = load(file);
    assertThat(outcome.lines()).isEqualTo(db.run("sql", sql, "--format", "jsonl").lines());
    assertThat(outcome.err()).contains("apostrophe");
  }

  @Test
  void whatCannotBeSeenRoundACellIsDroppedAndTold() throws IOException {
    Outcome outcome =
        load(file("web.csv", "word,times,rate\nqi\u00a0,3\u00a0,0.5\n\u200bza,12,1.5"));
    assertThat(rows(outcome)).isEqualTo(MISSED);
    assertThat(outcome.err()).contains("invisible characters");
  }

  @Test
  void aColumnOfDecimalsHasRoomForLaterOnes() throws IOException {
    String load = "mine=" + file("mine.csv", "word,rate,fee\nqi,0.5,1.50\n");
    String sql = "update mine set rate = 123.456, fee = 1000; select rate || ' ' || fee from mine";
    assertThat(TestDb.small(folder).rows("sql", "--write", "--load", load, sql))
        .containsExactly("123.456 1000.00");
  }

  @Test
  void aRaggedRowIsNamedByItsLine() throws IOException {
    String top = "word,note,times\nqi,\"two\nlines\",1\n";
    Outcome outcome = load(file("short.csv", top + "za,pizza\n"));
    assertThat(rows(outcome)).endsWith("{'word':'za','note':'pizza','times':null}");
    assertThat(outcome.err()).contains("fewer than 3 cells in line 4");
    load(file("long.csv", top + "za,pizza, for short,2\n")).refused("line 4 has 4 cells");
  }

  @Test
  void anyHeaderGivesNamesThatSqlCanWrite() throws IOException {
    Outcome outcome =
        query(
            file(
                "mine.csv",
                "word,First Name,first-name,2nd,Year,\"x\"\"); drop table t; --\",\n"
                    + "qi,a,b,1,2,c,d\n"),
            "select first_name || first_name_2 || _2nd || \"YEAR\" || x_drop_table_t || column7 as"
                + " cells from mine");
    assertThat(rows(outcome)).containsExactly("{'cells':'ab12cd'}");
    assertThat(outcome.err()).contains("'First Name' is named first_name", "\"YEAR\" bigint");
  }

  @Test
  void jsonKeepsItsOwnTypes() throws IOException {
    String json = "[{'word':'null','id':'12','seen':true,'tags':['a',1]},{'word':null,'late':2}]";
    assertThat(rows(load(file("mine.json", json.replace('\'', '"')))))
        .containsExactly(
            "{'word':'null','id':'12','seen':true,'tags':'[\\'a\\',1]','late':null}",
            "{'word':null,'id':null,'seen':null,'tags':null,'late':2}");
    Path two = file("two.json", "{\"won\":[{\"word\":\"qi\"}],\"lost\":[{\"word\":\"za\"}]}");
    load(two).refused("'won', 'lost'", "--part");
    assertThat(rows(load(two, "--part", "lost"))).containsExactly("{'word':'za'}");
    load(file("cut.json", "[{\"word\":\"qi\"},\n{\"word\":")).refused("line 2");
  }

  @Test
  void aSheetReadsAsItIsShown() throws IOException {
    Path file = folder.resolve("mine.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        var workbook = new Workbook(out, "test", null)) {
      Worksheet sheet = workbook.newWorksheet("Missed");
      sheet.value(0, 0, "Words that I missed");
      List<String> names =
          List.of("word", "played", "moment", "member", "rate", "code", "born", "spent", "twice");
      for (int column = 0; column < names.size(); column++) {
        sheet.value(2, column, names.get(column));
      }
      sheet.value(3, 0, "true");
      sheet.value(3, 1, LocalDate.of(2026, 3, 1));
      sheet.style(3, 1).format("dd/mm/yyyy").set();
      sheet.value(3, 2, LocalDateTime.of(2026, 3, 1, 19, 30));
      sheet.style(3, 2).format("yyyy-mm-dd h:mm").set();
      sheet.value(3, 3, 7);
      sheet.style(3, 3).format("000").set();
      sheet.value(3, 4, 0.1 + 0.2);
      sheet.value(3, 5, "12");
      sheet.value(3, 6, -2);
      sheet.style(3, 6).format("yyyy-mm-dd").set();
      sheet.value(3, 7, 1.5);
      sheet.style(3, 7).format("[h]:mm:ss").set();
      sheet.formula(3, 8, "D4*2");
    }
    assertThat(rows(load(file)))
        .containsExactly(
            "{'word':'true','played':'2026-03-01','moment':'2026-03-01"
                + " 19:30:00','member':'007','rate':0.30000000000000004,'code':'12',"
                + "'born':'1899-12-28','spent':'36:00:00','twice':null}");
    assertThat(load(file).err()).contains("without a value, as in I4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          select mine.word from mine join words using (word)                         # QI za
          select words.word from words join mine on mine.word = words.word           # qi za
          select word from words where word in (select word from mine)               # qi za
          select word from mine where word not in (select word from words)           # Ok
          select mine.word from mine left join words using (word) where score is null # Ok
          select mine.word from mine join rack_words('qia') fit on fit.word = mine.word # QI
          """)
  void wordsJoinWhateverTheirCase(String sql, String words) throws IOException {
    assertThat(
            db.rows(
                "sql", "--load", "mine=" + file("mine.txt", "QI\nOk\nza\n"), sql + " order by 1"))
        .containsExactly(words.split(" "));
  }

  @Test
  void aTableForOneRunLeavesNoTrace() throws IOException {
    byte[] before = Files.readAllBytes(db.file());
    Path file = file("mine.csv", "word\nqi\n");
    assertThat(
            rows(query(file, "select * from mine natural join other", "--load", "other=" + file)))
        .containsExactly("{'word':'qi'}");
    for (String sql : List.of("select file_read('pom.xml')", "delete from mine")) {
      assertThat(query(file, sql).err()).as(sql).contains("Refused");
    }
    assertThat(db.file()).hasBinaryContent(before);
    db.run("sql", "table mine").refused("not found");
  }

  @Test
  void aTableIsKeptWithWriteWhollyOrNotAtAll() throws IOException {
    TestDb own = TestDb.small(folder);
    String first = "mine=" + file("first.csv", "word\nqi\n");
    String second = "mine=" + file("second.csv", "word\nza\n");
    own.run("sql", "--load", first, "--write").succeeded();
    assertThat(own.run("sql", "--load", second, "--write").err()).contains("--replace");
    assertThat(own.run("sql", "--load", second, "--write", "--replace", "select 1 / 0").exit())
        .isEqualTo(2);
    assertThat(own.rows("sql", "--load", second, "table mine")).containsExactly("za");
    assertThat(own.sql("table mine")).containsExactly("qi");
    own.run("sql", "--load", second, "--write", "--replace", "insert into mine values 'aa'")
        .succeeded();
    assertThat(own.sql("select word from mine order by 1")).containsExactly("aa", "za");
    own.run(
            "sql",
            "--write",
            "alter table mine add unique (word); create table seen (word varchar_ignorecase"
                + " references mine (word))")
        .succeeded();
    assertThat(own.run("sql", "--load", first, "--write", "--replace").err()).contains("A key");
  }

  @Test
  void whatCannotBeATableIsRefused() throws IOException {
    Path file = file("mine.csv", "word\nqi\n");
    db.run("sql", "--load", file.toString(), "select 1").refused("NAME=FILE");
    db.run("sql", "--load", "words=" + file, "select 1").refused("my_words");
    db.run("sql", "--load", "a;b=" + file, "select 1").refused("cannot name a table");
    db.run("sql", "--load", "mine=" + file).refused("--write");
    db.run("sql", "--separator", ";", "select 1").refused("--load");
    load(file, "--load", "MINE=" + file).refused("Name them apart");
    load(folder.resolve("absent.csv")).refused("absent.csv");
    load(file("empty.csv", "\n")).refused("no rows");
    load(file("wide.csv", "word" + ",x".repeat(2000))).refused("limit");
  }
}
