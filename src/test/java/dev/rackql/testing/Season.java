package dev.rackql.testing;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tiles.TileSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Games that two imperfect computer players have played, as GCG. */
public final class Season {
  /**
   * Three turns of ann's and two of bob's, with missed bingos, a phony, and turns that cannot be
   * judged.
   */
  public static final String BLUNDERS =
      """
      #player1 ann Ann Smith
      #player2 bob Bob
      >ann: AEINRST 8G AT +4 4
      #note Hasty.
      >bob: ADEINRS 9B NERDIAS +65 65
      >bob: ADEINRS -- -65 0
      >ann: EEINRST -3 +0 4
      >bob: ADEINRS 9B RAINED +15 15
      >ann: E B9 .E +4 8
      """;

  private Season() {}

  /** A database whose lexicon has the short words, and the longer ones of a few common letters. */
  public static TestDb database(Path folder) {
    return TestDb.kept(
            "season",
            db -> {
              try {
                TestDb.small(db.file().getParent())
                    .withLexicon(
                        "english",
                        "english",
                        Files.readAllLines(Path.of("wordlists/english.txt")).stream()
                            .filter(word -> word.matches(".{2,4}|[adeilnrst]{5,8}"))
                            .toArray(String[]::new));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            })
        .copyTo(folder.resolve("season.mv.db"));
  }

  /**
   * The files of the games with these seeds, among twenty players, by the database's default
   * lexicon.
   */
  public static Path write(Path folder, TestDb db, int from, int to) throws IOException {
    Files.createDirectories(folder);
    TileSet tiles = TileSet.builtIn("english");
    Analyst analyst;
    try (Database database = db.open()) {
      analyst = Analysts.english(database.read(snapshot -> snapshot.table(null).dawg()));
    }
    for (int seed = from; seed < to; seed++) {
      Files.writeString(folder.resolve("game" + seed + ".gcg"), play(analyst, tiles, seed));
    }
    return folder;
  }

  private static String play(Analyst analyst, TileSet tiles, int seed) {
    var game = new Game(Equipment.of(Layout.builtIn("standard"), tiles), analyst.lexicon(), seed);
    var bot = new Bot(Level.parse("7"), analyst, new SearchBudget(null, 1, 1, 1, 0, () -> false));
    List<GameRecord.Event> events = new ArrayList<>();
    while (!game.isOver()) {
      int seat = game.seat();
      Move move = bot.choose(game.view(seat), 1000L * seed + events.size());
      events.add(
          GameRecord.Event.of(
              game.view(seat).board(),
              move,
              seat,
              game.rack(seat),
              game.score(seat) + move.score()));
      game.make(move);
    }
    for (int seat = 0; seat < 2; seat++) {
      int points = game.adjustment(seat);
      if (points != 0) {
        GameRecord.Kind kind =
            points > 0 ? GameRecord.Kind.RACK_BONUS : GameRecord.Kind.RACK_PENALTY;
        String left = game.rack(points > 0 ? 1 - seat : seat).toUpperCase();
        events.add(new GameRecord.Event(kind, seat, "", "", left, points, game.score(seat), ""));
      }
    }
    List<GameRecord.Player> players =
        List.of(
            new GameRecord.Player("north" + seed % 10, ""),
            new GameRecord.Player("south" + seed / 10 % 10, ""));
    return GcgWriter.write(new GameRecord(players, Map.of(), events));
  }
}
