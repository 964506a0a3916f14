package dev.rackql.internal;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Reads the name of an enum's constant as a user types it. */
public final class Choices {
  private Choices() {}

  public static <E extends Enum<E>> E parse(Class<E> type, String what, String typed) {
    List<E> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(choice -> name(choice).equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(
            () ->
                BadInputException.of(
                    "There is no %s %s. Choose from %s.",
                    what, quote(typed), all.stream().map(Choices::name).collect(joining(", "))));
  }

  public static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }

  /** The value of an option that is on or off. Just naming it turns it on. */
  public static boolean isOn(String option, String typed) {
    if (!typed.matches("(?i)|true|1|on|yes|false|0|off|no")) {
      throw BadInputException.of(
          "%s is true or false, not %s.", Message.field(option), quote(typed));
    }
    return typed.matches("(?i)|true|1|on|yes");
  }
}
