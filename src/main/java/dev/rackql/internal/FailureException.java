package dev.rackql.internal;

import static java.util.Objects.requireNonNullElse;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The input was fine and the work failed all the same: a full disk, a damaged file. */
public class FailureException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Message message;

  public FailureException(String text) {
    this(text, null);
  }

  public FailureException(String text, @Nullable Throwable cause) {
    this(Message.of("%s", text), cause);
  }

  public FailureException(Message message, @Nullable Throwable cause) {
    super(message.in(Wording.NONE), cause);
    this.message = message;
  }

  /** Names the root cause: libraries wrap a full disk in errors about something else. */
  public static FailureException of(String action, Throwable error) {
    return new FailureException(action + ": " + reason(error), error);
  }

  /** The error and its causes, outermost first, that are of one type. */
  public static <T> Stream<T> causes(Throwable error, Class<T> type) {
    return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
        .filter(type::isInstance)
        .map(type::cast);
  }

  private static Throwable root(Throwable error) {
    return error.getCause() == null ? error : root(error.getCause());
  }

  /** The remedy for this depends on who set the heap's size, so each front end gives its own. */
  public static boolean isOutOfMemory(Throwable error) {
    return root(error) instanceof OutOfMemoryError;
  }

  /** Words any error for a user, whether or not it was foreseen. */
  public static Message describe(Throwable error) {
    return error instanceof FailureException failure
        ? failure.message
        : Message.of("Failed: %s", reason(error));
  }

  /** The innermost cause's message, on one line. */
  public static String reason(Throwable error) {
    Throwable root = root(error);
    if (root instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (root instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (root instanceof FileSystemException file && file.getReason() != null) {
      return file.getReason();
    }
    String message = requireNonNullElse(root.getMessage(), "");
    return message.lines().findFirst().orElse(root.getClass().getSimpleName());
  }

  /** From a {@link Message}'s template. */
  public static FailureException saying(@CompileTimeConstant String template, Object... values) {
    return new FailureException(Message.of(template, values), null);
  }
}
