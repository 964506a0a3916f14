package dev.rackql.internal.games.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/**
 * A copy of a game that is under way on the page. Each change makes a revision with a random name,
 * so the names tell whether one copy follows from another.
 *
 * @param revisions the oldest first. The last is the present one
 * @param state what the page needs to show the game, or nothing once the game is deleted
 * @param isOpen false once the game is finished or deleted
 */
public record UnfinishedGame(
    Kind kind,
    List<String> revisions,
    String title,
    String state,
    boolean isOpen,
    OffsetDateTime savedAt) {
  /** The view that a game belongs to. */
  public enum Kind {
    PLAY,
    BOARD
  }

  public UnfinishedGame {
    if (revisions.isEmpty()) {
      throw new BadInputException("The game has no revision.");
    }
  }

  String id() {
    return revisions.get(0);
  }

  public String revision() {
    return revisions.get(revisions.size() - 1);
  }

  UnfinishedGame with(List<String> others) {
    return new UnfinishedGame(kind, others, title, state, isOpen, savedAt);
  }

  /** The game after a change that the server makes. */
  UnfinishedGame next(String newState, boolean staysOpen) {
    List<String> names = List.of(revision(), UUID.randomUUID().toString());
    return new UnfinishedGame(kind, names, title, newState, staysOpen, savedAt);
  }

  /** Its line in the journal. Every later release must be able to read it. */
  String line() {
    return String.join(
        "\t",
        Choices.name(kind),
        String.join(" ", revisions),
        encoded(title),
        encoded(state),
        String.valueOf(isOpen),
        savedAt.toString());
  }

  static UnfinishedGame parse(String line) {
    String[] fields = line.split("\t", -1);
    return new UnfinishedGame(
        Choices.parse(Kind.class, "kind", fields[0]),
        List.of(fields[1].split(" ")),
        decoded(fields[2]),
        decoded(fields[3]),
        Boolean.parseBoolean(fields[4]),
        OffsetDateTime.parse(fields[5]));
  }

  private static String encoded(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  private static String decoded(String text) {
    return new String(Base64.getDecoder().decode(text), UTF_8);
  }
}
