package dev.rackql.internal.engine.model;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The end of a game after too many scoreless turns, when each player loses the value of their own
 * rack. Who wins then depends on tiles that the mover has not seen.
 */
public final class ScorelessEnding {
  private ScorelessEnding() {}

  /** Whether a move that scores nothing would end the game. */
  public static boolean isAtHand(Position position) {
    return position.scorelessTurns() + 1 >= position.board().rules().scorelessTurns();
  }

  /** The pass, and for each number of tiles the exchange that gets rid of the most points. */
  public static List<Move> moves(Position position) {
    TileSet tiles = position.tileSet();
    List<Integer> costliest = new ArrayList<>();
    for (byte tile : position.rack().sorted()) {
      costliest.add((int) tile);
    }
    costliest.sort(Comparator.comparingInt(tile -> -tiles.value(tile)));
    List<Move> moves = new ArrayList<>(List.of(Move.pass(tiles)));
    int most =
        Math.min(costliest.size(), position.board().rules().mostExchanged(position.bagSize()));
    int[] counts = new int[tiles.blank() + 1];
    for (int tile : costliest.subList(0, most)) {
      counts[tile]++;
      moves.add(Move.exchange(Rack.ofCounts(tiles, counts)));
    }
    return moves;
  }

  /**
   * The exact odds, if every way that the unseen tiles may lie is as likely as the next.
   *
   * @param lead the mover's lead, less the tiles that they keep
   * @param theirs as much of the opponent's rack as is known
   * @param given how many tiles the mover puts down or back, and so draws if the bag has them
   */
  public static Prospect prospect(int lead, Rack unseen, Rack theirs, int given) {
    int held = Math.min(TileSet.RACK_SIZE, unseen.size());
    int drawn = Math.min(given, unseen.size() - held);
    Map<Share, Double> shares =
        Map.of(new Share(held - theirs.size(), drawn, lead + theirs.score()), 1.0);
    Map<Integer, Integer> byValue = new TreeMap<>();
    for (byte tile : unseen.minus(theirs).sorted()) {
      byValue.merge(unseen.tileSet().value(tile), 1, Integer::sum);
    }
    for (var alike : byValue.entrySet()) {
      shares = dealt(shares, alike.getKey(), alike.getValue());
    }
    Prospect sum = Prospect.NOTHING;
    double ways = 0;
    for (var each : shares.entrySet()) {
      if (each.getKey().toOpponent == 0 && each.getKey().toMover == 0) {
        sum = sum.plus(Prospect.ended(each.getKey().lead), each.getValue());
        ways += each.getValue();
      }
    }
    return new Prospect(sum.spread() / ways, sum.win() / ways);
  }

  /** How many tiles are still to go to each player, and the mover's lead by those that have. */
  private record Share(int toOpponent, int toMover, int lead) {}

  /** Deals {@code count} tiles of one value among the players and the bag, counting the ways. */
  private static Map<Share, Double> dealt(Map<Share, Double> before, int value, int count) {
    Map<Share, Double> after = new LinkedHashMap<>();
    before.forEach(
        (share, ways) -> {
          for (int theirs = 0; theirs <= Math.min(count, share.toOpponent); theirs++) {
            for (int own = 0; own <= Math.min(count - theirs, share.toMover); own++) {
              after.merge(
                  new Share(
                      share.toOpponent - theirs,
                      share.toMover - own,
                      share.lead + value * (theirs - own)),
                  ways * choose(count, theirs) * choose(count - theirs, own),
                  Double::sum);
            }
          }
        });
    return after;
  }

  private static double choose(int n, int k) {
    return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
  }
}
