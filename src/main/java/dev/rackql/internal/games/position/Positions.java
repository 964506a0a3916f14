package dev.rackql.internal.games.position;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GridText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Scoresheet;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.TileGuess;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.WorkingFolder;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads positions and games for one lexicon, and works out which notation each is in. */
public final class Positions {
  private static final int NAMED = 8;

  private final WordTable table;
  private final boolean isLexiconChosen;
  private final EquipmentResolver resolver;
  private final Messages messages;

  public Positions(Finder finder, EquipmentSpec spec) {
    this.table = finder.table();
    this.isLexiconChosen = finder.isChosen();
    this.messages = finder.caller().distinct();
    this.resolver = spec.resolver(table.tiles(), messages);
  }

  /** Returns whether an argument is itself a position, and not the name of a file. */
  public static boolean isInline(String argument) {
    return !WorkingFolder.has(argument)
        && (argument.contains("\n")
            || (Cgp.looksLike(argument) && !argument.startsWith("/"))
            || argument.matches("\\d+/\\S*( .*)?")
            || (Scoresheet.looksLike(argument) && !argument.matches(".*\\.[a-z]{3}")));
  }

  /** Returns the argument if it is a position, or else the text of the file that it names. */
  public static String textOf(String argument) {
    if (isInline(argument)) {
      return argument;
    }
    if (argument.matches("(.* )?[\\p{L}?]{1,7}") && !WorkingFolder.has(argument)) {
      throw BadInputException.of("There is no file %s. A rack goes after {rack}.", quote(argument));
    }
    return Input.file(Input.path(argument), Limits.SMALL_FILE_BYTES).text();
  }

  /** Reads the parts of a {@link GivenPosition}, and warns of words that the lexicon lacks. */
  Position read(@Nullable String text, @Nullable String rack, @Nullable Integer turn) {
    if (turn != null && (text == null || !isGame(text))) {
      throw BadInputException.of("{turn} needs a GCG game, or a list of plays.");
    }
    Position read =
        text == null ? Position.of(new Board(equipment(Stated.NOTHING))) : parse(text, turn);
    checkAlphabet(read.tileSet(), table);
    compareLexicon(lexiconNamedIn(text));
    Rack held =
        rack == null
            ? null
            : BadInputException.reading("rack", () -> Rack.parse(read.tileSet(), rack));
    Position position = (held == null ? read : read.withRack(held)).checked();
    if (position.turnsLeft() == 0) {
      messages.warn("the game is over, as both players have had their last turn.");
    } else if (position.isLastTurnInDoubt()) {
      messages.warn(
          "the bag is empty, and the opponent is taken to have one more turn. If this is the game's"
              + " last turn, give the position as CGP that ends in 'tl 1;'.");
    }
    warnOfStrays(position.board());
    warnOfPhonies(position.board());
    return position;
  }

  private void warnOfStrays(Board board) {
    List<String> strays = board.strays().stream().map(Square::place).toList();
    if (!strays.isEmpty()) {
      messages.warn(
          "no game leads here, as these tiles are not connected to %s: %s.",
          board.layout().start().place(), Counts.some(strays, NAMED));
    }
  }

  private void warnOfPhonies(Board board) {
    List<String> phonies = new ArrayList<>();
    for (var word : board.words().entrySet()) {
      if (!table.dawg().contains(word.getValue())) {
        String shown = table.tiles().capitals(word.getValue());
        phonies.add(shown + " (" + word.getKey() + ")");
      }
    }
    if (!phonies.isEmpty()) {
      messages.warn(
          "on the board but not in %s: %s.", table.lexicon().name(), Counts.some(phonies, NAMED));
    }
  }

