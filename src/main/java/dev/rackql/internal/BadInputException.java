package dev.rackql.internal;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An error that the user can put right. The message names the cause and, where there is one, the
 * remedy.
 */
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

  /** Reads a field of a request, and puts its name before any error. */
  public static <T> T reading(String field, Supplier<T> read) {
    try {
      return read.get();
    } catch (BadInputException e) {
      throw e.at(Message.field(field));
    }
  }

  /**
   * Reads a field of a request. An error does not name the field, but the page can still mark its
   * box.
   */
  public static <T> T about(String field, Supplier<T> read) {
    try {
      return read.get();
    } catch (BadInputException e) {
      throw new BadInputException(e.message.about(field), e);
    }
  }

  /** Reads each line, and starts any complaint with the label and the line's number. */
  public static void forEachLine(List<String> lines, String label, Consumer<String> reader) {
    for (int i = 0; i < lines.size(); i++) {
      try {
        reader.accept(lines.get(i));
      } catch (BadInputException e) {
        throw e.at(label + (i + 1));
      }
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

  /** The same error, with the place that it concerns put first. */
  public BadInputException at(Object place) {
    return new BadInputException(Message.of("%s: %s", place, message), this);
  }
}
