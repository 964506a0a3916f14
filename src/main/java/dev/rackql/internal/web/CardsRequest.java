package dev.rackql.internal.web;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.query.PlayedWord;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.FindRequest;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The words of a search, with what the page shows of each. {@code played} marks its blanks. */
record CardsRequest(FindRequest find) implements Request.Reading {
  private static final List<String> COLUMNS =
      List.of("word", "score", "blanks", "length", "front_hooks", "back_hooks", "definition");

  CardsRequest atMost(long rows) {
    return new CardsRequest(find.atMost(rows));
  }

  @Override
  public Rows answer(Finder finder) {
    return find.withColumns(COLUMNS)
        .answer(finder)
        .through(
            (columns, sink) -> {
              var played = new PlayedWord(finder.tiles(), find.search());
              sink.start(
                  Stream.concat(columns.stream(), Stream.of(Column.text("played"))).toList());
              return cells -> {
                Object[] more = Arrays.copyOf(cells, cells.length + 1);
                more[cells.length] = played.of((String) cells[0]);
                sink.row(more);
              };
            });
  }
}
