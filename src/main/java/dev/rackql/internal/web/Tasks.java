package dev.rackql.internal.web;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.words.FindRequest;

/** Requests that wrap another and make its whole reply, in the server or in a {@link Sandbox}. */
final class Tasks {
  private Tasks() {}

  /**
   * Reads the format, the columns and the limit, which must be the last parameters that are left.
   */
  static Request<Reply> show(Params params, Request<Rows> request) {
    var task = new Show(request, params.shape());
    params.finish();
    return task;
  }

  /** A request's rows, in a format. */
  record Show(Request<Rows> request, Shape shape) implements Request<Reply> {
    @Override
    public Reply run(Scope scope) {
      return Reply.of(shape.format(), shape.trim(request.run(scope)));
    }
  }

  /** The statement of a search. */
  record ShowSql(FindRequest request) implements Request<Reply> {
    @Override
    public Reply run(Scope scope) {
      return Reply.text(scope.read(request::sql));
    }
  }

  /** A request's rows, to write in any format later. */
  record Keep(Request<Rows> request) implements Request<KeptRows> {
    @Override
    public KeptRows run(Scope scope) {
      return KeptRows.of(request.run(scope));
    }
  }
}
