package dev.rackql.internal.games.play;

import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Setup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the terminal and the page both tell the person in a game against the computer. */
public final class Announcements {
  static final String LAST_WORD =
      "That was the last play of the game. Challenge it, or pass to accept it.";

  private Announcements() {}

  static String result(int own, int other) {
    String winner = own == other ? "A tie" : own > other ? "You win" : "rackql wins";
    return winner + ", " + Math.max(own, other) + " to " + Math.min(own, other) + ".";
  }

  /** As at a club, it does not say which of a play's words failed. */
  static String verdict(Match.Turn play, Match.Turn verdict) {
    boolean byPerson = play.seat() == Match.COMPUTER;
    String outcome =
        switch (verdict.kind()) {
          case WITHDRAWAL -> "not acceptable, and comes off";
          case PASS ->
              "acceptable, so " + (byPerson ? "you lose your turn" : "rackql loses its turn");
          default ->
              "acceptable"
                  + (verdict.score() > 0 ? ", and earns " + verdict.score() + " more points" : "");
        };
    return "%s challenged %s. It is %s."
        .formatted(byPerson ? "You" : "rackql", play.move(), outcome);
  }

  /** Says that the game is about to end, if the board does not show that. */
  public static Optional<String> stage(Match match) {
    if (match.isOver() || match.isComputersTurn()) {
      return Optional.empty();
    }
    if (match.awaitsLastWord()) {
      return Optional.of(LAST_WORD);
    }
    return Optional.of(match.view())
        .filter(Position::isInLastTurns)
        .map(
            view ->
                view.turnsLeft() == 1
                    ? "This is the last turn of the game."
                    : "This is your last turn, and rackql has one more.");
  }

  /** Names a game's challenge rule and its clock, as far as it has them. */
  public static List<String> terms(Setup setup) {
    ChallengeRule rule = setup.challenge();
    Clock clock = setup.clock();
    return Stream.of(
            rule == ChallengeRule.VOID
                ? ""
                : rule + (rule.bonus() > 0 ? "-point" : "") + " challenge",
            clock == null ? "" : Clock.face(clock.allowed()) + " a side")
        .filter(term -> !term.isEmpty())
        .toList();
  }
}
