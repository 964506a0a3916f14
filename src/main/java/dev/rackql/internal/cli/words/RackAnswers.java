package dev.rackql.internal.cli.words;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.cli.core.EachLine;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.FindRequest;
import java.util.List;

/**
 * Answers a search for words, or with a dash for the rack, the same for each line of standard
 * input.
 */
final class RackAnswers {
  private RackAnswers() {}

  static boolean areListed(FindRequest request) {
    return "-".equals(request.search().rack());
  }

  static Rows answer(FindRequest asked, Session session) {
    if (!areListed(asked)) {
      return asked.run(session.scope());
    }
    List<String> columns = asked.columns().stream().filter(name -> !name.equals("rack")).toList();
    FindRequest request = asked.withColumns(columns).orColumns(FindRequest.RACK_COLUMNS);
    session.scope().database().expectManyQueries();
    Rows rows =
        new EachLine(session).answer(Column.text("rack"), request.header(), request::answerEach);
    return request.form() == FindRequest.Form.CARDS
        ? request.captioned(rows, session.scope().read(Finder::name))
        : rows;
  }
}
