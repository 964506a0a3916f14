package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.model.ScorelessEnding;
import dev.rackql.internal.tiles.Rack;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks the moves that are worth a simulation or a search. */
final class Contenders {
  private static final int USUAL = 10;
  private static final int SETUPS = 2;
  private static final int SETUP_TILES = 2;

  /** For each move wanted, the model looks at this many of the best by equity. */
  private static final int LOOKED_AT = 4;

  private Contenders() {}

  /**
   * The model's best moves, best first. The best exchange and the best short plays are always
   * included, as their worth lies in the next turn, which equity judges poorly. So is every way of
   * ending the game, which equity does not see at all.
   *
   * @param moves best by equity first, and last the pass
   */
  static List<Move> of(SearchRoot root, List<Candidate> moves, int wanted) {
    List<Move> all = withoutPass(moves);
    Comparator<Move> bestFirst = Comparator.comparingDouble(move -> -root.prior(move).utility());
    return Stream.of(
            best(all, move -> true, Math.max(USUAL, wanted), bestFirst),
            best(all, Move::isExchange, 1, bestFirst),
            best(all, Contenders::isSetup, SETUPS, bestFirst),
            endings(root.position, moves))
        .flatMap(List::stream)
        .distinct()
        .sorted(bestFirst)
        .toList();
  }

  /** Each move that ends the game. Of the plays that keep the same tiles, only the best counts. */
  static List<Move> endings(Position position, List<Candidate> moves) {
    boolean isLastChance = ScorelessEnding.isAtHand(position);
    Map<Rack, Move> plays = new LinkedHashMap<>();
    for (Candidate each : moves) {
      boolean goesOut = position.bagSize() == 0 && each.leave().isEmpty();
      if (each.move().isPlay() && (goesOut || (isLastChance && each.move().score() == 0))) {
        plays.putIfAbsent(each.leave(), each.move());
      }
    }
    return Stream.concat(
            plays.values().stream(),
            isLastChance ? ScorelessEnding.moves(position).stream() : Stream.empty())
        .toList();
  }

  /** A pass stays only if there is nothing else. */
  static List<Move> withoutPass(List<Candidate> moves) {
    return moves.stream().limit(Math.max(1, moves.size() - 1)).map(Candidate::move).toList();
  }

  private static boolean isSetup(Move move) {
    return move.isPlay() && move.tiles().size() <= SETUP_TILES;
  }

  private static List<Move> best(
      List<Move> moves, Predicate<Move> kind, int count, Comparator<Move> bestFirst) {
    return moves.stream()
        .filter(kind)
        .limit((long) LOOKED_AT * count)
        .sorted(bestFirst)
        .limit(count)
        .toList();
  }
}
