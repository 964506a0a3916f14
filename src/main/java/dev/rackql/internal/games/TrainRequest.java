package dev.rackql.internal.games;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.player.LeaveTable;
import dev.rackql.internal.engine.player.Leaves;
import dev.rackql.internal.engine.player.Playability;
import dev.rackql.internal.engine.player.SelfPlay;
import dev.rackql.internal.engine.player.Trainer;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.store.Draft;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Scope;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Leave values for a lexicon, learnt by self-play, and its words' playability, counted in as many
 * games again.
 *
 * @param keepLeaves whether only to count, with the values that the lexicon has
 * @param file takes the values in place of the database
 */
public record TrainRequest(
    int games,
    @Nullable String board,
    boolean keepLeaves,
    Thinking thinking,
    @Nullable OutputFile file) {
  public static final int USUAL_GAMES = 2000;

  /** Playability goes by word, as the lexicon may be edited meanwhile. */
  private record Learnt(
      TileSet tiles, @Nullable LeaveTable leaves, Map<String, Double> playability) {}

  /** Tells the name of the lexicon that it trained. */
  public String run(Scope scope) {
    SelfPlay.checkGames(games);
    String lexicon = scope.read(Finder::name);
    if (file != null) {
      file.write(
          scope.withLexicon(lexicon).read(finder -> leaves(finder, equipment(finder))).pack());
    } else {
      Learnt learnt = scope.withLexicon(lexicon).read(this::learn);
      scope.database().write(draft -> save(draft, lexicon, learnt));
    }
    scope.progress().finish();
    return lexicon;
  }

  /** What is learnt is stored with the lexicon, so it is for its tiles on any board. */
  private Equipment equipment(Finder finder) {
    return new Kit(board, null)
        .outfitter(finder.tiles(), finder.progress())
        .withTiles(finder.tiles())
        .equip(Stated.NOTHING);
  }

  private LeaveTable leaves(Finder finder, Equipment equipment) {
    return new Trainer(equipment, finder.table().dawg())
        .train(games, thinking.seed(), thinking.threads(), finder.progress());
  }

  private Learnt learn(Finder finder) {
    TileSet tiles = finder.tiles();
    Dawg dawg = finder.table().dawg();
    Equipment equipment = equipment(finder);
    LeaveTable learnt = keepLeaves ? null : leaves(finder, equipment);
    Leaves leaves = learnt == null ? Engine.of(finder.table()).analyst(tiles).leaves() : learnt;
    double[] counts =
        new Playability(equipment, dawg, leaves)
            .count(games, thinking.seed(), thinking.threads(), finder.progress());
    Map<String, Double> playability = new HashMap<>();
    dawg.forEach(
        (word, length, rank) -> {
          playability.put(tiles.text(Arrays.copyOf(word, length)), counts[rank]);
          return true;
        });
    return new Learnt(tiles, learnt, playability);
  }

  private static void save(Draft draft, String name, Learnt learnt) {
    WordTable table = draft.table(name);
    if (!table.tiles().equals(learnt.tiles)) {
      throw new FailureException(name + " was given other tiles during the training.");
    }
    if (learnt.leaves != null) {
      draft.saveLeaves(name, learnt.leaves.pack());
    }
    draft.load(
        name,
        table
            .wordList()
            .withFacts((word, facts) -> facts.withPlayability(learnt.playability.get(word))),
        table.lexicon().source());
  }
}
