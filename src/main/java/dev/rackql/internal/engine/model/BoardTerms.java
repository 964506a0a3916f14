package dev.rackql.internal.engine.model;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.movegen.CrossChecks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the model adds to the equity of one position's plays. For one thread. */
public final class BoardTerms {
  private final Position position;
  private final CrossChecks checks;
  private final Positional positional;
  private final Map<Move, Prospect> prospects = new HashMap<>();
  private final double usual;

  /**
   * The model's view of one play.
   *
   * @param points how much better the play does than its equity says, compared with the best few
   * @param win the chance of winning after it
   */
  public record Term(double points, double win) {}

  public BoardTerms(Position position, Knowledge knowledge, List<Candidate> plays) {
    this.position = position;
    this.checks = new CrossChecks(position.board(), knowledge.lexicon());
    this.positional = new Positional(checks, knowledge);
    // Most of the gap is the same for every play: it is the opponent's turn next.
    this.usual =
        plays.stream()
            .sorted(Comparator.comparingInt(play -> -play.equity()))
            .limit(Positional.USUAL.moves())
            .mapToDouble(play -> gap(play.move(), play.equity()))
            .average()
            .orElse(0);
  }

  public Term of(Move play, int equity) {
    return new Term(gap(play, equity) - usual, prospect(play).win());
  }

  private Prospect prospect(Move play) {
    return prospects.computeIfAbsent(play, key -> positional.prospect(checks, position, key));
  }

  private double gap(Move play, int equity) {
    return prospect(play).spread() - position.spread() - (double) equity / Leaves.POINT;
  }
}
