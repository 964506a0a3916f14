package dev.rackql.internal.games.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.tiles.Rack;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position, and what a search has confirmed about its moves.
 *
 * @param question the key of its card: the rack, and a digest of the position
 * @param moves the best move, those that are as good, and then the worse ones. The first of those
 *     is the mistake that the puzzle came from, or else the next best move. The list is empty if no
 *     answer could be confirmed.
 * @param source the turn that it came from; null for one from self-play, or if that game is gone
 */
public record Puzzle(
    String question, Position position, List<Judged> moves, @Nullable Source source) {

  /** A move, and how many points it gives up. It is right if that is within the search's noise. */
  public record Judged(Move move, BigDecimal loss, boolean isRight) {}

  public record Source(int game, int turn) {}

  /** A card shows nothing of the opponent's rack, so its answer must not depend on that. */
  static Position asShown(Position position) {
    return new Position(
            position.board().copy(),
            position.rack(),
            Rack.of(position.tileSet()),
            position.score(),
            position.opponentScore(),
            position.scorelessTurns())
        .withLastTurns(position.lastTurns());
  }

  /** The same position has the same question in every database, so that a merge can join them. */
  static String questionOf(Position shown) {
    return shown.rack()
        + "-"
        + digest(Cgp.write(shown) + EquipmentText.write(shown.board().equipment()));
  }

  static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
  }

  public boolean hasAnswer() {
    return !moves.isEmpty();
  }

  public Move best() {
    return moves.get(0).move();
  }

  /** The best play's main word, as the word table spells it. It is null for any other move. */
  public @Nullable String word() {
    return best().isPlay() ? MoveText.mainWord(position.board(), best()) : null;
  }

  public Optional<Judged> find(Move move) {
    return moves.stream().filter(each -> each.move.equals(move)).findFirst();
  }

  Stream<Judged> wrongMoves() {
    return moves.stream().filter(not(Judged::isRight));
  }

  /** How many points the best move is ahead of the nearest wrong one. */
  BigDecimal margin() {
    return wrongMoves().map(Judged::loss).min(Comparator.naturalOrder()).orElseThrow();
  }

  /** Puts one of its moves before the others that are as right or as wrong. */
  Puzzle favouring(Move move) {
    Comparator<Judged> order =
        Comparator.comparing((Judged each) -> !each.isRight)
            .thenComparing(each -> !each.move.equals(move));
    return new Puzzle(question, position, moves.stream().sorted(order).toList(), source);
  }

  Puzzle from(@Nullable Source turn) {
    return new Puzzle(question, position, moves, turn);
  }

  Puzzle with(List<Judged> judged) {
    return new Puzzle(question, position, judged, source);
  }

  /** Each hint tells more of the best move than the one before. */
  public List<String> hints() {
    Move best = best();
    String tiles = best.tiles().toUpperCase();
    if (!best.isPlay()) {
      return List.of(
          "The best move scores nothing.",
          best.isExchange()
              ? "It exchanges " + Counts.of(best.tiles().size(), "tile") + "."
              : "It keeps every tile.",
          best.isExchange() ? "It puts back " + tiles + "." : "It is a pass.");
    }
    Square start = position.board().layout().square(Plays.start(best.play()));
    return List.of(
        "The best move scores " + best.score() + ".",
        "It runs %s, from %s.".formatted(start.across() ? "across" : "down", start),
        "It lays %s, and its word starts with %s."
            .formatted(
                tiles,
                position
                    .tileSet()
                    .capitals(
                        Arrays.copyOf(Board.letters(position.board().word(best.play())), 1))));
  }
}
