package dev.rackql.internal.words;

import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.PerTable;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Leaves out the hooks that would spell an offensive word, such as the S in front of HIT. */
final class CleanHooks {
  private static final PerTable<CleanHooks> OF_TABLE = new PerTable<>(CleanHooks::new);

  private final TileSet tiles;
  private final Set<String> offensive;

  /** For each stem of an offensive word, the letters that make one at that end. */
  private final Map<String, Rack> inFront = new HashMap<>();

  private final Map<String, Rack> behind = new HashMap<>();

  private CleanHooks(WordTable table) {
    tiles = table.tiles();
    offensive = WordFlags.offensive(table);
    for (String word : offensive) {
      byte[] letters = tiles.spellStored(word);
      inFront.merge(stem(word, 1, 0), Rack.of(tiles, letters[0]), Rack::plus);
      behind.merge(stem(word, 0, 1), Rack.of(tiles, letters[letters.length - 1]), Rack::plus);
    }
  }

  /** Whether these columns have hooks, but not the word that is needed to clean them. */
  static boolean lackTheirWord(List<String> columns) {
    return !columns.contains("word") && columns.stream().anyMatch(name -> name.contains("_hook"));
  }

  /** The same rows with clean hooks, if they have the column {@code word}. */
  static Rows in(Rows rows, WordTable table) {
    CleanHooks hooks = OF_TABLE.of(table);
    return rows.through(
        (columns, sink) -> {
          sink.start(columns);
          List<String> names = Column.names(columns);
          return cells -> sink.row(names.contains("word") ? hooks.cleaned(cells, names) : cells);
        });
  }

  private Object[] cleaned(Object[] cells, List<String> names) {
    String word = (String) cells[names.indexOf("word")];
    Arrays.setAll(
        cells,
        at ->
            switch (names.get(at)) {
              case "front_hooks" -> without(inFront.get(word), (String) cells[at]);
              case "back_hooks" -> without(behind.get(word), (String) cells[at]);
              case "inner_front_hook" -> (Boolean) cells[at] && isClean(stem(word, 1, 0));
              case "inner_back_hook" -> (Boolean) cells[at] && isClean(stem(word, 0, 1));
              default -> cells[at];
            });
    return cells;
  }

  private String without(@Nullable Rack letters, String hooks) {
    return letters == null ? hooks : Rack.parse(tiles, hooks).minus(letters).toString();
  }

  private boolean isClean(String word) {
    return !offensive.contains(word);
  }

  private String stem(String word, int offFront, int offBack) {
    byte[] letters = tiles.spellStored(word);
    return tiles.text(Arrays.copyOfRange(letters, offFront, letters.length - offBack));
  }
}
