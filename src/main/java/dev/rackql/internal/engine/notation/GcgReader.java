package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.GameRecord.Player;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads GCG, the usual format for game records, with the quirks of the programs that write it. */
public final class GcgReader {
  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern MARK =
      Pattern.compile("(?:^|[\\r\\n])\\h*(?:>[^\\s:]+:|#player[12]\\h)");

  private static final Pattern OPENING =
      Pattern.compile(
          "(?im)^[\\h\\uFEFF]*(?:(?<event>>[^\\s:]+:)|(?<player>#player[12]\\h)"
              + "|#(?:character-encoding|title|description|id|lexicon|game-type|board-layout|tile-distribution)\\h)");

  private final @Nullable Player[] players = new Player[2];
  private final Map<String, String> pragmas = new LinkedHashMap<>();
  private final List<Event> events = new ArrayList<>();

  /** Whether a line that starts with no # or > would continue a note. */
  private boolean inNote;

  private int lastMover = 1;

  private GcgReader() {}

  public static boolean looksLike(String text) {
    return MARK.matcher(text).find();
  }

  /** The games of a file, which may hold one after another. */
  public static List<String> split(String text) {
    List<String> games = new ArrayList<>();
    int start = 0;
    // Where the next game's heading begins, if one follows the last event.
    int heading = -1;
    boolean hasEvent = false;
    for (Matcher line = OPENING.matcher(text); line.find(); ) {
      if (line.group("event") != null) {
        hasEvent = true;
        heading = -1;
      } else if (hasEvent) {
        heading = heading < 0 ? line.start() : heading;
        if (line.group("player") != null) {
          games.add(text.substring(start, heading));
          start = heading + (text.charAt(heading) == '\uFEFF' ? 1 : 0);
          hasEvent = false;
        }
      }
    }
    games.add(text.substring(start));
    return games;
  }

  public static GameRecord parse(String text) {
    if (!looksLike(text) && text.strip().matches("(?s)>[^:\\n]+:.*")) {
      throw new BadInputException(
          "In GCG a nick is one word, as in '>Ann_Smith: RACK 8D WORD +32 32'.");
    }
    if (!looksLike(text)) {
      throw new BadInputException(
          "This is no GCG game, with #player and >event lines, and no list of plays such as 8F"
              + " HOUSE.");
    }
    var reader = new GcgReader();
    String plain = Normalizer.normalize(text, Normalizer.Form.NFC).replace('\u00a0', ' ');
    BadInputException.forEachLine(plain.lines().map(String::strip).toList(), "Line ", reader::read);
    List<Player> players =
        Stream.of(0, 1)
            .map(seat -> requireNonNullElse(reader.players[seat], Player.unnamed(seat)))
            .toList();
    return new GameRecord(players, reader.pragmas, List.copyOf(reader.events));
  }

  private void read(String line) {
    if (line.startsWith("#")) {
      pragma(SPACES.split(line.substring(1), 2));
    } else if (line.startsWith(">") && (!inNote || MARK.matcher(line).lookingAt())) {
      inNote = false;
      event(line);
    } else if (inNote && !line.isEmpty()) {
      note(line);
    } else if (!events.isEmpty() && line.matches("[^\\s:]+:.*\\d")) {
      throw new BadInputException("an event starts with '>'.");
    }
  }

  private void pragma(String[] parts) {
    String name = parts[0].toLowerCase(Locale.ROOT);
    String content = parts.length > 1 ? parts[1] : "";
    inNote = name.equals("note") || name.equals("-");
    if (inNote) {
      note(content);
    } else if (name.matches("player[12]") && !content.isEmpty()) {
      String[] names = SPACES.split(content, 2);
      players[name.charAt(6) - '1'] = new Player(names[0], names.length > 1 ? names[1] : "");
    } else if (name.matches("player\\d+") && !content.isEmpty()) {
      throw new BadInputException("rackql reads games of two players.");
    } else if (name.matches("rack[12]|incomplete")) {
      pragmas.put(name, EventLine.tilesIn(content));
    } else if (!name.isEmpty() && !name.equals("character-encoding")) {
      pragmas.put(name, content);
    }
  }

  private void note(String text) {
    if (Notes.timeIn(Notes.TIME_SO_FAR, text).isPresent()) {
      pragmas.put(Notes.TIME_SO_FAR, text);
    } else if (events.isEmpty()) {
      pragmas.merge("comment", text, (before, more) -> before + " " + more);
    } else {
      events.add(noted(events.remove(events.size() - 1), text));
    }
  }

  private static Event noted(Event event, String text) {
    return text.equals(GcgWriter.MADE_UP_RACK)
        ? event.withoutRack()
        : Notes.timeIn(Notes.TIME, text).map(event::taking).orElseGet(() -> event.withNote(text));
  }

  private void event(String line) {
    int colon = line.indexOf(':');
    if (colon < 0) {
      throw EventLine.malformed();
    }
    EventLine told = EventLine.parse(line.substring(colon + 1));
    Kind kind = told.kind();
    if (kind == Kind.PLAY
        && told.score() == null
        && events.stream().anyMatch(each -> each.kind() == Kind.PLAY && each.score() != null)) {
      // The file may have been cut off in the middle of the word.
      throw new BadInputException("this play has no score, and those before it have one.");
    }
    int seat = seat(line.substring(1, colon).strip(), told);
    String rack = told.rack();
    if (kind.isTurn()) {
      lastMover = seat;
      // A #rack line before this turn is the rack for this turn, not for the end of the game.
      String earlier = requireNonNullElse(pragmas.remove("rack" + (seat + 1)), "");
      rack = rack.isEmpty() ? earlier : rack;
    }
    events.add(
        new Event(kind, seat, rack, told.square(), told.tiles(), told.score(), told.total(), ""));
  }

  private int seat(String nick, EventLine told) {
    if (isNamed(0, nick) && isNamed(1, nick)) {
      // Only the order of turns, or else the running totals, can tell these two apart.
      boolean othersTurn =
          told.kind().isTurn()
              || (told.kind() != Kind.WITHDRAWAL && !told.follows(total(lastMover)));
      return othersTurn ? 1 - lastMover : lastMover;
    }
    int seat =
        IntStream.of(0, 1)
            .filter(each -> isNamed(each, nick))
            .findFirst()
            .orElse(Arrays.asList(players).indexOf(null));
    if (seat < 0 || nick.isEmpty() || nick.contains(" ")) {
      throw new BadInputException(BadInputException.quote(nick) + " is neither player's nick.");
    }
    players[seat] = requireNonNullElse(players[seat], new Player(nick, ""));
    return seat;
  }

  private boolean isNamed(int seat, String nick) {
    Player player = players[seat];
    return player != null && player.nick().equals(nick);
  }

  private int total(int seat) {
    return events.stream()
        .filter(event -> event.seat() == seat)
        .reduce((a, b) -> b)
        .map(Event::total)
        .orElse(0);
  }
}
