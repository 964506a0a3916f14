package dev.rackql.internal.engine.search;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.inference.Inference;
import dev.rackql.internal.engine.inference.Suspicion;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.model.ScorelessEnding;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the best moves, by the method that suits the stage of the game. Any thread may use it. */
public record Analyst(Knowledge knowledge) {
  public Dawg lexicon() {
    return knowledge.lexicon();
  }

  public Leaves leaves() {
    return knowledge.leaves();
  }

  /** Every play with its equity, in no order. */
  public List<Candidate> plays(Position position) {
    checkRack(position);
    var checks = new CrossChecks(position.board(), lexicon());
    return new Evaluator(checks, leaves()).plays(checks, position);
  }

  private static void checkRack(Position position) {
    if (position.rack().isEmpty()) {
      throw BadInputException.of(
          "The position has no rack for the player to move.[ Give one with {rack}.]");
    }
  }

  /** The best moves, best first. With {@code wanted} at 1 it stops as soon as the best is clear. */
  public List<Assessment> analyze(
      Position position, int wanted, SearchBudget budget, Progress progress) {
    checkRack(position);
    if (position.isOver()) {
      throw BadInputException.of(
          "The game is over: %s.",
          position.isInLastTurns()
              ? "both have had their last turn"
              : "the opponent has no tiles left");
    }
    if (!position.isRackWhole()) {
      throw BadInputException.of(
          "The rack has %s tiles, and the player holds %s. Analysis needs the whole rack.[ Give it"
              + " with {rack}.]",
          position.rack().size(), position.rackSize());
    }
    var root = root(position, budget, progress);
    try {
      return rank(root, wanted).stream().limit(wanted).toList();
    } finally {
      progress.finish();
    }
  }

  /**
   * Where the game is heading for the player to move, if they make the best move. It may be over.
   */
  public Prospect prospect(Position position, SearchBudget budget) {
    HouseRules rules = position.board().rules();
    int kept = position.rack().score();
    if (position.isOver()) {
      return Prospect.ended(position.spread() - rules.end().swing(kept));
    }
    if (position.scorelessTurns() >= rules.scorelessTurns()) {
      return rules.end().countsRacks()
          ? ScorelessEnding.prospect(
              position.spread() - kept, position.unseen(), position.opponentTiles(), 0)
          : Prospect.ended(position.spread());
    }
    Assessment best = analyze(position, 1, budget, Caller.SILENT).get(0);
    return new Prospect(position.spread() + best.value(), best.win());
  }

  /** Builds the table of alphagrams before the time starts. Only an endgame does without it. */
  private SearchRoot root(Position position, SearchBudget budget, Progress progress) {
    if (position.bagSize() > 0) {
      lexicon().alphagrams();
    }
    return new SearchRoot(position, knowledge, new Deadline(budget, progress));
  }

  private static List<Assessment> rank(SearchRoot root, int wanted) {
    Position position = root.position;
    List<Candidate> moves = root.moves();
    if (!root.budget().searches()) {
      return judged(root, moves, wanted);
    }
    if (position.bagSize() == 0) {
      return new EndgameAnalysis(root).rank(moves, wanted);
    }
    List<Move> contenders = Contenders.of(root, moves, wanted);
    return position.bagSize() <= PreEndgame.LARGEST_BAG
        ? new PreEndgame(root).run(contenders, wanted == 1)
        : new Simulation(root).run(contenders, wanted == 1);
  }

  /** The chance that the opponent holds each unseen tile. It is empty if nothing was revealed. */
  public List<Suspicion> suspicions(Position position) {
    List<Rack> inferred =
        new Inference(position, new CrossChecks(position.board(), lexicon()), leaves())
            .leaves(Inference.PLENTY, 0, () -> false);
    List<Rack> kept = inferred.isEmpty() ? List.of(position.opponentTiles()) : inferred;
    List<Suspicion> all = Suspicion.of(position.unseen(), kept);
    return all.stream().anyMatch(Suspicion::isNews) ? all : List.of();
  }

  /** Ranks without search. The model's shortlist comes first, with moves that end the game. */
  private static List<Assessment> judged(SearchRoot root, List<Candidate> moves, int wanted) {
    Position position = root.position;
    Set<Move> shortlist =
        new LinkedHashSet<>(
            root.positional.shortlist(root.checks, position, Positional.breadth(position)));
    shortlist.addAll(Contenders.endings(position, moves));
    List<Assessment> others =
        Contenders.withoutPass(moves).stream()
            .filter(move -> !shortlist.contains(move))
            .limit(wanted)
            .map(root::judge)
            .toList();
    List<Assessment> all =
        new ArrayList<>(Assessment.ranked(shortlist.stream().map(root::judge).toList()));
    all.addAll(root.knowledge.model().isTrained() ? Assessment.ranked(others) : others);
    return Assessment.inOrder(all);
  }

  /** Compares a move, legal or not, with the best other one. The whole rack must be known. */
  public Comparison compare(Position position, Move played, SearchBudget budget) {
    var root = root(position, budget, Caller.SILENT);

    List<Candidate> moves = root.moves();
    if (!budget.searches()) {
      return Comparison.searched(root.judge(played), judged(root, moves, 1).get(0));
    }
    if (position.bagSize() == 0) {
      return new EndgameAnalysis(root).compare(moves, played);
    }
    List<Move> others =
        Contenders.of(root, moves, 1).stream().filter(move -> !move.equals(played)).toList();
    return compare(root, others.isEmpty() ? List.of(played) : others, played);
  }

  /** Compares a move with one other. */
  public Comparison compare(Position position, Move played, Move rival, SearchBudget budget) {
    var root = root(position, budget, Caller.SILENT);
    if (position.bagSize() > 0) {
      return compare(root, List.of(rival), played);
    }
    var only = new Candidate(rival, position.rack().minus(rival.tiles()), 0);
    return new EndgameAnalysis(root).compare(List.of(only), played);
  }

  private static Comparison compare(SearchRoot root, List<Move> rivals, Move played) {
    return root.position.bagSize() <= PreEndgame.LARGEST_BAG
        ? new PreEndgame(root).compare(rivals, played)
        : new Simulation(root).compare(rivals, played);
  }

  /**
   * Compares each of the leading moves with the best one, which comes first. An endgame that is not
   * proven gives no moves.
   *
   * @param also moves to compare, whether or not they are among the leading ones
   */
  public List<Comparison> compareAll(Position position, List<Move> also, SearchBudget budget) {
    var root = root(position, budget, Caller.SILENT);
    if (position.bagSize() == 0) {
      return new EndgameAnalysis(root).compareAll(root.moves());
    }
    List<Move> moves =
        Stream.concat(Contenders.of(root, root.moves(), 1).stream(), also.stream())
            .distinct()
            .toList();
    if (position.bagSize() > PreEndgame.LARGEST_BAG) {
      return new Simulation(root).compareAll(moves);
    }
    List<Assessment> ranked = new PreEndgame(root).finalists(moves, also, ranking -> true);
    return ranked.stream().map(each -> Comparison.searched(each, ranked.get(0))).toList();
  }
}
