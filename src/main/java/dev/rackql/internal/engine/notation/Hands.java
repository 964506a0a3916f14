package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What both players held through a game. The plays tell how many tiles that was at any time. Which
 * they were, a record may tell only in part, or by what comes later.
 */
final class Hands {
  private final Hand[] current = new Hand[2];

  /** Each makes more known of one hand from another, if it can. */
  private final List<Runnable> inferences = new ArrayList<>();

  private int bag;
  private boolean learnt;

  /** A rack, from one draw to the next. */
  final class Hand {
    private final int size;
    private final Rack unplayed;
    private Rack known;

    private Hand(int size, Rack unplayed) {
      this.size = size;
      this.unplayed = unplayed;
      this.known = Rack.of(unplayed.tileSet());
    }

    int size() {
      return size;
    }

    /** It has at least these tiles, unless that cannot be. */
    void show(Rack tiles) {
      Rack more = known.union(tiles);
      if (more.size() > known.size() && more.size() <= size && unplayed.contains(more)) {
        known = more;
        learnt = true;
      }
    }

    /** What a line of the record says stands, where the rest of it does not agree. */
    Rack completing(Rack recorded) {
      return known.contains(recorded) ? known : recorded;
    }
  }

  /** From a position whose player has seat 0. */
  Hands(Position start) {
    Rack unplayed = start.unseen().plus(start.rack());
    int second = Math.min(TileSet.RACK_SIZE, start.unseen().size());
    int first = Math.min(TileSet.RACK_SIZE, unplayed.size() - second);
    current[0] = new Hand(first, unplayed);
    current[1] = new Hand(second, unplayed);
    bag = unplayed.size() - first - second;
    noteEmptyBag(unplayed);
  }

  Hand of(int seat) {
    return current[seat];
  }

  /** A play that stays on the board. */
  void play(int seat, Rack tiles) {
    Hand before = current[seat];
    Rack unplayed = current[1 - seat].unplayed.shared(before.unplayed).minus(tiles);
    int drawn = Math.min(tiles.size(), bag);
    bag -= drawn;
    Hand after =
        draw(seat, tiles, new Hand(Math.max(0, before.size - tiles.size()) + drawn, unplayed));
    if (drawn == 0) {
      inferences.add(() -> before.show(after.known.plus(tiles)));
    }
    noteEmptyBag(unplayed);
  }

  /** Null for tiles that are not known, of which any may be gone. */
  void exchange(int seat, @Nullable Rack tiles) {
    Hand before = current[seat];
    draw(seat, requireNonNullElse(tiles, before.unplayed), new Hand(before.size, before.unplayed));
  }

  private Hand draw(int seat, Rack given, Hand after) {
    Hand before = current[seat];
    inferences.add(() -> after.show(before.known.minus(given)));
    current[seat] = after;
    return after;
  }

  /** Then each player has what the other lacks. */
  private void noteEmptyBag(Rack unplayed) {
    for (int seat = 0; bag == 0 && seat < 2; seat++) {
      Hand own = current[seat];
      Hand other = current[1 - seat];
      inferences.add(
          () -> {
            if (other.known.size() == other.size) {
              own.show(unplayed.minus(other.known));
            }
          });
    }
  }

  void deduce() {
    do {
      learnt = false;
      inferences.forEach(Runnable::run);
    } while (learnt);
  }
}
