package dev.rackql.internal.games.play;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Counts;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.bot.SelfPlay;
import dev.rackql.internal.engine.equity.LeaveTable;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.train.ModelTrainer;
import dev.rackql.internal.engine.train.Playability;
import dev.rackql.internal.engine.train.Trainer;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Training;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Learns a lexicon's leave values, board model and playability from self-play.
 *
 * @param parts what to learn; the rest stays as the lexicon has it
 * @param replace whether to replace even what was learnt from more games
 * @param file if not null, the leave values or the model go there, and not into the database
 */
public record TrainRequest(
    int games,
    EquipmentSpec spec,
    Set<TrainingPart> parts,
    boolean replace,
    SearchOptions searchOptions,
    @Nullable OutputFile file)
    implements Request<TrainRequest.Report> {
  public static final int USUAL_GAMES = 2000;

  /** The model learns from ten times as many games, which are quick as they try no random racks. */
  private static final int MODEL_GAMES = 10;

  /** The lexicon that was trained, and which of the parts were saved. */
  public record Report(String lexicon, Set<TrainingPart> learnt) {}

  /** What was learnt, as a step that saves each part, and the equipment that it is for. */
  private record Learnt(
      TileSet tiles, Equipment equipment, Map<TrainingPart, Consumer<WriteTransaction>> saves) {}

  public TrainRequest {
    SelfPlay.checkGames(games);
  }

  @Override
  public Report run(Scope scope) {
    String lexicon = scope.read(Finder::name);
    Set<TrainingPart> saved = parts;
    if (file != null) {
      file.write(scope.withLexicon(lexicon).<byte[]>read(this::learnForFile));
    } else {
      Learnt learnt = scope.withLexicon(lexicon).read(this::learn);
      saved = learnt.saves.isEmpty() ? Set.of() : scope.write(tx -> save(tx, lexicon, learnt));
    }
    scope.caller().finish();
    return new Report(lexicon, saved);
  }

  /** Returns the parts that this training may replace, and warns of the others. */
  private Set<TrainingPart> replaceable(
      Set<TrainingPart> wanted, WordTable words, Equipment equipment, Caller caller) {
    Set<TrainingPart> allowed = EnumSet.noneOf(TrainingPart.class);
    for (TrainingPart part : new TreeSet<>(wanted)) {
      int had = replace ? 0 : part.games(words, equipment);
      if (had <= games) {
        allowed.add(part);
      } else {
        caller.warn(
            "%s keeps its %s, from %s.[ Give more {games}, or {replace}.]",
            words.lexicon().name(),
            part.noun,
            had == TrainingPart.UNKNOWN
                ? "a training that may have been longer"
                : Counts.of(had, "game"));
      }
    }
    return allowed;
  }

  /** The standard model starts from nothing, and the others in the jar start from that one. */
  private byte[] learnForFile(Finder finder) {
    return parts.contains(TrainingPart.MODEL)
        ? model(
                finder,
                storedLeaves(finder),
                equipment(finder).isDefault() ? BoardModel.UNTRAINED : BoardModel.shipped())
            .pack()
        : leaves(finder).pack();
  }

  private static Leaves storedLeaves(Finder finder) {
    return Engine.of(finder.table()).leaves(finder.tiles());
  }

  /** Leave values and playability are stored with the lexicon, and so are for its own tiles. */
  private Equipment withOwnTiles(Finder finder) {
    return new EquipmentSpec(spec.board(), null)
        .resolver(finder.tiles(), finder.caller())
        .withTiles(finder.tiles())
        .equip(Stated.NOTHING);
  }

  private LeaveTable leaves(Finder finder) {
    return new Trainer(withOwnTiles(finder), finder.table().dawg())
        .train(games, searchOptions.seed(), searchOptions.threads(), finder.caller());
  }

  /** Returns the board and tiles that other commands would use with the same options. */
  private Equipment equipment(Finder finder) {
    return new Positions(finder, spec).equipment(Stated.NOTHING);
  }

  private BoardModel model(Finder finder, Leaves own, BoardModel start) {
    Equipment equipment = equipment(finder);
    Leaves leaves =
        equipment.tiles().equals(finder.tiles()) ? own : Leaves.usual(equipment.tiles());
    var knowledge = new Knowledge(finder.table().dawg(), leaves, start);
    return new ModelTrainer(equipment, knowledge, searchOptions.seed(), searchOptions.threads())
        .train(Math.min(ModelTrainer.MOST_GAMES, MODEL_GAMES * games), finder.caller());
  }

  /**
   * The result is by word and not by rank, because the lexicon may be edited before it is saved.
   */
  private Map<String, Double> playability(Finder finder, Leaves leaves) {
    TileSet tiles = finder.tiles();
    Dawg dawg = finder.table().dawg();
    double[] counts =
        new Playability(withOwnTiles(finder), dawg, leaves)
            .count(games, searchOptions.seed(), searchOptions.threads(), finder.caller());
    Map<String, Double> playability = new HashMap<>();
    dawg.forEach(
        (word, length, rank) -> {
          playability.put(tiles.text(Arrays.copyOf(word, length)), counts[rank]);
          return true;
        });
    return playability;
  }

  private Learnt learn(Finder finder) {
    Equipment equipment = equipment(finder);
    Set<TrainingPart> due = replaceable(parts, finder.table(), equipment, finder.caller());
    String name = finder.name();
    Map<TrainingPart, Consumer<WriteTransaction>> saves = new EnumMap<>(TrainingPart.class);
    Leaves leaves = storedLeaves(finder);
    if (due.contains(TrainingPart.LEAVES)) {
      LeaveTable learnt = leaves(finder);
      saves.put(TrainingPart.LEAVES, tx -> tx.saveLeaves(name, learnt.pack()));
      leaves = learnt;
    }
    if (due.contains(TrainingPart.MODEL)) {
      BoardModel usual = BoardModel.usual(equipment);
      BoardModel model = model(finder, leaves, usual.isTrained() ? usual : BoardModel.shipped());
      saves.put(TrainingPart.MODEL, tx -> tx.saveModel(name, equipment.scoring(), model.pack()));
    }
    if (due.contains(TrainingPart.PLAYABILITY)) {
      Map<String, Double> counted = playability(finder, leaves);
      saves.put(TrainingPart.PLAYABILITY, tx -> savePlayability(counted, name, tx));
    }
    return new Learnt(finder.tiles(), equipment, saves);
  }

  private static void savePlayability(
      Map<String, Double> counted, String name, WriteTransaction tx) {
    WordTable table = tx.table(name);
    WordList words =
        table.wordList().withFacts((word, facts) -> facts.withPlayability(counted.get(word)));
    tx.load(name, words, table.lexicon().source());
  }

  /** Checks again what may be replaced, because a longer training may have ended meanwhile. */
  private Set<TrainingPart> save(WriteTransaction tx, String name, Learnt learnt) {
    WordTable table = tx.table(name);
    if (!table.tiles().equals(learnt.tiles)) {
      throw new FailureException(name + " was given other tiles during the training.");
    }
    Set<TrainingPart> due =
        replaceable(learnt.saves.keySet(), table, learnt.equipment, tx.caller());
    for (TrainingPart part : due) {
      requireNonNull(learnt.saves.get(part)).accept(tx);
      new Training(table).note(part.key(learnt.equipment), games);
    }
    return due;
  }
}
