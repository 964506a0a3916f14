package dev.rackql.internal.study.model;

import dev.rackql.internal.Choices;

/** How well a card was known. */
@SuppressWarnings("EnumOrdinal") // FSRS fixes their order.
public enum Grade {
  AGAIN,
  HARD,
  GOOD,
  EASY;

  /** From its name, or its number. */
  public static Grade parse(String typed) {
    return typed.length() == 1 && "1234".contains(typed)
        ? of(Integer.parseInt(typed))
        : Choices.parse(Grade.class, "grade", typed);
  }

  static Grade of(int number) {
    return values()[number - 1];
  }

  /** From 1 to 4. */
  public int number() {
    return ordinal() + 1;
  }

  public boolean isRight() {
    return this != AGAIN;
  }
}
