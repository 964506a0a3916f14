package dev.rackql.internal.engine.model;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Aftermath;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a move without search: of the best few by equity, the one to which the model gives the
 * best chance of winning. For one thread, and for boards of one layout and lexicon.
 */
public final class Positional {
  /** How many moves it weighs, and how many points of equity the board may make up for. */
  public record Breadth(int moves, int points) {}

  public static final Breadth USUAL = new Breadth(10, 10);

  /** Near the end, equity is a poor guide. */
  static final Breadth LATE = new Breadth(16, 22);

  private static final int LATE_BAG = 14;

  private final Evaluator evaluator;
  private final Knowledge knowledge;
  private final CrossChecks scratch;
  private @Nullable Forecaster forecaster;

  public Positional(CrossChecks like, Knowledge knowledge) {
    this.evaluator = new Evaluator(like, knowledge.leaves());
    this.knowledge = knowledge;
    this.scratch = new CrossChecks(like);
  }

  public Evaluator evaluator() {
    return evaluator;
  }

  /** It is made on first use, as an endgame search does not need it. */
  public Forecaster forecaster() {
    if (forecaster == null) {
      Board board = scratch.board();
      forecaster =
          new Forecaster(knowledge.model(), knowledge.features(board.layout(), board.tileSet()));
    }
    return forecaster;
  }

  public static Breadth breadth(Position position) {
    return position.bagSize() > LATE_BAG ? USUAL : LATE;
  }

  /** The moves that it chooses among: the best by equity, and last a pass that ends the game. */
  public List<Move> shortlist(CrossChecks checks, Position position, Breadth breadth) {
    boolean isTrained = knowledge.model().isTrained();
    List<Move> moves = new ArrayList<>();
    evaluator
        .leading(checks, position, isTrained ? breadth.moves() : 1, breadth.points())
        .forEach(each -> moves.add(each.move()));
    Move pass = Move.pass(position.tileSet());
    if (isTrained && ScorelessEnding.isAtHand(position) && !moves.contains(pass)) {
      moves.add(pass);
    }
    return moves;
  }

  public Move choose(CrossChecks checks, Position position) {
    return choose(checks, position, breadth(position));
  }

  public Move choose(CrossChecks checks, Position position, Breadth breadth) {
    List<Move> moves = shortlist(checks, position, breadth);
    Move best = moves.get(0);
    double highest = Double.NEGATIVE_INFINITY;
    Rack unseen = position.unseen();
    Rack shown = shown(position);
    for (int i = 0; moves.size() > 1 && i < moves.size(); i++) {
      double utility = prospect(checks, position, unseen, shown, moves.get(i)).utility();
      if (utility > highest) {
        highest = utility;
        best = moves.get(i);
      }
    }
    return best;
  }

  /** The prospect after any move from the rack, legal or not. */
  public Prospect prospect(CrossChecks checks, Position position, Move move) {
    return prospect(checks, position, position.unseen(), shown(position), move);
  }

  /** The prospect if the opponent has kept nothing but the tiles that are known. */
  public Prospect againstAnyRack(CrossChecks checks, Position position, Move move) {
    return prospect(checks, position, position.unseen(), position.opponentTiles(), move);
  }

  private static @Nullable Rack shown(Position position) {
    Rack known = position.opponentTiles();
    return known.isEmpty() ? null : known;
  }

  private Prospect prospect(
      CrossChecks checks, Position position, Rack unseen, @Nullable Rack theirLeave, Move move) {
    Rack leave = position.rack().minus(move.tiles());
    int lead = position.spread() + move.score();
    EndRule end = position.board().rules().end();
    boolean isLastScoreless =
        position.board().rules().isScoreless(move.score(), move.isExchange())
            && ScorelessEnding.isAtHand(position);
    if (!end.countsRacks() && (isLastScoreless || position.turnsLeft() == 1)) {
      return Prospect.ended(lead);
    }
    if (end.countsRacks() && leave.isEmpty() && unseen.size() <= TileSet.RACK_SIZE) {
      return Prospect.ended(lead + end.swing(unseen.score()));
    }
    if (isLastScoreless) {
      return ScorelessEnding.prospect(
          lead - leave.score(),
          unseen,
          requireNonNullElse(theirLeave, Rack.of(leave.tileSet())),
          move.tiles().size());
    }
    scratch.copyFrom(checks);
    scratch.place(move.play());
    return forecaster()
        .prospect(
            new Aftermath(
                scratch, leave, theirLeave, move.isPlay() ? unseen : unseen.plus(move.tiles())),
            lead);
  }
}
