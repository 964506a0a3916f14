package dev.rackql.internal.games.position;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A request that ranks the moves of a position. */
public interface PositionRequest extends Request.Reading {
  /** A position's rows, and the play that comes first in them. */
  record Ranking(Position position, long topPlay, Rows rows) implements Rows {
    @Override
    public void writeTo(RowSink sink) {
      rows.writeTo(sink);
    }
  }

  GivenPosition position();

  List<Column> header();

  /** Prepares whatever does not depend on the position, and returns a function for the rest. */
  Function<Position, Ranking> ranker(Finder finder);

  /** Returns the tiles that the answer assumes the opponent is likely to hold. */
  default List<OpponentTiles.Likely> likelyTiles(Finder finder, Position position) {
    return List.of();
  }

  @Override
  default Ranking answer(Finder usual) {
    Finder finder = position().lexicon(usual);
    return ranker(finder).apply(position().read(finder));
  }

  /** Returns a function that answers this request for the text of any other position. */
  default Function<String, Ranking> answerEach(Finder usual) {
    Map<String, Function<String, Ranking>> byLexicon = new HashMap<>();
    byLexicon.put(usual.name(), answerEachWith(usual));
    return text -> {
      Finder finder = usual.orNamed(Positions.lexiconNamedIn(text));
      return byLexicon.computeIfAbsent(finder.name(), name -> answerEachWith(finder)).apply(text);
    };
  }

  private Function<String, Ranking> answerEachWith(Finder finder) {
    var positions = new Positions(finder, position().spec());
    return ranker(finder)
        .compose(text -> positions.read(text, position().rack(), position().turn()));
  }
}
