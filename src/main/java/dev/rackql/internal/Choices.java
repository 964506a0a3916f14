package dev.rackql.internal;

import static dev.rackql.internal.BadInputException.quote;

import java.util.List;
import java.util.Locale;

/** Reads one of a few names, as a user types it. */
public final class Choices {
  private Choices() {}

  public static <E extends Enum<E>> E parse(Class<E> type, String what, String typed) {
    List<E> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(choice -> name(choice).equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(() -> unknown(what, typed, all.stream().map(Choices::name).toList(), ""));
  }

  /**
   * The error for a name that is not among the choices. {@code otherwise} describes any other way
   * to choose.
   */
  public static BadInputException unknown(
      String what, String typed, List<String> names, Object otherwise) {
    return BadInputException.of(
        "There is no %s %s. Choose from %s%s.",
        what, quote(typed), String.join(", ", names), otherwise);
  }

  public static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }

  /** The value of a field that is on or off. Just naming it turns it on. */
  public static boolean isOn(String field, String typed) {
    if (!typed.matches("(?i)|true|1|on|yes|false|0|off|no")) {
      throw BadInputException.of(
          "%s is true or false, not %s.", Message.field(field), quote(typed));
    }
    return typed.matches("(?i)|true|1|on|yes");
  }
}
