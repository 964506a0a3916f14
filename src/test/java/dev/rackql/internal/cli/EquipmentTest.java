package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tiles, the board and the rules that a position is played with. */
class EquipmentTest {
  private static final String EMPTY = "15/".repeat(14) + "15";
  private static final String HOUSE = "15/15/15/15/8J6/8A6/8M6/5HOUSE5/5A9/5P9/5P9/5Y9/15/15/15";
  private static final String KILOS = EMPTY + " KILOS/ 0/0 0 ";

  @TempDir Path folder;

  private static String top(TestDb db, String... args) {
    return db.rows(
            Stream.concat(
                    Stream.of("moves", "--limit", "1", "--columns", "word,score"), Stream.of(args))
                .toArray(String[]::new))
        .get(0);
  }

  private TestDb kilos() {
    return TestDb.small(folder).withLexicon("english", "english", "kilos");
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void aBoardImpliesItsGamesTiles() {
    TestDb db = TestDb.english();
    assertThat(top(db, HOUSE, "--rack", "retinas", "--board", "wwf", "--starts", "taurines"))
        .isEqualTo("TAURINES,62");
    assertThat(top(db, HOUSE + " AEINRST/ 0/0 0 bdn wwf;", "--starts", "taurines"))
        .isEqualTo("TAURINES,62");
    assertThat(
            top(
                db,
                HOUSE,
                "--rack",
                "retinas",
                "--board",
                "wwf",
                "--tiles",
                "english",
                "--starts",
                "taurines"))
        .isEqualTo("TAURINES,57");
    assertThat(top(db, "21/".repeat(20) + "21 ZZAIP/")).startsWith("PIZZA");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "||28", "ld french;||48", "-lex FRA20 -ld french||48",
            "lex x; ld French; bdn CrosswordGame;||48",
        "ld french;|--tiles=english|28", "|--tiles=french|48", "ld french;|--board=wwf|28",
            "bdn wwf;||20",
        "bdn wwf; bb 35;|--board=standard|28", "|--tiles=wwf|20"
      })
  void anOptionComesBeforeWhatAPositionStates(String operations, String option, int score) {
    assertThat(
            top(
                kilos(),
                KILOS + requireNonNullElse(operations, ""),
                requireNonNullElse(option, "--all")))
        .isEqualTo("KILOS," + score);
  }

  @Test
  void aRecordsPragmasAreHonoured() throws IOException {
    TestDb db = kilos();
    String game = file("a.gcg", "#tile-distribution french\n>a: KILOS 8D KILOS +48 48\n");
    assertThat(top(db, game, "--turn", "1")).isEqualTo("KILOS,48");
    Outcome replay = db.run("replay", game, "--cgp", "--analyze");
    assertThat(replay.out()).contains("48", "ld french; bdn CrosswordGame;");
    assertThat(replay.err()).doesNotContain("scores", "scored");
    assertThat(db.run("replay", game, "--tiles", "english").err()).contains("it scores 28");
  }

  @Test
  void otherTilesNeedNoLexiconOfTheirOwnInAnyOrder() throws IOException {
    TestDb db = TestDb.small(folder);
    db.run("lexicon", "derive", "friends", "--tiles", "wwf").succeeded();
    for (String line :
        List.of(
            "moves --rack acts? --all",
            "analyze --rack acts?bq --iterations 9 --seed 1",
            "selfplay --games 6 --seed 1")) {
      assertThat(db.rows(line + " --tiles wwf"))
          .isEqualTo(db.rows(line + " --board wwf"))
          .isEqualTo(db.rows(line + " -l friends"))
          .isNotEqualTo(db.rows(line));
    }
    String backwards =
        IntStream.range(0, 26)
            .mapToObj(i -> (char) ('Z' - i) + " 4 " + (26 - i))
            .collect(joining("\n"));
    assertThat(top(db, "--rack", "cat", "--tiles", file("tiles.txt", backwards)))
        .isEqualTo("ACT,48");
    db.run("moves", KILOS + "ld german;").refused("german tiles", "--lexicon");
  }

  @Test
  void equipmentThatIsNotKnownIsRefusedUnlessAnotherIsNamed() {
    TestDb db = kilos();
    db.run("moves", KILOS + "ld klingon;").refused("'klingon'", "--tiles");
    db.run("moves", KILOS + "bdn round;").refused("'round'", "--board");
    db.run("moves", KILOS + "var wordsmog;").refused("'wordsmog'", "--board");
    db.pipe("#board-layout round\n>a: SILO 8G SILO +8 8", "replay", "-")
        .refused("'round'", "--board");
    db.run("moves", KILOS + "mcnz many;").refused("mcnz", "'many'");
    assertThat(
            db.rows(
                "moves",
                KILOS + "ld catalan; bdn round;",
                "--tiles",
                "english",
                "--board",
                "standard"))
        .isNotEmpty()
        .isEqualTo(db.rows("moves", KILOS));
    String odd = KILOS + "xyz 1; gid 7;\n";
    assertThat(db.pipe(odd + odd, "moves", "-").succeeded().err().lines())
        .singleElement()
        .asString()
        .contains("'xyz'");
  }

