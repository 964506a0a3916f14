package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out what both players held through a game. The plays show how many tiles each had. A record
 * may show only some of those tiles, or reveal them by what happens later.
 */
final class Hands {
  private final Hand[] current = new Hand[2];

  /** Each of these tries to deduce more of one hand from another. */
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

    /** Notes that the hand has at least these tiles, unless that is impossible. */
    void show(Rack tiles) {
      Rack more = known.union(tiles);
      if (more.size() > known.size() && more.size() <= size && unplayed.contains(more)) {
        known = more;
        learnt = true;
      }
    }

    /** Fills out a recorded rack with what was deduced. If they disagree, the record wins. */
    Rack completing(Rack recorded) {
      return known.contains(recorded) ? known : recorded;
    }
  }

  /** Starts from a position whose player has seat 0. */
  Hands(Position start) {
    Rack unplayed = start.unseen().plus(start.rack());
    int second = Math.min(TileSet.RACK_SIZE, start.unseen().size());
    int first = Math.min(TileSet.RACK_SIZE, unplayed.size() - second);
    current[0] = new Hand(first, unplayed);
    current[1] = new Hand(second, unplayed);
    bag = unplayed.size() - first - second;
    noteEmptyBag(unplayed);
  }

  boolean isBagEmpty() {
    return bag == 0;
  }

  Hand of(int seat) {
    return current[seat];
  }

  /** Notes a play that was not challenged off. */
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

  /** The tiles are null if they are not known, in which case any of them may be gone. */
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

  /** Once the bag is empty, each player has the unplayed tiles that the other lacks. */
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
