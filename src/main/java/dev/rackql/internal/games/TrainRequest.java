package dev.rackql.internal.games;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.player.BoardModel;
import dev.rackql.internal.engine.player.Knowledge;
import dev.rackql.internal.engine.player.LeaveTable;
import dev.rackql.internal.engine.player.Leaves;
import dev.rackql.internal.engine.player.ModelTrainer;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What self-play teaches of a lexicon: leave values, a model of the board, and its words'
 * playability.
 */
public record TrainRequest(int games, Kit kit, Lesson lesson, Thinking thinking) {
  public static final int USUAL_GAMES = 2000;

  /** The model's games are so many times as many, and as quick: they try no random racks. */
  private static final int MODEL_GAMES = 10;

  /** What is learnt. The rest stays as the lexicon has it. */
  public enum Lesson {
    EVERYTHING,
    MODEL,
    PLAYABILITY
  }

  /** Playability goes by word, as the lexicon may be edited meanwhile. */
  private record Learnt(
      TileSet tiles,
      @Nullable LeaveTable leaves,
      @Nullable Model model,
      @Nullable Map<String, Double> playability) {}

  private record Model(String scoring, BoardModel trained) {}

  public TrainRequest {
    SelfPlay.checkGames(games);
  }

  /** Tells the name of the lexicon that it trained, as do those below. */
  public String run(Scope scope) {
    String lexicon = scope.read(Finder::name);
    Learnt learnt = scope.withLexicon(lexicon).read(this::learn);
    scope.database().write(draft -> save(draft, lexicon, learnt));
    scope.progress().finish();
    return lexicon;
  }

  /** The leave values go to a file, and the database stays as it is. */
  public String writeLeaves(Scope scope, OutputFile file) {
    return write(scope, file, finder -> leaves(finder).pack());
  }

  /** The same for a model that starts from nothing, with the leave values that the lexicon has. */
  public String writeModel(Scope scope, OutputFile file) {
    return write(
        scope,
        file,
        finder -> model(finder, storedLeaves(finder), BoardModel.UNTRAINED).trained.pack());
  }

  private static String write(Scope scope, OutputFile file, Function<Finder, byte[]> training) {
    String lexicon = scope.read(Finder::name);
    byte[] learnt = scope.withLexicon(lexicon).read(training);
    file.write(learnt);
    scope.progress().finish();
    return lexicon;
  }

  private static Leaves storedLeaves(Finder finder) {
    return Engine.of(finder.table()).leaves(finder.tiles());
  }

  /** Leave values and playability are stored with the lexicon, and so are for its own tiles. */
  private Equipment withOwnTiles(Finder finder) {
    return new Kit(kit.board(), null)
        .outfitter(finder.tiles(), finder.progress())
        .withTiles(finder.tiles())
        .equip(Stated.NOTHING);
  }

  private LeaveTable leaves(Finder finder) {
    return new Trainer(withOwnTiles(finder), finder.table().dawg())
        .train(games, thinking.seed(), thinking.threads(), finder.progress());
  }

  /** For what other commands play with, given the same options. */
  private Model model(Finder finder, Leaves own, BoardModel start) {
    Equipment equipment = new Positions(finder, kit).equipment(Stated.NOTHING);
    Leaves leaves =
        equipment.tiles().equals(finder.tiles()) ? own : Leaves.usual(equipment.tiles());
    var knowledge = new Knowledge(finder.table().dawg(), leaves, start);
    return new Model(
        equipment.scoring(),
        new ModelTrainer(equipment, knowledge, thinking.seed(), thinking.threads())
            .train(Math.min(ModelTrainer.MOST_GAMES, MODEL_GAMES * games), finder.progress()));
  }

  private Map<String, Double> playability(Finder finder, Leaves leaves) {
    TileSet tiles = finder.tiles();
    Dawg dawg = finder.table().dawg();
    double[] counts =
        new Playability(withOwnTiles(finder), dawg, leaves)
            .count(games, thinking.seed(), thinking.threads(), finder.progress());
    Map<String, Double> playability = new HashMap<>();
    dawg.forEach(
        (word, length, rank) -> {
          playability.put(tiles.text(Arrays.copyOf(word, length)), counts[rank]);
          return true;
        });
    return playability;
  }

  private Learnt learn(Finder finder) {
    LeaveTable learnt = lesson == Lesson.EVERYTHING ? leaves(finder) : null;
    Leaves leaves = learnt == null ? storedLeaves(finder) : learnt;
    return new Learnt(
        finder.tiles(),
        learnt,
        lesson == Lesson.PLAYABILITY ? null : model(finder, leaves, BoardModel.shipped()),
        lesson == Lesson.MODEL ? null : playability(finder, leaves));
  }

  private static void save(Draft draft, String name, Learnt learnt) {
    WordTable table = draft.table(name);
    if (!table.tiles().equals(learnt.tiles)) {
      throw new FailureException(name + " was given other tiles during the training.");
    }
    if (learnt.leaves != null) {
      draft.saveLeaves(name, learnt.leaves.pack());
    }
    if (learnt.model != null) {
      draft.saveModel(name, learnt.model.scoring, learnt.model.trained.pack());
    }
    Map<String, Double> playability = learnt.playability;
    if (playability != null) {
      draft.load(
          name,
          table.wordList().withFacts((word, facts) -> facts.withPlayability(playability.get(word))),
          table.lexicon().source());
    }
  }
}
