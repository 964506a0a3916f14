package dev.rackql.internal.web;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.FindRequest;
import java.io.Serializable;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** All that it takes to make an answer, in the server or in a {@link Sandbox}. */
interface Task<T extends Serializable> extends Serializable {
  T run(Scope scope);

  /** A request's rows. */
  record Show(Request<Rows> request, Shape shape) implements Task<Reply> {
    @Override
    public Reply run(Scope scope) {
      return Reply.of(shape.format(), shape.trim(request.run(scope)));
    }
  }

  /** The same where a user's program made them: past the limit they are cut, with a warning. */
  record ShowFirst(Request<Rows> request, Shape shape) implements Task<Reply> {
    @Override
    public Reply run(Scope scope) {
      var count = new AtomicLong();
      Rows rows = shape.trim(request.run(scope)).counted(count).limit(WebLimits.ROWS);
      Reply reply = Reply.of(shape.format(), rows);
      if (count.get() > WebLimits.ROWS) {
        scope
            .caller()
            .warn(
                "these are only the first %s rows. The command line gives them all.",
                String.format(Locale.ROOT, "%,d", WebLimits.ROWS));
      }
      return reply;
    }
  }

  /** The statement of a search. */
  record ShowSql(FindRequest request) implements Task<Reply> {
    @Override
    public Reply run(Scope scope) {
      return Reply.text(scope.read(request::sql));
    }
  }

  /** A request's rows, to write in any format later. */
  record Keep(Request<Rows> request) implements Task<KeptRows> {
    @Override
    public KeptRows run(Scope scope) {
      return KeptRows.of(request.run(scope));
    }
  }
}