  private Position parse(String text, @Nullable Integer turn) {
    if (text.length() > Limits.SMALL_FILE_BYTES) {
      throw new BadInputException("The position is larger than the limit of 1 MB.");
    }
    if (isGame(text)) {
      Replay game = replay(text);
      firstFault(game).ifPresent(messages::warn);
      return turn == null ? game.end() : before(game, turn);
    }
    List<String> lines =
        text.lines().filter(line -> !line.isBlank() && !line.strip().startsWith("#")).toList();
    List<String> cgp =
        lines.size() == 1 && (lines.get(0).contains("/") || text.lines().count() < 3)
            ? lines
            : lines.stream().filter(Cgp::looksLike).toList();
    if (lines.isEmpty()) {
      throw new BadInputException("The position is empty.");
    }
    if (cgp.size() > 1) {
      throw BadInputException.of(
          "That holds %s positions, not one.[ Give {each-line} for the position, and send them to"
              + " standard input.]",
          cgp.size());
    }
    if (cgp.isEmpty()) {
      return GridText.parse(text, resolver);
    }
    Stated stated = Cgp.stated(cgp.get(0)).with(Stated.pragmasIn(text));

    return Cgp.withLastMove(Cgp.parse(cgp.get(0), equipment(stated)), cgp.get(0), messages);
  }

  /** Penalties and withdrawals have numbers too, but no player was to move before them. */
  private Position before(Replay game, int turn) {
    Position position = game.before(turn);
    if (turn <= game.steps().size() && !game.steps().get(turn - 1).event().kind().isTurn()) {
      messages.warn(
          "turn %s is no move (%s), so nobody had this position to play.",
          turn, game.steps().get(turn - 1).text());
    }
    return position;
  }

  /** Returns the first place where the record disagrees with the rules. */
  public static Optional<Message> firstFault(Replay game) {
    int more = game.warnings().size() - 1;
    return game.warnings().stream()
        .findFirst()
        .map(
            first ->
                Message.of("%s%s", first, more == 0 ? "" : " A replay shows " + more + " more."));
  }

  /** Returns the name of the lexicon that a position or a game states, as it is spelt there. */
  public static @Nullable String lexiconNamedIn(@Nullable String text) {
    if (text == null) {
      return null;
    }
    Stated line =
        text.lines().filter(Cgp::looksLike).findFirst().map(Cgp::stated).orElse(Stated.NOTHING);
    return line.with(Stated.pragmasIn(text)).lexicon().orElse(null);
  }

  static boolean isGame(String text) {
    return GcgReader.looksLike(text) || Scoresheet.looksLike(text);
  }

  /** Replays a game with the tiles that it was played with, which need not be the lexicon's. */
  public Replay replay(String text) {
    return replay(text, Integer.MAX_VALUE);
  }

  public Replay replay(String text, int mostEvents) {
    GameRecord record =
        record(text, () -> resolver.equip(Stated.NOTHING.with(Stated.pragmasIn(text))));
    if (record.events().size() > mostEvents) {
      throw BadInputException.of("It has more than the limit of %s events.", mostEvents);
    }

    return TileGuess.replay(record, resolver);
  }

  /** Parses a game. The equipment is asked for only if the text is a list of plays. */
  public static GameRecord record(String text, Supplier<Equipment> equipment) {
    return !GcgReader.looksLike(text) && Scoresheet.looksLike(text)
        ? Scoresheet.parse(text, equipment.get())
        : GcgReader.parse(text);
  }

  /** Returns the board and tiles to use, and refuses tiles whose letters are not the lexicon's. */
  public Equipment equipment(Stated stated) {
    Equipment equipment = resolver.equip(stated);
    checkAlphabet(equipment.tiles(), table);
    return equipment;
  }

  /** Refuses a game whose words this lexicon cannot judge. */
  public static void checkAlphabet(TileSet tiles, WordTable table) {
    if (!tiles.spellsLike(table.tiles())) {
      throw BadInputException.of(
          "This game has %s tiles, and the lexicon %s has %s ones, with other letters.[ Choose"
              + " another with {lexicon}.]",
          tiles.name(), table.lexicon().name(), table.tiles().name());
    }
  }

  private void compareLexicon(@Nullable String named) {
    if (named == null || named.equalsIgnoreCase(table.lexicon().name())) {
      return;
    }
    if (table.catalog().find(named).isPresent()) {
      messages.warn(
          "this game names the lexicon %s, and %s is in use.", named, table.lexicon().name());
    } else if (!isLexiconChosen) {
      messages.warn(
          "this game names the lexicon %s, which is not installed, so these are the words of %s.",
          named, table.lexicon().name());
    }
  }
}
