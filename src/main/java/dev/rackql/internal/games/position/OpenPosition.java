package dev.rackql.internal.games.position;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import java.util.List;
import java.util.stream.Stream;

/** A position together with its lexicon, so that it needs no database. Any thread may use it. */
public record OpenPosition(Position position, Analyst analyst) {
  public static OpenPosition read(String text, Finder usual) {
    GivenPosition given = GivenPosition.of(text);
    Finder finder = given.lexicon(usual);
    return of(given.read(finder), finder);
  }

  public static OpenPosition of(Position position, Finder finder) {
    return new OpenPosition(
        position, Engine.of(finder.table()).analyst(position.board().equipment()));
  }

  public OpenPosition withRack(String rack) {
    return new OpenPosition(
        position.withRack(Rack.parse(position.tileSet(), rack)).checked(), analyst);
  }

  /** Lists every legal play, in the rows that {@code moves} gives. */
  public Rows plays() {
    return MovesRequest.every(position.board(), analyst.plays(position));
  }

  /**
   * Reads a typed move, and checks it. If the rack is not known, any unplayed tiles may be used.
   */
  public Move legal(String typed) {
    return legal(MoveText.parse(position.board(), position.rack(), typed));
  }

  /** Finds a move by its square and word in a row, where a digraph has no brackets. */
  public Move legal(String square, String word) {
    Board board = position.board();
    return (position.rack().isEmpty()
            ? Stream.<Candidate>empty()
            : analyst.plays(position).stream())
        .map(Candidate::move)
        .filter(
            move ->
                MoveText.square(board, move).equals(square)
                    && MoveText.word(board, move).equals(word))
        .findFirst()
        .orElseGet(() -> legal(square + " " + word));
  }

  private Move legal(Move move) {
    new Game(holding(move).checked(), analyst.lexicon(), 0).check(move);
    return move;
  }

  private Position holding(Move move) {
    return position.isRackWhole() && !position.rack().isEmpty()
        ? position
        : position.withRack(position.rack().union(move.tiles()));
  }

  /** Returns the row that the move would have in {@link #plays}. */
  public Rows row(Move move) {
    Position held = holding(move);
    var checks = new CrossChecks(position.board(), analyst.lexicon());
    int equity = new Evaluator(checks, analyst.leaves()).equity(held, move);
    return MovesRequest.every(
        position.board(), List.of(new Candidate(move, held.rack().minus(move.tiles()), equity)));
  }

  /** Returns the position for the other player, with the kept tiles known and none drawn. */
  public OpenPosition after(Move move) {
    Board board = position.board().copy();
    board.place(move.play());
    return new OpenPosition(
        new Position(
                board,
                position.opponentRack(),
                position.rack().minus(move.tiles()),
                position.opponentScore(),
                position.score() + move.score(),
                board.rules().isScoreless(move.score(), move.isExchange())
                    ? position.scorelessTurns() + 1
                    : 0)
            .withLastTurns(position.isInLastTurns() ? Math.max(0, position.turnsLeft() - 1) : null),
        analyst);
  }
}
