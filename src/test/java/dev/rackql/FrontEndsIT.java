package dev.rackql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.testing.Outcome;
import dev.rackql.testing.Served;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The command line, the API, the library and the SQL functions answer alike. */
class FrontEndsIT {
  private static final String PHONY_BOARD = "15/15/15/15/15/15/15/6CTA6/15/15/15/15/15/15/15";
  private static final String MISCOUNTED = ">a: ACTEIRS 8G CTA +12 12\n>b: DGOOUVW 9G OW +1 1\n";
  private static final String FLAG = "(?s).*(^|[ ('])--?[a-z].*";
  private static final Logger LOG = Logger.getLogger("dev.rackql");
  private static final List<String> LOGGED = new CopyOnWriteArrayList<>();

  @TempDir static Path folder;
  private static TestDb db;
  private static Served server;
  private static Rackql rackql;

  private record Answer(List<Map<String, String>> rows, List<String> warnings) {}

  /** One question, as each front end that offers it is asked. The command line comes first. */
  private record UseCase(
      List<String> columns, List<String> warnings, List<Supplier<Answer>> frontEnds) {}

  @BeforeAll
  static void start() throws IOException, InterruptedException {
    db = TestDb.english();
    server = Served.start(db);
    rackql = Rackql.open(db.file());
    LOG.setFilter(
        record -> {
          LOGGED.add(record.getMessage());
          return false;
        });
  }

  @AfterAll
  static void stop() {
    LOG.setFilter(null);
    rackql.close();
    server.close();
  }

