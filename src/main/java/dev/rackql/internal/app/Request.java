package dev.rackql.internal.app;

import dev.rackql.internal.rows.Rows;
import java.io.Serializable;

/**
 * What a front end asks, as plain data. Each use case has one such record, which holds its
 * defaults, its columns and its warnings.
 */
public interface Request extends Serializable {
  /** The work is done when the rows are written. */
  Rows rows(Scope scope);

  /** A request that only reads a lexicon, so that an SQL function can make it too. */
  interface Reading extends Request {
    Rows answer(Finder finder);

    @Override
    default Rows rows(Scope scope) {
      return scope.rows(this::answer);
    }
  }
}
