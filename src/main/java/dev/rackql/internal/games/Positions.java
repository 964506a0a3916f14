package dev.rackql.internal.games;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.LayoutFormat;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GridText;
import dev.rackql.internal.engine.notation.Outfitter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Lexicons;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads positions and games, in whichever notation they turn out to be, for one lexicon. */
public final class Positions {
  private static final int PHONIES_NAMED = 8;

  private final WordTable table;
  private final Outfitter outfitter;
  private final Progress progress;

  /** The board is a built-in name or a file; null leaves it to the text and the tile set. */
  Positions(Finder finder, @Nullable String board) {
    this.table = finder.table();
    this.outfitter = outfitter(table.tiles(), board);
    this.progress = finder.progress();
  }

  static Outfitter outfitter(TileSet tiles, @Nullable String board) {
    if (board == null) {
      return new Outfitter(tiles, null);
    }
    if (Layout.BUILT_IN.contains(board.toLowerCase(Locale.ROOT))) {
      return new Outfitter(tiles, Layout.builtIn(board.toLowerCase(Locale.ROOT)));
    }
    Path file = Input.path(board);
    if (!Files.exists(file)) {
      throw Choices.unknown("board", board, Layout.BUILT_IN, ", or name a file");
    }
    return new Outfitter(
        tiles,
        LayoutFormat.parse(
            String.valueOf(file.getFileName()),
            Input.file(file, Limits.SMALL_FILE_BYTES).text(),
            tiles.bonus()));
  }

  /** For a caller who may not name files. */
  public static @Nullable String builtInBoard(@Nullable String board) {
    if (board != null && !Layout.BUILT_IN.contains(board)) {
      throw Choices.unknown("board", board, Layout.BUILT_IN, "");
    }
    return board;
  }

  /** The argument itself if it is a position, or else what the file that it names holds. */
  public static String textOf(String argument) {
    boolean isFile = argument.indexOf(0) < 0 && new File(argument).exists();
    boolean inline =
        argument.contains("\n")
            || (Cgp.looksLike(argument) && !argument.startsWith("/"))
            || argument.matches("\\d+/\\S*( .*)?");
    if (!isFile && !inline && argument.matches("(.* )?[\\p{L}?]{1,7}")) {
      throw BadInputException.of("There is no file %s. A rack goes after {rack}.", quote(argument));
    }
    return inline && !isFile
        ? argument
        : Input.file(Input.path(argument), Limits.SMALL_FILE_BYTES).text();
  }

  /** Reads the parts of a {@link GivenPosition}, and warns of words that the lexicon lacks. */
  Position read(@Nullable String text, @Nullable String rack, @Nullable Integer turn) {
    if (turn != null && (text == null || !GcgReader.looksLike(text))) {
      throw BadInputException.of("{turn} needs a GCG game.");
    }
    Position read =
        text == null
            ? Position.of(new Board(outfitter.layout(), table.tiles()))
            : parse(text, turn);
    Rack held =
        rack == null
            ? null
            : BadInputException.reading("rack", () -> Rack.parse(table.tiles(), rack));
    Position position = (held == null ? read : read.withRack(held)).checked();
    List<String> phonies = new ArrayList<>();
    for (var word : position.board().words().entrySet()) {
      if (!table.dawg().contains(word.getValue())) {
        String shown = table.tiles().capitals(word.getValue());
        phonies.add(shown + " (" + word.getKey() + ")");
      }
    }
    if (!phonies.isEmpty()) {
      progress.warn(
          "on the board but not in %s: %s%s",
          table.lexicon().name(),
          phonies.stream().limit(PHONIES_NAMED).collect(joining(", ")),
          phonies.size() > PHONIES_NAMED ? ", ..." : ".");
    }
    return position;
  }

  private Position parse(String text, @Nullable Integer turn) {
    if (text.length() > Limits.SMALL_FILE_BYTES) {
      throw new BadInputException("The position is larger than the limit of 1 MB.");
    }
    if (GcgReader.looksLike(text)) {
      Replay game = onOurTiles(replay(text, null));
      return turn == null ? game.end() : game.before(turn);
    }
    List<String> lines =
        text.lines().filter(line -> !line.isBlank() && !line.strip().startsWith("#")).toList();
    List<String> cgp = lines.size() == 1 ? lines : lines.stream().filter(Cgp::looksLike).toList();
    if (lines.isEmpty()) {
      throw new BadInputException("The position is empty.");
    }
    if (cgp.size() > 1) {
      throw BadInputException.of(
          "That holds %s positions, not one.[ Give {each-line} for the position, and send them to"
              + " standard input.]",
          cgp.size());
    }
    return cgp.isEmpty() ? GridText.parse(text, outfitter) : Cgp.parse(cgp.get(0), outfitter);
  }

  /**
   * A game, on the tiles named, or else on the lexicon's if they fit it, or else on those that do.
   */
  Replay replay(String text, @Nullable String tiles) {
    GameRecord record = GcgReader.parse(text);
    return tiles == null
        ? Replay.guessingTiles(record, outfitter)
        : new Replay(record, new Outfitter(Lexicons.tileSet(tiles), outfitter.named()));
  }

  /** Refuses a game whose words this lexicon cannot judge. */
  Replay onOurTiles(Replay game) {
    if (!game.tiles().equals(table.tiles())) {
      throw BadInputException.of(
          "This game has %s tiles, and the lexicon %s has %s ones.[ Choose another with"
              + " {lexicon}.]",
          game.tiles().name(), table.lexicon().name(), table.tiles().name());
    }
    return game;
  }
}
