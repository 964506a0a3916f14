package dev.rackql.internal.games.puzzle;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Caller;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Bag;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds puzzles in games that the computer plays against itself, at most one in each game. A rare
 * word would hardly ever come up by itself, so each turn is also tried with racks that are dealt to
 * hold a wanted word. A seed gives the same puzzles on any number of threads.
 */
public final class SelfPlayPuzzles {
  /** The best play must lead by so many points, so that a longer search will hardly change it. */
  private static final BigDecimal MARGIN = BigDecimal.valueOf(5);

  /** Beyond this chance of winning, the game is decided and any sensible move will do. */
  private static final double DECIDED = 0.95;

  private static final int DEALT_RACKS = 6;
  private static final int LATEST_FIRST_TURN = 16;
  private static final int GAMES_AT_ONCE = 16;

  /** After so many games with no puzzle, each word may have one more. */
  private static final int PATIENCE = 160;

  /** After so many, it gives up. */
  private static final int MOST_BARREN_GAMES = 800;

  private final Analyst analyst;
  private final Dawg vocabulary;
  private final Equipment equipment;
  private final @Nullable List<String> words;
  private final long seed;

  /**
   * The games are played with the {@code vocabulary}. {@code words} are those that a best play may
   * make, or null for any.
   */
  public SelfPlayPuzzles(
      Analyst analyst,
      Dawg vocabulary,
      Equipment equipment,
      @Nullable List<String> words,
      long seed) {
    this.analyst = analyst;
    this.vocabulary = vocabulary;
    this.equipment = equipment;
    this.words = words;
    this.seed = seed;
  }

  /**
   * Gives the sink so many new puzzles, or fewer if they cannot be found. Every word gets its turn
   * before any has another.
   *
   * @param had the word of each puzzle that there is already, by its question
   */
  public void find(
      int count, Map<String, String> had, int threads, Caller caller, Consumer<Puzzle> sink) {
    Map<String, String> known = new HashMap<>(had);
    Map<String, Integer> uses = new HashMap<>();
    had.values().forEach(word -> uses.merge(word, 1, Integer::sum));
    var workers = new Workers<>(threads, () -> new Player(new PuzzleSearch(analyst, caller)));
    int made = 0;
    int barren = 0;
    int repeats = 0;
    for (int first = 0;
        made < count && barren < MOST_BARREN_GAMES && !caller.isStopped();
        first += GAMES_AT_ONCE) {
      caller.update("Making puzzles", made, count);
      int allowed = repeats;
      Predicate<String> isDue = word -> uses.getOrDefault(word, 0) <= allowed;
      var wanted = new Wanted(words == null ? null : words.stream().filter(isDue).toList());
      int from = first;
      for (Optional<Puzzle> found :
          workers.map(
              GAMES_AT_ONCE,
              Caller.SILENT,
              "",
              (player, game) -> player.puzzleIn(from + game, wanted))) {
        String word = found.map(Puzzle::word).orElse("");
        if (found.isEmpty() || made == count || (words != null && !isDue.test(word))) {
          barren++;
        } else if (known.putIfAbsent(found.get().question(), word) == null) {
          uses.merge(word, 1, Integer::sum);
          sink.accept(found.get());
          made++;
          barren = 0;
        }
      }
      if (wanted.isEmpty() || (barren >= PATIENCE && barren % PATIENCE < GAMES_AT_ONCE)) {
        repeats++;
        barren = wanted.isEmpty() ? 0 : barren;
      }
    }
  }

  /** The words that are looked for now. */
  private static final class Wanted {
    private final @Nullable List<String> list;
    private final Set<String> set;

    Wanted(@Nullable List<String> list) {
      this.list = list;
      this.set = new HashSet<>(requireNonNullElse(list, List.of()));
    }

    boolean isEmpty() {
      return list != null && list.isEmpty();
    }

