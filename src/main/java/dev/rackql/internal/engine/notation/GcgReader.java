package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Square;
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
import org.jspecify.annotations.Nullable;

/** Reads GCG, as the programs that write it really do. */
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

  /** Whether a line with no mark goes on with a note. */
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
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        reader.read(
            Normalizer.normalize(lines.get(i), Normalizer.Form.NFC).replace('\u00a0', ' ').strip());
      } catch (BadInputException e) {
        throw e.at("Line " + (i + 1));
      }
    }
    List<Player> players =
        IntStream.range(0, 2)
            .mapToObj(
                seat ->
                    requireNonNullElse(reader.players[seat], new Player("player" + (seat + 1), "")))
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
      pragmas.put(name, tilesIn(content));
    } else if (!name.isEmpty() && !name.equals("character-encoding")) {
      pragmas.put(name, content);
    }
  }

  /** Where a rack is not known, Quackle writes {@code UNKNOWN}, or {@code _} for no tile. */
  private static String tilesIn(String rack) {
    return rack.equals("UNKNOWN") ? "" : bracketed(rack).replace("_", "");
  }

  /** Quackle puts bars around a tile of several letters. */
  private static String bracketed(String tiles) {
    return tiles.replaceAll("\\|([^|]+)\\|", "[$1]");
  }

  private void note(String text) {
    if (events.isEmpty()) {
      pragmas.merge("comment", text, (before, more) -> before + " " + more);
    } else {
      events.set(events.size() - 1, events.get(events.size() - 1).withNote(text));
    }
  }

  private void event(String line) {
    int colon = line.indexOf(':');
    String told = line.substring(colon + 1).strip().replaceFirst("\\btimepenalty -?\\d+", "(time)");
    List<String> tokens = List.of(SPACES.split(told));
    // An exchange of three is written -3 too, so the score is the last signed number before a
    // total.
    int at =
        IntStream.range(1, tokens.size() - 1)
            .filter(
                i ->
                    tokens.get(i).matches("(\\+-?|-)\\d{1,5}|0")
                        && tokens.get(i + 1).matches("-?\\d{1,6}"))
            .max()
            .orElse(-1);
    if (colon < 0 || at < 0) {
      throw new BadInputException(
          "an event ends with its score and the total, as in '>nick: RACK 8D WORD +32 32'.");
    }
    int score = Integer.parseInt(tokens.get(at).replace("+", ""));
    int total = Integer.parseInt(tokens.get(at + 1));
    boolean play = at >= 2 && Square.isSquare(tokens.get(at - 2));
    String last = tokens.get(at - 1);
    Kind kind = play ? Kind.PLAY : kindOf(last, score);
    int rackTokens = at - (play ? 2 : 1);
    if (rackTokens > 1) {
      throw new BadInputException("expected one rack, then a square such as 8D and a word.");
    }
    String tiles =
        switch (kind) {
          case PLAY -> bracketed(last);
          case EXCHANGE ->
              last.contains("_") ? String.valueOf(last.length() - 1) : bracketed(last.substring(1));
          case RACK_BONUS, RACK_PENALTY -> tilesIn(last.substring(1, last.length() - 1));
          default -> "";
        };
    int seat = seat(line.substring(1, colon).strip(), kind, total - score);
    String rack = rackTokens == 1 ? tilesIn(tokens.get(0)) : "";
    if (kind.isTurn()) {
      lastMover = seat;
      // A rack that was given before this turn is for it, and not for the end.
      String earlier = requireNonNullElse(pragmas.remove("rack" + (seat + 1)), "");
      rack = rack.isEmpty() ? earlier : rack;
    }
    events.add(
        new Event(
            kind,
            seat,
            rack,
            play ? tokens.get(at - 2).toUpperCase(Locale.ROOT) : "",
            tiles,
            score,
            total,
            ""));
  }

  private static Kind kindOf(String token, int score) {
    return switch (token.toLowerCase(Locale.ROOT)) {
      case "-", "-0" -> Kind.PASS;
      case "--" -> Kind.WITHDRAWAL;
      case "(challenge)" -> Kind.CHALLENGE_BONUS;
      case "(time)" -> Kind.TIME_PENALTY;
      default -> {
        if (token.matches("\\(.*\\)")) {
          yield score < 0 ? Kind.RACK_PENALTY : Kind.RACK_BONUS;
        }
        if (token.startsWith("-")) {
          yield Kind.EXCHANGE;
        }
        throw new BadInputException(
            BadInputException.quote(token)
                + " is no move. A play has a square and a word, as in 8D WORD.");
      }
    };
  }

  private int seat(String nick, Kind kind, int totalBefore) {
    if (isNamed(0, nick) && isNamed(1, nick)) {
      // Only the order of turns, or else the running totals, can tell these two apart.
      boolean othersTurn =
          kind.isTurn() || (kind != Kind.WITHDRAWAL && total(lastMover) != totalBefore);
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