  @Test
  void aPositionIsAnsweredWithTheLexiconThatItNames() {
    TestDb db = kilos().withLexicon("club", "english", "silo", "kilos", "ko", "os", "so");
    List<String> club = db.rows("moves", KILOS, "-l", "club");
    assertThat(db.rows("moves", KILOS + "lex CLUB;"))
        .isEqualTo(club)
        .isNotEqualTo(db.rows("moves", KILOS));
    assertThat(
            db.pipe(KILOS + "lex club;\n" + KILOS, "moves", "-", "--count", "--format", "csv")
                .lines())
        .containsExactly(
            "position,count",
            "1," + db.rows("moves", KILOS, "--count", "-l", "club").get(0),
            "2," + db.rows("moves", KILOS, "--count").get(0));
    assertThat(db.run("moves", KILOS + "lex club;", "-l", "english").succeeded().err())
        .contains("names the lexicon club, and english is in use");
    assertThat(db.run("moves", KILOS + "lex CSW21;").succeeded().err())
        .contains("CSW21, which is not installed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"english", "wwf", "super", "spanish"})
  void aWrittenPositionGivesTheSameEquipmentBack(String lexicon) {
    EquipmentResolver resolver = EquipmentResolver.of(TileSet.builtIn(lexicon));
    for (String said :
        List.of(
            "",
            "bdn wwf;",
            "bdn standard;",
            "ld english;",
            "bdn wwf; bb 50; mcnz 6;",
            "ld spanish; etl 7;",
            "bb 0; etl 3;",
            "bdn super;")) {
      Position position =
          Cgp.parse(
              (said.contains("super") ? "21/".repeat(20) + "21" : EMPTY) + " / 0/0 0 " + said,
              resolver);
      for (EquipmentResolver reader :
          List.of(resolver, EquipmentResolver.of(TileSet.builtIn("english")))) {
        assertThat(Cgp.parse(Cgp.write(position), reader).board().equipment())
            .as(said)
            .usingRecursiveComparison()
            .comparingOnlyFields("layout.name", "layout.bonus", "tiles.name", "rules")
            .isEqualTo(position.board().equipment());
      }
    }
  }

  private String playOut(TestDb db, String game, String... options) {
    return db.pipe(
            "pass\n".repeat(9),
            Stream.concat(Stream.of("play", game, "--seed", "1"), Stream.of(options))
                .toArray(String[]::new))
        .succeeded()
        .out();
  }

  @Test
  void aNewGameStatesItsEquipmentAndEndsByItsRules() throws IOException {
    TestDb db = TestDb.small(folder).withLexicon("english", "english", "zzzzz");
    Path game = folder.resolve("new.gcg");
    db.run("play", game.toString(), "--board", "wwf").succeeded();
    playOut(db, game.toString());
    assertThat(game).content().contains("#board-layout wwf", "#tile-distribution wwf", "mcnz 3;");
    assertThat(db.words("replay " + game + " --columns move"))
        .filteredOn(move -> !move.startsWith("tiles left"))
        .hasSize(3);
  }

  @Test
  void aGameOfTheFirstReleaseKeepsItsTilesAndRules() throws IOException {
    Path game =
        Files.copy(Path.of("src/test/resources/releases/0.1.0/wwf.gcg"), folder.resolve("old.gcg"));
    TestDb db = TestDb.english();
    List<String> before = db.rows("replay " + game);
    assertThat(db.run("replay", game.toString(), "--cgp"))
        .satisfies(
            replay -> assertThat(replay.err()).isEmpty(),
            replay -> assertThat(replay.out()).contains("ld english; bdn wwf; bb 35; mcnz 6;"));
    for (int time = 0; time < 2; time++) {
      assertThat(db.pipe("pass", "play", game.toString()).succeeded().out()).contains("Resuming");
    }
    assertThat(game).content().contains("#tile-distribution english");
    assertThat(db.rows("replay " + game + " --cgp --columns cgp"))
        .allMatch(cgp -> cgp.contains("mcnz 6;"));
    assertThat(db.rows("replay " + game))
        .startsWith(before.toArray(String[]::new))
        .hasSize(before.size() + 4);
  }

  @ParameterizedTest
  @CsvSource({
    "standard,CrosswordGame,english,quit",
    "standard,CrosswordGame,english,resign",
    "super,SuperCrosswordGame,english_super,pass resign"
  })
  void aSavedGameHasOnlyPragmasThatOthersRead(
      String board, String layout, String tiles, String typed) throws IOException {
    Path game = folder.resolve("game.gcg");
    TestDb db = TestDb.small(folder);
    db.pipe(typed.replace(' ', '\n'), "play", game.toString(), "--board", board).succeeded();
    assertThat(Files.readAllLines(game))
        .contains("#board-layout " + layout, "#tile-distribution " + tiles)
        .allMatch(
            line ->
                line.matches(
                    ">.*|#(character-encoding|player[12]|description|title|lexicon|board-layout|tile-distribution|note|rack[12])"
                        + " .+"));
    assertThat(db.run("play", game.toString()).succeeded().out().contains("You resigned."))
        .isEqualTo(typed.endsWith("resign"));
  }

  @Test
  void anItalianBlankMayBeALetterThatHasNoTile() {
    TestDb db =
        TestDb.small(folder).withLexicon("english", "italian", "taxi", "web", "jolly", "kiwi");
    assertThat(db.rows("check taxi web jolly kiwi --columns valid")).containsOnly("true");
    assertThat(db.rows("find tai?")).containsExactly("taxi,4,x");
    assertThat(db.rows("moves --rack tai? --columns word,score")).containsOnly("TAxI,8");
    db.run("moves", "--rack", "taxi").refused("Too many X tiles");
  }

  @Test
  void eachFurtherBlankIsWorthLessSoFourOfThemPlayABingo() {
    TestDb db = TestDb.small(folder).withLexicon("english", "super", "stainer", "st");
    assertThat(
            db.sql(
                "select leave_value('?'), leave_value('??'), leave_value('???'),"
                    + " leave_value('????')"))
        .containsExactly("24,36,42,45");
    assertThat(db.rows("moves --rack ????RST --sort equity --limit 1 --columns word"))
        .containsExactly("STaineR");
  }
}
