package dev.rackql.internal.games.position;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.equity.LeaveTable;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.lexicon.PerTable;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.words.FindRequest;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A lexicon's words, leave values and models, ready for the engine. Any thread may use it. */
public final class Engine {
  /** Limits the cache, because a server may be asked about any number of boards. */
  private static final int MOST_ANALYSTS = 16;

  private static final Vocabulary CLEAN = new Vocabulary(null, false, true);

  private static final PerTable<Engine> ENGINES = new PerTable<>(Engine::new);

  private final WordTable table;
  private final Leaves ownLeaves;
  private final Map<String, byte[]> models;

  /** These are cached, because the page asks for its game's vocabulary on every turn. */
  private final Map<Vocabulary, Dawg> graphs = new ConcurrentHashMap<>();

  /** The key is the scoring of the analyst's board and tiles. */
  private final Map<String, Analyst> analysts = new ConcurrentHashMap<>();

  private Engine(WordTable table) {
    this.table = table;
    this.ownLeaves =
        table
            .packedLeaves()
            .<Leaves>map(packed -> LeaveTable.unpack(table.tiles(), packed))
            .orElseGet(() -> Leaves.usual(table.tiles()));
    this.models = table.packedModels();
  }

  /** Leaves take long to unpack, so a snapshot has one engine for each lexicon. */
  public static Engine of(WordTable table) {
    return ENGINES.of(table);
  }

  /** Returns the lexicon's own leave values if these are its tiles, or else the usual ones. */
  public Leaves leaves(TileSet tiles) {
    return tiles.equals(table.tiles()) ? ownLeaves : Leaves.usual(tiles);
  }

  public Analyst analyst(Equipment equipment) {
    if (analysts.size() > MOST_ANALYSTS) {
      analysts.clear();
    }
    return analysts.computeIfAbsent(
        equipment.scoring(),
        scoring -> {
          byte[] trained = models.get(scoring);
          BoardModel model =
              trained == null ? BoardModel.usual(equipment) : BoardModel.unpack(trained);
          return new Analyst(new Knowledge(table.dawg(), leaves(equipment.tiles()), model));
        });
  }

  public void warnIfUntrained(Equipment equipment, Messages messages) {
    if (!analyst(equipment).knowledge().model().isTrained()) {
      String board = equipment.layout().name();
      String tiles = equipment.tiles().name();
      messages.warn(
          "there is no model for the %s board with %s tiles, so moves are judged by equity."
              + "[ `lexicon train %s {model-only} {board} %s {tiles} %s` learns one.]",
          board, tiles, table.lexicon().name(), board, tiles);
    }
  }

  /** Returns an analyst that knows only the words of the vocabulary. */
  public Analyst analyst(Equipment equipment, Finder finder, Vocabulary vocabulary) {
    return vocabulary.equals(Vocabulary.WHOLE)
        ? analyst(equipment)
        : analyst(equipment, graphs.computeIfAbsent(vocabulary, key -> graph(finder, key)));
  }

  /**
   * Returns an analyst that knows every clean word. Its graph is built only when it is first
   * wanted, and by then the database may be closed.
   */
  public Supplier<Analyst> cleanAnalyst(Equipment equipment) {
    Set<String> offensive = WordFlags.offensive(table);
    if (offensive.isEmpty()) {
      return () -> analyst(equipment);
    }
    return () -> analyst(equipment, graphs.computeIfAbsent(CLEAN, key -> graphWithout(offensive)));
  }

  private Dawg graphWithout(Set<String> offensive) {
    List<byte[]> clean = new ArrayList<>();
    table.dawg().forEach((word, length, rank) -> clean.add(Arrays.copyOf(word, length)));
    clean.removeIf(word -> offensive.contains(table.tiles().text(word)));
    return DawgBuilder.build(clean);
  }

  private Analyst analyst(Equipment equipment, Dawg known) {
    Analyst whole = analyst(equipment);
    return new Analyst(new Knowledge(known, whole.leaves(), whole.knowledge().model()));
  }

  private Dawg graph(Finder finder, Vocabulary vocabulary) {
    String other = vocabulary.lexicon();
    // A lexicon that is not English may have common words, and yet none that is flagged.
    boolean clean =
        vocabulary.clean() || (vocabulary.common() && !WordFlags.offensive(table).isEmpty());
    Search search =
        Search.ALL
            .with(Filter.COMMON, String.valueOf(vocabulary.common()))
            .with(Filter.CLEAN, String.valueOf(clean));
    List<String> known =
        FindRequest.words(
            other == null ? search : search.with(Filter.IN, finder.lexicon(other).lexicon().name()),
            finder);
    if (known.isEmpty()) {
      throw vocabulary.avoidsOffence()
          ? BadInputException.of(
              "With %s, the computer would know no word of %s.",
              vocabulary.common() ? Message.of("{common}") : Message.of("{clean}"), finder.name())
          : new BadInputException(other + " has no word of " + finder.name() + ".");
    }
    return DawgBuilder.build(WordList.of(table.tiles(), known).spellings());
  }

  /** Returns what keeping the tiles is worth, in points. */
  public BigDecimal leaveValue(String leave) {
    Rack tiles = Rack.parse(table.tiles(), leave);
    if (!table.tiles().bag().contains(tiles)) {
      throw new BadInputException(
          "The " + table.tiles().name() + " set has no leave " + quote(leave) + ".");
    }
    return Leaves.points(ownLeaves.value(tiles));
  }
}
