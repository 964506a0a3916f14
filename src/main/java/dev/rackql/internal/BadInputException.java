package dev.rackql.internal;

/** The caller can mend this: the message names the cause and, where there is one, the remedy. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Quotes a user's text for a message: on one line, short, and free of control characters. */
  public static String quote(String text) {
    String shown = text.length() > 40 ? text.substring(0, 37) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
  }

  /** The same complaint, with the place that it concerns put first. */
  public BadInputException at(String place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }
}
