package dev.rackql.internal.store.usersql;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import dev.rackql.internal.store.h2.H2;
import java.sql.SQLException;
import java.util.Optional;
import org.h2.api.ErrorCode;

/** Turns H2's errors into messages for users. */
public final class SqlErrors {
  private SqlErrors() {}

  /** Puts H2's message on one line, and decides whether it is bad input or a failure. */
  public static RuntimeException explain(SQLException e) {
    return explain(e, H2.failedStatement(e));
  }

  /** Takes the statement, since H2 leaves it out of an error that is met while reading rows. */
  public static RuntimeException explain(SQLException e, String statement) {
    Optional<BadInputException> ours =
        FailureException.causes(e, BadInputException.class).findFirst();
    if (ours.isPresent()) {
      return ours.get();
    }
    String line =
        H2.complaint(e)
            .replace("\\000a", " ")
            .replaceAll("\\s+", " ")
            .replaceFirst("; expected \".{100,}", "")
            // At the start of a statement, H2 expects only a few commands that have the same
            // initial.
            .replaceFirst("^([^\"]*\" ?\\[\\*].*); expected \".*", "$1");
    String brief = line.length() > 300 ? line.substring(0, 297) + "..." : line;
    Message advice = SqlHints.of(e.getErrorCode(), line, statement);
    return switch (e.getErrorCode()) {
      case ErrorCode.ADMIN_RIGHTS_REQUIRED ->
          new BadInputException(
              Message.of(
                  "Refused: SQL here cannot reach files, define Java code or change settings.%s",
                  advice),
              e);
      case ErrorCode.NOT_ENOUGH_RIGHTS_FOR_1, ErrorCode.DATABASE_IS_READ_ONLY ->
          new BadInputException(
              Message.of(
                  "Refused: %s. SQL cannot change lexicons, cards or games.[ Use `lexicon` or"
                      + " `study`.][ Your own tables change only with {write}.]",
                  brief),
              e);
      case ErrorCode.OUT_OF_MEMORY ->
          new FailureException("The query ran out of memory. Narrow it.", e);
      case ErrorCode.IO_EXCEPTION_1,
          ErrorCode.IO_EXCEPTION_2,
          ErrorCode.FILE_CORRUPTED_1,
          ErrorCode.DATABASE_IS_CLOSED ->
          FailureException.of("Cannot read the database", e);
      default ->
          H2.isWriteFailure(e)
              ? FailureException.of("Cannot write", e)
              : new BadInputException(
                  Message.of("SQL error: %s.%s", brief.replaceFirst("\\.$", ""), advice), e);
    };
  }
}
