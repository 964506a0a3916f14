package dev.rackql.internal.engine.board;

import dev.rackql.internal.Choices;
import java.util.stream.Stream;

/** What a challenge of an acceptable play costs. A play that is not acceptable always comes off. */
public enum ChallengeRule {
  /** There are no challenges, as a play that forms a phony is refused. */
  VOID(0),
  /** It costs nothing. */
  SINGLE(0),
  /** The challenger loses a turn. */
  DOUBLE(0),
  FIVE(5),
  TEN(10);

  private final int bonus;

  ChallengeRule(int bonus) {
    this.bonus = bonus;
  }

  /** It takes CGP's names too, such as {@code 5pt}. */
  public static ChallengeRule parse(String typed) {
    String name = typed.strip().replaceFirst("(?i)(?<=\\d)pts?$", "");
    return Stream.of(values())
        .filter(rule -> rule.toString().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                Choices.unknown(
                    "challenge rule",
                    typed,
                    Stream.of(values()).map(String::valueOf).toList(),
                    ""));
  }

  /** The points that the challenged player gains. */
  public int bonus() {
    return bonus;
  }

  @Override
  public String toString() {
    return bonus > 0 ? String.valueOf(bonus) : Choices.name(this);
  }
}
