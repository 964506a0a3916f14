package dev.rackql.internal.engine.notation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.LayoutFormat;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  private static final EquipmentResolver ENGLISH = EquipmentResolver.of(TileSet.builtIn("english"));
  private static final String CAT = "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15";
  private static final String GAME =
      "#player1 north N\n"
          + "#player2 south S\n"
          + ">north: ACTXYZ? 8G CAt +8 8\n"
          + "#note nice\n"
          + "and more\n"
          + ">south: DEGOSVW 8G ...S +5 5\n"
          + ">south: DEGOSVW -- -5 0\n"
          + ">north: UUVVWWQ -5 +0 8\n"
          + ">south: DEGOSVW - +0 0\n"
          + "#rack1 ABC\n";

  @Test
  void everyReferenceGameReplaysToItsScoreAndWritesBackTheSame() throws IOException {
    for (List<String> row : Shared.table("gcg/expected.tsv")) {
      GameRecord record =
          GcgReader.parse(
              Input.file(Shared.data("gcg/" + row.get(0)), Limits.SMALL_FILE_BYTES).text());
      Replay replay = TileGuess.replay(record, ENGLISH);
      int[] totals = new int[2];
      replay.steps().forEach(step -> totals[step.event().seat()] = step.total());
      assertThat(List.of("" + totals[0], "" + totals[1], replay.tiles().name()))
          .as(row.get(0))
          .containsExactly(row.get(1), row.get(2), row.get(4));
      assertThat(replay.warnings()).as(row.get(0)).isEmpty();
      assertThat(GcgReader.parse(GcgWriter.write(record))).as(row.get(0)).isEqualTo(record);
    }
  }

  private static Replay replay(String... lines) {
    return TileGuess.replay(GcgReader.parse(String.join("\n", lines)), ENGLISH);
  }

  private static List<Object> ending(Replay game) {
    return List.of(game.total(0), game.total(1), game.isFinished());
  }

  @Test
  void aRecordNeedsNoTotals() {
    Replay game =
        replay(
            ">ann: AEIQRST 8G QI +22",
            ">bob: AERSTUV -UV",
            ">ann: AERSTXX -3",
            ">bob: AERSTOO 8G ..S +12",
            ">bob: AERSTOO --",
            ">ann: AERSTEE -");
    assertThat(game.steps())
        .extracting(Replay.Step::text)
        .containsExactly("8G QI", "exchange UV", "exchange 3", "8G QIS", "withdrawn", "pass");
    assertThat(ending(game)).containsExactly(22, 0, false);
    assertThat(replay(">ann: AEIQRST 8G QI", ">bob: S 8G QIS").warnings()).isEmpty();
    assertThat(replay(">ann: AEIQRST 8G QI +20", ">bob: - +0", ">ann: - +0").warnings())
        .containsExactly("Turn 1: it scores 22, and the record says 20.");
    assertThatThrownBy(() -> replay(">ann: AEIQRST 8G QI +22 22", ">bob: AERSTOO 9G RO"))
        .hasMessageContaining("Line 2", "no score");
  }

  @Test
  void bothPlayersLoseTheirTilesAfterSixScorelessTurns() {
    String passes = ">ann: QZJXKVV - +0 0\n>bob: AEIOUNT - +0 0\n".repeat(3);
    for (String penalties :
        List.of(
            "",
            ">bob: AEIOUNT (AEIOUNT) +-7 -7",
            ">ann: QZJXKVV (QZJXKVV) -49 -49\n>bob: AEIOUNT (AEIOUNT) -7 -7")) {
      Replay game = replay(passes + penalties);
      assertThat(ending(game)).as(penalties).containsExactly(-49, -7, true);
      assertThat(game.warnings()).isEmpty();
    }
  }

  @Test
  void thereIsNoResultWhereALastRackIsNotKnown() {
    Replay game =
        replay(
            ">ann: QZJXKVV - +0 0\n>bob: AEIOUNT - +0 0\n".repeat(2) + ">ann: QZJXKVV -QZ +0 0",
            ">bob: AEIOUNT - +0 0",
            ">bob: AEIOUNT (AEIOUNT) +-7 -7");
    assertThat(game.isFinished()).isFalse();
    assertThat(game.warnings()).singleElement().asString().contains("no result", "ann");
  }

  @Test
  void aPlayerWhoGoesOutGetsTheBonusThatTheRecordLeavesOut() throws IOException {
    int checked = 0;
    for (List<String> row : Shared.table("gcg/expected.tsv")) {
      GameRecord whole =
          GcgReader.parse(
              Input.file(Shared.data("gcg/" + row.get(0)), Limits.SMALL_FILE_BYTES).text());
      List<GameRecord.Event> events = whole.events();
      if (!events.isEmpty()
          && events.get(events.size() - 1).kind() == GameRecord.Kind.RACK_BONUS
          && events.get(events.size() - 2).kind() != GameRecord.Kind.RACK_PENALTY) {
        var cut =
            new GameRecord(whole.players(), whole.pragmas(), events.subList(0, events.size() - 1));
        assertThat(ending(TileGuess.replay(cut, ENGLISH)))
            .as(row.get(0))
            .isEqualTo(ending(TileGuess.replay(whole, ENGLISH)));
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(10);
  }

  @Test
  void aListOfPlaysIsWrittenWithAllThatOtherProgramsNeed() {
    Equipment usual = ENGLISH.equip(Stated.NOTHING);
    var game =
        new Replay(
            Scoresheet.parse(
                "#my game\n"
                    + "Ann Lee: 8G QI\n"
                    + "Bob: 8G QIS\n"
                    + "Ann Lee: pass\n"
                    + "Bob: exchange UV\n"
                    + "Ann Lee: exchange 3",
                usual),
            usual);
    assertThat(GcgWriter.complete(game))
        .isEqualTo(
            """
            #character-encoding UTF-8
            #player1 Ann_Lee Ann Lee
            #player2 Bob Bob
            >Ann_Lee: IQ 8G QI +22 22
            >Bob: S 8G ..S +12 12
            >Ann_Lee: A - +0 22
            #note The rack is not known. These tiles only hold its place.
            >Bob: UV -UV +0 12
            >Ann_Lee: AAA -3 +0 22
            #note The rack is not known. These tiles only hold its place.
            """);
    assertThat(replay(GcgWriter.complete(game)).steps())
        .map(step -> Cgp.write(step.before()))
        .isEqualTo(game.steps().stream().map(step -> Cgp.write(step.before())).toList());
  }

  @Test
  void aWithdrawalRestoresTheBoardAndAnExchangeMayBeACount() {
    var replay = TileGuess.replay(GcgReader.parse(GAME), ENGLISH);
    assertThat(replay.steps())
        .extracting(Replay.Step::text, Replay.Step::total)
        .containsExactly(
            tuple("8G CAt", 8),
            tuple("8G CAtS", 5),
            tuple("withdrawn", 0),
            tuple("exchange 5", 8),
            tuple("pass", 0));
    assertThat(Cgp.write(replay.end())).isEqualTo(CAT + " ABC/ 8/0 3");
    assertThat(replay.warnings()).isEmpty();
    assertThat(
            TileGuess.replay(
                    GcgReader.parse(GAME.replace("+8 8", "+9 9").replace("+0 8", "+0 9")), ENGLISH)
                .warnings())
        .containsExactly("Turn 1: it scores 8, and the record says 9.");
  }

  private static String grid(String empty, String between, IntFunction<String> label, String word) {
    return IntStream.rangeClosed(1, 15)
        .mapToObj(
            row ->
                label.apply(row)
                    + String.join(
                            between,
                            (row == 8 ? "......" + word + "......" : ".".repeat(15)).split(""))
                        .replace(".", empty))
        .collect(joining("\r\n"));
  }

  @Test
  void gridsAreReadAsPeopleTypeThem() {
    String header = "   A B C D E F G H I J K L M N O\n";
    String border = "  +-----------------------------+\n";
    for (String text :
        List.of(
            grid(".", "", row -> "", "CAt"),
            grid("-", " ", row -> "", "CAt"),
            "Tuesday's game\n\n" + grid("_", "", row -> row + ". ", "CAt"),
            header + border + grid(".", " ", row -> row + "|", "CAt") + "\n" + border,
            grid("", ",", row -> "", "CAt"),
            grid("", "\t", row -> "", "CAt"),
            grid("", "\t", row -> row + "\t", "CAt").replaceAll("\t+(\r|$)", "$1"),
            grid("", "\t", row -> "", "CAt").replaceAll("\t+(\r|$)", "$1").stripTrailing(),
            "\tA\tB\tC\tD\n" + grid("", "\t", row -> "", "CAt"),
            grid("", ";", row -> "", "CAt").replace("\r", ";;\r"),
            grid(".", "", row -> "", "CAt").replaceAll("\\.+(\r|$)", "$1") + "\r\n",
            grid(".", "", row -> "", "CAt").replaceAll("\\.+(\r|$)", ".$1"),
            grid(".", "", row -> "", "CAt").replace("CAt......", "CAt"),
            grid(".", " ", row -> row + ". ", "CAt").replaceAll("( \\.)+(\r|$)", "$2"),
            "Tuesday's game\n\n"
                + grid(".", "", row -> "", "CAt").replaceAll("\\.+(\r|$)", "$1")
                + "\n",
            "\n".repeat(7) + "......CAt",
            "8 ......CAt",
            grid(" ", "|", row -> "|", "CAt").replaceAll("(?m)$", "|"),
            grid(" ", " | ", row -> "| " + row + " | ", "CAt").replaceAll("(?m)$", " |"),
            grid(".", "", row -> "" + row, "CAt"))) {
      assertThat(Cgp.write(GridText.parse(text, ENGLISH))).as(text).startsWith(CAT + " /");
    }
    assertThat(Cgp.write(GridText.parse(grid(".", "", row -> "", "cat") + "\nRack: aei?", ENGLISH)))
        .startsWith(CAT.replace('t', 'T') + " AEI?/");
    assertThatThrownBy(() -> GridText.parse(grid(".", "", row -> "", "CATS"), ENGLISH))
        .hasMessageContaining("Row 8 has 16");
    assertThatThrownBy(() -> GridText.parse(grid(".", "", row -> "", "AT"), ENGLISH))
        .hasMessageContaining("Row 8 has 14");
    for (String unclear :
        List.of(
            "\n".repeat(6) + "......CAT",
            "\n".repeat(7) + "      CAT",
            grid(".", "", row -> "", "CAT").substring(17))) {
      assertThatThrownBy(() -> GridText.parse(unclear, ENGLISH))
          .as(unclear)
          .hasMessageContaining("row");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "6CAt6,6CAt5,Row 8 has 14",
    "6CAt6,6ZAZ6,'G8, I8'",
    "6CAt6,6C@T6,H8",
    "6CAt6,6cat6,blanks",
    "AB/,ABCDEFGH/,8 tiles",
    "/6CAt6,'',14 rows",
    "0/0,x/0,score"
  })
  void aPositionThatCannotBeIsRefusedWithThePlace(String part, String wrong, String message) {
    assertThatThrownBy(() -> Cgp.parse((CAT + " AB/ 0/0 0").replace(part, wrong), ENGLISH))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private static Replay sheet(String text) {
    return TileGuess.replay(Scoresheet.parse(text, ENGLISH.equip(Stated.NOTHING)), ENGLISH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8G CAt\npass\nH8 AX", "8g CAt\r\n-\r\n\r\nh8 ax\r\n",
            "Club night\n1. 8G CAt 8\n2. exchange QV\n3. H8 (A)X +9",
        "square,word,score\n8G,CAt,8\npass,,0\nH8,.X,9",
            "Ann: ACT?XYZ 8G CAt +8 8\nBo: -3\n# a comment\nAnn: H8 AX (9)",
            "CAt 8G\npass\nAX at H8"
      })
  void aListOfPlaysIsAGame(String text) {
    assertThat(Scoresheet.looksLike(text)).isTrue();
    Replay game = sheet(text + "\nRack: aei?");
    assertThat(Cgp.write(game.end())).isEqualTo(CAT.replace("6/15", "6/7X7") + " AEI?/ 0/17 0");
    assertThat(game.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "player,square,word,score\nAnn,8G,CAT,10\nBob,H8,AX,9\nAnn,8J,S,6",
        "ann 8G CAT 10 pts\nbob H8 AX\nann 8J S",
        "ANN\tG8 across CAT\nBOB\t8H down AX\nANN\t8J\tS",
        "Ann: 8G CAT\nBob: H8 AX (9 points)\nann: 8J S",
        "Ann Lee ACT 8G CAT\nBob X H8 AX\nAnn Lee S 8J S"
      })
  void aNameIsNoRack(String text) {
    Replay game = sheet(text);
    assertThat(game.warnings()).isEmpty();
    assertThat(game.steps()).extracting(step -> step.event().seat()).containsExactly(0, 1, 0);
    assertThat(game.steps().get(1).event().rack()).isIn("", "X");
    assertThat(Cgp.write(game.end())).contains("6CATS5/7X7");
  }

  @Test
  void aListOfPlaysNamesTheLineThatIsWrong() {
    assertThatThrownBy(() -> sheet("8G CAT\nH8 OX")).hasMessage("Line 2: H8 holds A, not O.");
    assertThatThrownBy(() -> sheet("8G CAT\nDOG")).hasMessageContaining("Line 2: 'DOG' is no turn");
    assertThatThrownBy(() -> sheet("8G C4T\nH8 AX")).hasMessageContaining("Line 1");
    assertThat(sheet("8G CAT 11").warnings())
        .containsExactly("Turn 1: it scores 10, and the record says 11.");
    assertThat(Scoresheet.looksLike(grid(".", " ", row -> "" + row, "CAt"))).isFalse();
  }

  @Test
  void cgpCarriesDigraphsBoardsAndBonuses() {
    String line =
        CAT.replace("CAt", "[CH]Ñ[ll]")
            + " A[RR]?/E -5/20 2 ld spanish; bdn wwf; bb 40; etl 1; mcnz 4;";
    assertThat(Cgp.write(Cgp.parse(line, EquipmentResolver.of(TileSet.builtIn("spanish")))))
        .isEqualTo(line);
  }

  @Test
  void builtInBoardsMatchTheReference() throws IOException {
    for (String name : Layout.BUILT_IN) {
      assertThat(Layout.builtIn(name))
          .usingRecursiveComparison()
          .isEqualTo(
              LayoutFormat.parse(
                  name, Files.readString(Shared.data("boards/" + name + ".txt")), 0));
    }
  }

  private static String mangled(String text, long seed) {
    var random = new Random(seed);
    var mangled = new StringBuilder(text);
    String junk = "/ \n.-+#>:()[]?019AZaé\u0301\ud83d";
    for (int edits = 1 + random.nextInt(4); edits > 0 && !mangled.isEmpty(); edits--) {
      int at = random.nextInt(mangled.length());
      mangled.replace(
          at,
          at + random.nextInt(4),
          String.valueOf(junk.charAt(random.nextInt(junk.length())))
              .repeat(random.nextInt(10) == 0 ? 12 : random.nextInt(2)));
    }
    return mangled.toString();
  }

  private static void assertValidOrRefused(Supplier<Position> parse) {
    Throwable error =
        catchThrowable(
            () -> {
              Position position = parse.get().checked();
              Position read =
                  Cgp.parse(Cgp.write(position), EquipmentResolver.of(position.tileSet()));
              assertThat(read)
                  .usingRecursiveComparison()
                  .ignoringFields("tilesHeld", "clues")
                  .isEqualTo(position);
            });
    if (error != null) {
      assertThat(error).isInstanceOf(BadInputException.class);
    }
  }

  @Property(tries = 600, seed = "6")
  void mangledInputGivesAPositionOrAClearError(@ForAll long seed) {
    assertValidOrRefused(
        () -> Cgp.parse(mangled(CAT + " AEINRS?/B 0/8 0 lex X; bb 50;", seed), ENGLISH));
    assertValidOrRefused(
        () -> TileGuess.replay(GcgReader.parse(mangled(GAME, seed)), ENGLISH).end());
    assertValidOrRefused(() -> sheet(mangled("8G CAt 8\nAnn: -QV\nH8 AX\nRack: AB", seed)).end());
    assertValidOrRefused(
        () -> GridText.parse(mangled(grid(".", " ", row -> row + " ", "CAt"), seed), ENGLISH));
  }
}
