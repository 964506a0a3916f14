package dev.rackql.internal;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The caller can mend this: the message names the cause and, where there is one, the remedy. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Message message;

  /** For a message that names no field of the request. */
  public BadInputException(String text) {
    this(Message.of("%s", text), null);
  }

  public BadInputException(String text, Throwable cause) {
    this(Message.of("%s", text), cause);
  }

  public BadInputException(Message message, @Nullable Throwable cause) {
    super(message.in(Wording.NONE), cause);
    this.message = message;
  }

  /** From a {@link Message}'s template. */
  public static BadInputException of(@CompileTimeConstant String template, Object... values) {
    return new BadInputException(Message.of(template, values), null);
  }

  /** Reads a field of a request, and names it in any complaint. */
  public static <T> T reading(String field, Supplier<T> read) {
    try {
      return read.get();
    } catch (BadInputException e) {
      throw e.at(Message.field(field));
    }
  }

  /** The same for a field that the complaint need not name, though a page may mark its box. */
  public static <T> T about(String field, Supplier<T> read) {
    try {
      return read.get();
    } catch (BadInputException e) {
      throw new BadInputException(e.message.about(field), e);
    }
  }

  /** Quotes a user's text for a message: on one line, short, and free of control characters. */
  public static String quote(String text) {
    String shown = text.length() > 40 ? text.substring(0, 37) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
  }

  public Message message() {
    return message;
  }

  /** The same complaint, with the place that it concerns put first. */
  public BadInputException at(Object place) {
    return new BadInputException(Message.of("%s: %s", place, message), this);
  }
}