    boolean isMadeBy(Move move, Board board) {
      return move.isPlay() && (list == null || set.contains(MoveText.mainWord(board, move)));
    }
  }

  /** Plays games on one thread. */
  private final class Player {
    private final PuzzleSearch search;
    private final Evaluator evaluator = new Evaluator(equipment, vocabulary, analyst.leaves());

    Player(PuzzleSearch search) {
      this.search = search;
    }

    Optional<Puzzle> puzzleIn(int number, Wanted wanted) {
      SplittableRandom random = Workers.random(seed, number);
      var game = new Game(equipment, vocabulary, random.nextLong());
      int firstTurn = random.nextInt(1, LATEST_FIRST_TURN);
      for (int turn = 0;
          !wanted.isEmpty() && !game.isOver() && game.bagSize() >= TileSet.RACK_SIZE;
          turn++) {
        Position dealt = Puzzle.asShown(game.liveView());
        for (int rack = 0;
            turn >= firstTurn && rack <= (wanted.list == null ? 0 : DEALT_RACKS);
            rack++) {
          Position position =
              wanted.list == null || rack == 0
                  ? dealt
                  : dealt.withRack(
                      rackFor(
                          wanted.list.get(random.nextInt(wanted.list.size())),
                          dealt.board(),
                          random));
          Optional<Puzzle> found =
              isPromising(game.checks(), position, wanted)
                  ? confirmed(position, wanted)
                  : Optional.empty();
          if (found.isPresent()) {
            return found;
          }
        }
        game.make(evaluator.best(game).move());
      }
      return Optional.empty();
    }

    /** Deals a rack with a word's tiles, but for a stretch that the board would have to supply. */
    private Rack rackFor(String word, Board board, SplittableRandom random) {
      TileSet tiles = equipment.tiles();
      byte[] letters = tiles.spellStored(word);
      int through = Math.max(0, letters.length - TileSet.RACK_SIZE);
      int at = random.nextInt(letters.length - through + 1);
      Rack needed =
          Rack.of(tiles, letters)
              .minus(Rack.of(tiles, Arrays.copyOfRange(letters, at, at + through)));
      Rack unplayed = tiles.bag().minus(board.played());
      int[] held = needed.shared(unplayed).counts();
      held[tiles.blank()] = Math.min(unplayed.blanks(), needed.minus(unplayed).size());
      Rack rack = Rack.ofCounts(tiles, held);
      return rack.plus(new Bag(unplayed.minus(rack), random).draw(TileSet.RACK_SIZE - rack.size()));
    }

    /** Equity is a thousand times as quick as a search, and turns most positions away. */
    private boolean isPromising(CrossChecks checks, Position position, Wanted wanted) {
      List<Candidate> leading = evaluator.leading(checks, position, 2, MARGIN.intValue());
      if (leading.size() > 1 || !wanted.isMadeBy(leading.get(0).move(), position.board())) {
        return false;
      }
      double win =
          new Positional(checks, analyst.knowledge())
              .prospect(checks, position, leading.get(0).move())
              .win();
      return Math.max(win, 1 - win) < DECIDED;
    }

    private Optional<Puzzle> confirmed(Position position, Wanted wanted) {
      var blank = new Puzzle(Puzzle.questionOf(position), position, List.of(), null);
      Puzzle first = search.search(blank, List.of(), PuzzleSearch.FIRST_ITERATIONS, 1);
      if (!isPlain(first) || !wanted.isMadeBy(first.best(), position.board())) {
        return Optional.empty();
      }
      return Optional.of(search.search(blank, List.of(), PuzzleSearch.CONFIRMING_ITERATIONS, 2))
          .filter(second -> isPlain(second) && second.best().equals(first.best()));
    }

    private static boolean isPlain(Puzzle puzzle) {
      return puzzle.hasAnswer()
          && !puzzle.moves().get(1).isRight()
          && puzzle.margin().compareTo(MARGIN) >= 0;
    }
  }
}
