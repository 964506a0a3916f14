package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.games.Positions;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.Finder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which position a command works on. */
final class PositionOptions {
  @Parameters(
      paramLabel = "POSITION",
      arity = "0..*",
      description =
          "A CGP line, or a file with one, a GCG game or a grid. A - reads a CGP line a position"
              + " from standard input. With none, an empty board.")
  List<String> position = new ArrayList<>();

  @Option(
      names = "--rack",
      paramLabel = "R",
      order = 1,
      description = "The rack of the player to move.")
  @Nullable String rack;

  @Option(
      names = "--turn",
      paramLabel = "N",
      order = 2,
      description = "In a GCG game, the position before turn N; else its end.")
  @Nullable Integer turn;

  @Option(
      names = "--board",
      paramLabel = "B",
      order = 3,
      description = "standard, wwf, super or a file.")
  @Nullable String board;

  @Option(
      names = "--show",
      order = 4,
      description = "Draw the board with the top move, and the unseen tiles.")
  boolean show;

  /** A position's rows, and the play to mark on its board. */
  record Answer(Rows rows, long topPlay) {}

  /**
   * Prints the answer for the position, or for each of standard input's, and returns the exit code.
   */
  int answer(
      Session session,
      OutputOptions output,
      long limit,
      List<Column> columns,
      Function<Finder, Function<Position, Answer>> answerer) {

    var lines = new EachLine(session);
    Rows rows =
        session
            .scope()
            .rows(
                finder -> {
                  var positions = new Positions(finder, board);
                  Function<Position, Answer> answers = answerer.apply(finder);
                  if (position.equals(List.of("-"))) {
                    if (show) {
                      throw new BadInputException("--show takes one position, not a list of them.");
                    }
                    return lines.answer(
                        Column.integer("position"),
                        columns,
                        (number, line) ->
                            new EachLine.Answer(
                                number,
                                answers
                                    .apply(positions.read(line, rack, turn))
                                    .rows()
                                    .limit(limit)));
                  }
                  Position read =
                      positions.read(
                          position.isEmpty() ? null : Positions.textOf(String.join(" ", position)),
                          rack,
                          turn);
                  Answer answer = answers.apply(read);
                  if (show) {
                    draw(session.streams, output, read, answer.topPlay());
                  }
                  return answer.rows().limit(limit);
                });
    List<String> named = output.shape().columns();
    boolean labelled = position.equals(List.of("-")) && !named.contains("position");
    output.write(
        named.isEmpty()
            ? rows
            : rows.select(
                labelled ? Stream.concat(Stream.of("position"), named.stream()).toList() : named),
        session.streams);
    return lines.exitCode();
  }

  /** Beside rows that a program will read, the picture goes to standard error. */
  private static void draw(Streams streams, OutputOptions output, Position position, long play) {
    if (output.toFile() || output.format() == Format.TABLE) {
      streams.print(BoardPicture.of(position, play, streams.colour()));
    } else {
      streams.err().print(BoardPicture.of(position, play, false));
    }
  }
}
