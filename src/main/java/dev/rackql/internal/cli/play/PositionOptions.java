package dev.rackql.internal.cli.play;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.cli.core.EachLine;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.BoardPicture;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.OpponentTiles.Likely;
import dev.rackql.internal.games.position.PositionRequest;
import dev.rackql.internal.games.position.PositionRequest.Ranking;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.input.WorkingFolder;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which position a command works on. */
final class PositionOptions {
  @Parameters(
      paramLabel = "POSITION",
      arity = "0..*",
      description =
          "A stored game's id, a CGP line, or a file with one, a GCG game, a list of plays or a"
              + " grid. A - reads a CGP line a position from standard input. With none, an empty"
              + " board.")
  List<String> position = new ArrayList<>();

  @Mixin TurnOptions turn = new TurnOptions();

  @Option(names = "--show", description = "Draw the board with the top move, and the unseen tiles.")
  boolean show;

  private boolean isList() {
    return position.equals(List.of("-"));
  }

  GivenPosition given(Session session) {
    String typed = String.join(" ", position);
    if (typed.matches("\\d{1,9}") && !WorkingFolder.has(typed)) {
      return session
          .scope()
          .read(finder -> StoredGame.position(Integer.parseInt(typed), turn.of(null), finder));
    }
    String text = position.isEmpty() || isList() ? null : Positions.textOf(typed);
    return turn.of(text);
  }

  /** Prints the answer for the position, or for each of standard input's. */
  void answer(Session session, OutputOptions output, PositionRequest request) {
    if (isList()) {
      answerEach(session, output, request);
      return;
    }
    Function<Finder, Rows> drawn =
        finder -> {
          Ranking ranking = request.answer(finder);
          if (show) {
            draw(
                session.streams,
                output,
                ranking,
                request.likelyTiles(request.position().lexicon(finder), ranking.position()));
          }
          return ranking;
        };
    output.print(session.scope().rows(drawn), session.streams);
  }

  private void answerEach(Session session, OutputOptions output, PositionRequest request) {
    if (show) {
      throw new BadInputException("--show takes one position, not a list of them.");
    }
    List<String> columns = new ArrayList<>(output.shape().columns());
    if (!columns.isEmpty() && !columns.contains("position")) {
      columns.add(0, "position");
    }
    Rows rows =
        new EachLine(session)
            .answer(Column.integer("position"), request.header(), request::answerEach);
    output.write(columns.isEmpty() ? rows : rows.select(columns), session.streams);
  }

  /** The picture goes to standard error if standard output has rows for a program to read. */
  private static void draw(
      Streams streams, OutputOptions output, Ranking ranking, List<Likely> likely) {
    Position position = ranking.position();
    if (output.toFile() || output.format() == Format.TABLE) {
      streams.print(BoardPicture.of(position, ranking.topPlay(), likely, streams.colour()));
    } else {
      streams.err().print(BoardPicture.of(position, ranking.topPlay(), likely, false));
    }
  }
}
