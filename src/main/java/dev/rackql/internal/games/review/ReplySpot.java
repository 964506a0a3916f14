package dev.rackql.internal.games.review;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Replies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The row or column in which the opponent scored most after a move, beyond what the same racks
 * scored there after the best one.
 *
 * @param isOpened whether most of the replies there build on the move's own tiles
 * @param percent how many of all the replies were made there
 * @param reply the one that the simulation met most often there, with its score
 * @param mean the average score of all the replies to the move, and {@code meanAfterBest} of those
 *     to the best one
 */
record ReplySpot(
    String place, boolean isOpened, long percent, String reply, long mean, long meanAfterBest) {
  private static final Map<Character, String> PREMIUMS =
      Map.of(
          'd',
          "double letter",
          't',
          "triple letter",
          'q',
          "quadruple letter",
          'D',
          "double word",
          'T',
          "triple word",
          'Q',
          "quadruple word");

  /** The premiums, from the one that matters least. */
  private static final String BY_WORTH = "dtDqTQ";

  /** Replies that average no more than this above the others may do so by luck. */
  private static final int LUCK = 1;

  private record Place(String name, List<Move> replies) {}

  /** It is empty if no row or column was better for the opponent. */
  static Optional<ReplySpot> find(Board before, Move played, Replies replies) {
    Layout layout = before.layout();
    Map<String, Integer> excess = new TreeMap<>();
    plays(replies.toPlayed())
        .forEach(each -> excess.merge(lane(layout, each), each.score(), Integer::sum));
    plays(replies.toRival())
        .forEach(each -> excess.merge(lane(layout, each), -each.score(), Integer::sum));
    return excess.entrySet().stream()
        .filter(lane -> lane.getValue() > 0)
        .max(Map.Entry.comparingByValue())
        .map(lane -> in(lane.getKey(), before, played, replies));
  }

  private static Stream<Move> plays(List<Move> replies) {
    return replies.stream().filter(Move::isPlay);
  }

  private static String lane(Layout layout, Move play) {
    Square start = layout.square(Plays.start(play.play()));
    return start.across() ? "row " + (start.row() + 1) : "column " + (char) ('A' + start.column());
  }

  private static ReplySpot in(String lane, Board before, Move played, Replies replies) {
    Board after = before.copy();
    after.place(played.play());
    List<Board.Placed> laid = after.placedSince(before);
    Place place =
        place(
            lane,
            plays(replies.toPlayed())
                .filter(each -> lane(after.layout(), each).equals(lane))
                .toList(),
            after);
    List<Move> there = place.replies;
    long building = there.stream().filter(each -> touch(after.placedBy(each.play()), laid)).count();
    Move commonest =
        Collections.max(
            there,
            Comparator.comparingInt((Move each) -> Collections.frequency(there, each))
                .thenComparingInt(Move::score));
    return new ReplySpot(
        place.name,
        2 * building > there.size(),
        Math.round(100.0 * there.size() / replies.toPlayed().size()),
        MoveText.of(after, commonest) + " for " + commonest.score(),
        mean(replies.toPlayed()),
        mean(replies.toRival()));
  }

  private static boolean touch(List<Board.Placed> some, List<Board.Placed> others) {
    return some.stream()
        .anyMatch(
            one ->
                others.stream()
                    .anyMatch(
                        other ->
                            Math.abs(one.row() - other.row())
                                    + Math.abs(one.column() - other.column())
                                == 1));
  }

  /** Names what most of the replies had in common: a bingo, or else their best premium square. */
  private static Place place(String lane, List<Move> replies, Board board) {
    List<Move> bingos = replies.stream().filter(Move::isBingo).toList();
    if (2 * bingos.size() > replies.size()) {
      return new Place("a place for bingos in " + lane, bingos);
    }
    Layout layout = board.layout();
    Map<Square, List<Move>> covering = new LinkedHashMap<>();
    for (Move each : replies) {
      for (Board.Placed at : board.placedBy(each.play())) {
        covering
            .computeIfAbsent(new Square(at.row(), at.column(), true), square -> new ArrayList<>())
            .add(each);
      }
    }
    Function<Square, Character> premium = square -> layout.premium(square.row(), square.column());
    return covering.entrySet().stream()
        .filter(at -> PREMIUMS.containsKey(premium.apply(at.getKey())))
        .filter(at -> 2 * at.getValue().size() >= replies.size())
        .max(Comparator.comparingInt(at -> BY_WORTH.indexOf(premium.apply(at.getKey()))))
        .map(
            at ->
                new Place(
                    "the %s square at %s"
                        .formatted(PREMIUMS.get(premium.apply(at.getKey())), at.getKey().place()),
                    at.getValue()))
        .orElse(new Place("a place in " + lane, replies));
  }

  private static long mean(List<Move> replies) {
    return Math.round(replies.stream().mapToInt(Move::score).average().orElse(0));
  }

  boolean explainsALoss() {
    return mean > meanAfterBest + LUCK;
  }

  String sentence(String played, String best) {
    return "%s %s, where %s%% of the simulated replies go, most often %s, and the replies average %s, against %s after %s."
        .formatted(
            played,
            isOpened ? "opens " + place : "leaves " + place + " open",
            percent,
            reply,
            mean,
            meanAfterBest,
            best);
  }
}