  private static List<Map<String, String>> csv(String text) {
    try (var parser = CSVParser.parse(text, CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.stream().map(row -> row.toMap()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Supplier<Answer> cli(String... args) {
    return () -> {
      Outcome outcome =
          db.run(
                  Stream.concat(Stream.of(args), Stream.of("--format", "csv"))
                      .toArray(String[]::new))
              .succeeded();
      return new Answer(
          csv(outcome.out()),
          outcome.err().lines().map(line -> line.replaceFirst("^Warning: ", "")).toList());
    };
  }

  private static Supplier<Answer> api(String route, String... params) {
    return () -> {
      HttpResponse<String> response =
          server.get(
              "api/" + route,
              Stream.concat(Stream.of(params), Stream.of("format", "csv")).toArray(String[]::new));
      assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
      return new Answer(
          csv(response.body()),
          response.headers().allValues("Rackql-Warnings").stream()
              .flatMap(header -> Stream.of(header.split(",")))
              .map(warning -> URLDecoder.decode(warning, UTF_8))
              .toList());
    };
  }

  private static Supplier<Answer> library(Supplier<List<? extends Map<String, ?>>> call) {
    return () -> {
      LOGGED.clear();
      List<Map<String, String>> rows = new ArrayList<>();
      for (Map<String, ?> row : call.get()) {
        Map<String, String> texts = new HashMap<>();
        row.forEach((name, cell) -> texts.put(name, cell == null ? "" : cell.toString()));
        rows.add(texts);
      }
      return new Answer(rows, List.copyOf(LOGGED));
    };
  }

  private static Supplier<Answer> words(WordQuery query) {
    return library(
        () ->
            rackql.words(query).stream()
                .map(
                    word ->
                        Map.of("word", word.word(), "score", word.score(), "blanks", word.blanks()))
                .toList());
  }

  private static Supplier<Answer> plays(String value, Supplier<List<Play>> call) {
    return library(
        () ->
            call.get().stream()
                .map(
                    play ->
                        Map.of(
                            "square",
                            play.square(),
                            "word",
                            play.word(),
                            "score",
                            play.score(),
                            "leave",
                            play.leave(),
                            value,
                            play.value(),
                            "exact",
                            play.isExact()))
                .toList());
  }

  private static Supplier<Answer> turns(String gcg) {
    return library(
        () ->
            rackql.review(gcg, Duration.ofMillis(50)).stream()
                .map(
                    turn ->
                        Map.of(
                            "turn",
                            turn.number(),
                            "player",
                            turn.player(),
                            "move",
                            turn.move(),
                            "score",
                            turn.score(),
                            "method",
                            turn.method(),
                            "judged_with",
                            turn.judgedWith().orElseThrow()))
                .toList());
  }

  /** A function's query, through each way to send SQL. */
  private static List<Supplier<Answer>> sql(String query) {
    return List.of(cli("sql", query), api("sql", "query", query), library(() -> rackql.sql(query)));
  }

  private static Named<UseCase> useCase(
      String name,
      String columns,
      List<String> warnings,
      List<Supplier<Answer>> frontEnds,
      List<Supplier<Answer>> functions) {
    return Named.of(
        name,
        new UseCase(
            List.of(columns.split(",")),
            warnings,
            Stream.concat(frontEnds.stream(), functions.stream()).toList()));
  }

  private static List<Map<String, String>> exported(WordQuery query) {
    try {
      Path file = folder.resolve("export.csv");
      rackql.export(query, file);
      return csv(Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Named<UseCase>> useCases() throws IOException {
    String game = Files.writeString(folder.resolve("game.gcg"), MISCOUNTED).toString();
    String board = PHONY_BOARD + " EJSZ/";
    String endgame = Shared.ownTable("endgames.tsv").get(0).get(0);
    List<String> miscounts =
        List.of(
            "Turn 1: it scores 10, and the record says 12.",
            "Turn 2: it scores 16, and the record says 1.");
    return List.of(
        useCase(
            "find",
            "word,score,blanks",
            List.of(),
            List.of(
                cli("find", "qat?"), api("find", "rack", "qat?"), words(WordQuery.rack("qat?"))),
            sql("select * from rack_words('qat?')")),
        useCase(
            "find, with every setting",
            "word,score,blanks",
            List.of(),
            List.of(
                cli(
                    "find aeinrs? --through=?t* --anagram --bonus --sort=word --reverse --limit=9"
                        .split(" ")),
                api(
                    "find",
                    "rack aeinrs? through ?t* anagram on bonus on sort word reverse on limit 9"
                        .split(" ")),
                words(
                    WordQuery.rack("aeinrs?")
                        .through("?t*")
                        .anagram()
                        .bonus()
                        .sort("word")
                        .reverse()
                        .limit(9))),
            List.of()),
        useCase(
            "a count, in the sandbox",
            "count",
            List.of("no word gives sassy those colours"),
            List.of(
                cli("find", "--count", "--regex", "zz", "--wordle", "sassy=..y.."),
                api("find", "count", "", "regex", "zz", "wordle", "sassy=..y.."),
                library(
                    () ->
                        List.of(
                            Map.of(
                                "count",
                                rackql.count(
                                    WordQuery.all()
                                        .filter("regex", "zz")
                                        .filter("wordle", "sassy=..y..")))))),
            List.of()),
        useCase(
            "a choice of tiles, in a seeded order",
            "word,score,blanks",
            List.of(),
            List.of(
                cli("find [aeiou]tisan? --common --sort random --seed 7".split(" ")),
                api("find", "rack [aeiou]tisan? common on sort random seed 7".split(" ")),
                words(WordQuery.rack("[aeiou]tisan?").common().sort("random").filter("seed", "7"))),
            List.of()),
        useCase(
            "phrases",
            "phrase",
            List.of("oldw is not in english."),
            List.of(
                cli(
                    "find",
                    "clint eastwood",
                    "--phrase",
                    "--common",
                    "--words",
                    "3",
                    "--with",
                    "oldw"),
                api(
                    "find",
                    "rack",
                    "clint eastwood",
                    "phrase",
                    "",
                    "common",
                    "",
                    "words",
                    "3",
                    "with",
                    "oldw"),
                library(
                    () ->
                        rackql
                            .phrases(
                                WordQuery.rack("clint eastwood")
                                    .common()
                                    .filter("words", "3")
                                    .filter("with", "oldw"))
                            .stream()
                            .map(phrase -> Map.of("phrase", phrase))
                            .toList())),
            List.of()),
        useCase(
            "export",
            "word,length,score,alphagram,front_hooks,back_hooks,probability_order,definition",
            List.of(),
            List.of(
                cli("export", "-", "cat"),
                api("export", "rack", "cat"),
                library(() -> exported(WordQuery.rack("cat")))),
            List.of()),
        useCase(
            "check",
            "word,score,back_hooks",
            List.of(),
            List.of(
                cli("check", "QI"),
                api("check", "word", "QI"),
                library(
                    () ->
                        rackql.check("QI").stream()
                            .map(
                                word ->
                                    Map.of(
                                        "word",
                                        word.word(),
                                        "score",
                                        word.score(),
                                        "back_hooks",
                                        word.backHooks()))
                            .toList())),
            List.of()),
        useCase(
            "odds",
            "numerator,denominator",
            List.of(),
            List.of(
                cli("odds", "--keep", "aeinst", "--blanks", "2"),
                api("odds", "keep", "aeinst", "blanks", "2"),
                library(
                    () ->
                        Stream.of(
                                rackql.odds(
                                    OddsQuery.anyOf(WordQuery.all()).keep("aeinst").blanks(2)))
                            .map(
                                odds ->
                                    Map.of(
                                        "numerator",
                                        odds.numerator(),
                                        "denominator",
                                        odds.denominator()))
                            .toList())),
            List.of()),
        useCase(
            "lexicons",
            "name",
            List.of(),
            List.of(
                cli("lexicon", "list"),
                api("lexicons"),
                library(
                    () -> rackql.lexicons().stream().map(name -> Map.of("name", name)).toList())),
            List.of()),
        useCase(
            "moves",
            "square,word,score,leave,equity",
            List.of("on the board but not in english: CTA (8G)."),
            List.of(
                cli("moves", board, "--all"),
                api("moves", "position", board, "all", ""),
                plays("equity", () -> rackql.moves(board))),
            sql("select * from moves('" + board + "')")),
        useCase(
            "analyze",
            "value,exact",
            List.of(),
            List.of(
                cli("analyze", endgame, "--limit", "1"),
                api("analyze", "position", endgame, "limit", "1"),
                plays("value", () -> rackql.analyze(endgame, Duration.ofMinutes(1)).subList(0, 1))),
            List.of()),
        useCase(
            "replay",
            "turn,seat,player,rack,move,score,total,cgp",
            miscounts,
            List.of(cli("replay", game, "--cgp"), api("replay", "game", MISCOUNTED, "cgp", "")),
            List.of()),
        useCase(
            "review",
            "turn,player,move,score,method,judged_with",
            miscounts,
            List.of(cli("replay", game, "--simulate", "--time", "0.05"), turns(MISCOUNTED)),
            List.of()));
  }

  /** Numbers are compared by their value. */
  private static List<List<String>> cells(Answer answer, List<String> columns) {
    return answer.rows().stream()
        .map(
            row ->
                columns.stream()
                    .map(row::get)
                    .map(
                        cell ->
                            cell.matches("-?\\d+\\.\\d+")
                                ? new BigDecimal(cell).stripTrailingZeros().toPlainString()
                                : cell)
                    .toList())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("useCases")
  void everyFrontEndGivesTheSameRowsAndWarnings(UseCase useCase) {
    List<Answer> answers = useCase.frontEnds().stream().map(Supplier::get).toList();
    List<List<String>> rows = cells(answers.get(0), useCase.columns());
    assertThat(rows).isNotEmpty();
    for (Answer answer : answers) {
      assertThat(cells(answer, useCase.columns())).isEqualTo(rows);
      // The advice after a warning's cause is each front end's own.
      assertThat(answer.warnings())
          .zipSatisfy(useCase.warnings(), (given, cause) -> assertThat(given).startsWith(cause));
    }
    assertThat(
            answers.subList(1, answers.size()).stream()
                .flatMap(answer -> answer.warnings().stream()))
        .noneMatch(warning -> warning.matches(FLAG));
  }

  private static String refusal(String route, String... params) {
    HttpResponse<String> response = server.get("api/" + route, params);
    assertThat(response.statusCode()).isEqualTo(400);
    return response.body().replaceAll("^\\{\"error\":\"|\"}$", "");
  }

  @Test
  void eachFrontEndNamesAFieldInItsOwnWords() {
    String backwards = ": The range 9-2 runs backwards. Write 2-9.";
    db.run("find", "--length", "9-2").refused("--length" + backwards);
    assertThat(refusal("find", "length", "9-2"))
        .isEqualTo(refusal("find", "length", "9-2", "regex", "sandboxed"))
        .isEqualTo("The parameter 'length'" + backwards);
    assertThatThrownBy(() -> rackql.words(WordQuery.all().length(9, 2)))
        .hasMessage("length()" + backwards);
    assertThatThrownBy(() -> rackql.words(WordQuery.all().filter("vowels", "9-2")))
        .hasMessage("filter(\"vowels\")" + backwards);
  }

  @Test
  void adviceGoesOnlyToThoseWhoCanTakeIt() {
    String noRack = "The position has no rack for the player to move.";
    String empty = "15/".repeat(14) + "15";
    db.run("moves", empty).refused(noRack + " Give one with --rack.");
    assertThat(refusal("moves")).isEqualTo(noRack + " Give one with the parameter 'rack'.");
    assertThatThrownBy(() -> rackql.moves(empty)).hasMessage(noRack);
    assertThat(db.run("sql", "select * from moves('" + empty + "')").err().strip())
        .isEqualTo(noRack);

    db.run("sql", "create table t (x int)").refused("--write");
    assertThat(refusal("sql", "query", "create table t (x int)"))
        .contains("read")
        .doesNotMatch(FLAG);
    assertThatThrownBy(() -> rackql.sql("create table t (x int)"))
        .message()
        .contains("read")
        .doesNotMatch(FLAG);
  }
}
