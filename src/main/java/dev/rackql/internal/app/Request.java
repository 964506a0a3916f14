package dev.rackql.internal.app;

import dev.rackql.internal.rows.Rows;
import java.io.Serializable;

/**
 * A use case. Each is one record, whose components are what the user asked for. It holds the
 * defaults, the checks and the warnings, so that every front end gets the same ones. Its result is
 * data, either {@link Rows} or a record, which the front end puts into words.
 *
 * <p>It is serializable so that the server can run it in a child process.
 */
public interface Request<R> extends Serializable {
  /** If the result is rows, the work may wait until they are written. */
  R run(Scope scope);

  /** A request that only reads one lexicon, so that an SQL function can make it too. */
  interface Reading extends Request<Rows> {
    Rows answer(Finder finder);

    @Override
    default Rows run(Scope scope) {
      return scope.rows(this::answer);
    }
  }
}
