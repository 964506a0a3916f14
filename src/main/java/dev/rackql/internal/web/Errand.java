package dev.rackql.internal.web;

import dev.rackql.internal.output.Shape;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.Request;
import dev.rackql.internal.words.Scope;
import java.io.Serializable;

/** All that it takes to make a reply, in the server or in a {@link Sandbox}. */
interface Errand extends Serializable {
  Reply run(Scope scope);

  /** A request's rows. */
  record Show(Request request, Shape shape) implements Errand {
    @Override
    public Reply run(Scope scope) {
      return Reply.of(shape.format(), shape.trim(request.rows(scope)));
    }
  }

  /** The statement of a search. */
  record ShowSql(FindRequest request) implements Errand {
    @Override
    public Reply run(Scope scope) {
      return Reply.text(scope.read(request::sql));
    }
  }
}
