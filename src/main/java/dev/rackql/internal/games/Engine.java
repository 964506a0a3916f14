package dev.rackql.internal.games;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.player.Analyst;
import dev.rackql.internal.engine.player.LeaveTable;
import dev.rackql.internal.engine.player.Leaves;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.words.Finder;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A lexicon as the game wing needs it. Any thread may use it. */
public final class Engine {
  private final WordTable table;
  private final Analyst analyst;

  /** The page asks for its game's vocabulary on every turn. */
  private final Map<Vocabulary, Dawg> graphs = new ConcurrentHashMap<>();

  private Engine(WordTable table) {
    this.table = table;
    Leaves leaves =
        table
            .packedLeaves()
            .<Leaves>map(packed -> LeaveTable.unpack(table.tiles(), packed))
            .orElseGet(() -> Leaves.usual(table.tiles()));
    this.analyst = new Analyst(table.dawg(), leaves);
  }

  /** Leaves take long to unpack, so a snapshot has one engine for each lexicon. */
  public static Engine of(WordTable table) {
    return table.cached(Engine.class, Engine::new);
  }

  /**
   * With the leaves that were trained for the lexicon, if these are its tiles, or else the usual
   * ones.
   */
  Analyst analyst(TileSet tiles) {
    return tiles.equals(table.tiles()) ? analyst : new Analyst(table.dawg(), Leaves.usual(tiles));
  }

  /** One that knows only some of the words. */
  Analyst analyst(TileSet tiles, Finder finder, Vocabulary vocabulary) {
    if (vocabulary.equals(Vocabulary.WHOLE)) {
      return analyst(tiles);
    }
    return new Analyst(
        graphs.computeIfAbsent(vocabulary, key -> graph(finder, key)), analyst(tiles).leaves());
  }

  private Dawg graph(Finder finder, Vocabulary vocabulary) {
    String other = vocabulary.lexicon();
    Search search = Search.ALL.with(Filter.COMMON, String.valueOf(vocabulary.common()));
    List<String> known =
        finder.words(
            other == null
                ? search
                : search.with(Filter.IN, finder.lexicon(other).lexicon().name()));
    if (known.isEmpty()) {
      throw vocabulary.common()
          ? BadInputException.of(
              "With {common}, the computer would know no word of %s.", finder.name())
          : new BadInputException(other + " has no word of " + finder.name() + ".");
    }
    return DawgBuilder.build(WordList.of(table.tiles(), known).spellings());
  }

  /** What keeping the tiles is worth, in points. */
  public BigDecimal leaveValue(String leave) {
    Rack tiles = Rack.parse(table.tiles(), leave);
    if (!table.tiles().bag().contains(tiles)) {
      throw new BadInputException(
          "The " + table.tiles().name() + " set has no leave " + quote(leave) + ".");
    }
    return Leaves.points(analyst.leaves().value(tiles));
  }
}
