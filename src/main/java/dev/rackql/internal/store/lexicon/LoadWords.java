package dev.rackql.internal.store.lexicon;

import static dev.rackql.internal.store.schema.tables.FlaggedWords.FLAGGED_WORDS;
import static dev.rackql.internal.store.schema.tables.Tiles.TILES;
import static dev.rackql.internal.store.schema.tables.WordGraph.WORD_GRAPH;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.PackedDawg;
import dev.rackql.internal.store.h2.BulkLoad;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The Flyway migration that fills a lexicon. It is repeatable, so it runs after all others. */
public final class LoadWords implements JavaMigration {

  private final String name;
  private final WordList words;
  private final int revision;
  private final Progress progress;

  /** The rows are worked out on another thread while Flyway starts. */
  private final CompletableFuture<WordRows> rows;

  public LoadWords(String name, WordList words, int revision, Progress progress) {
    this.name = name;
    this.words = words;
    this.revision = revision;
    this.progress = progress;
    this.rows = CompletableFuture.supplyAsync(() -> new WordRows(words));
    progress.update("Working out hooks and probabilities", 0, 0);
  }

  @Override
  public @Nullable MigrationVersion getVersion() {
    return null;
  }

  @Override
  public String getDescription() {
    return "load words";
  }

  /** Flyway repeats a migration when this changes. */
  @Override
  public Integer getChecksum() {
    return revision;
  }

  @Override
  public boolean canExecuteInTransaction() {
    return true;
  }

  @Override
  public void migrate(Context context) throws SQLException {
    DSLContext sql = Jooq.on(context.getConnection(), name);
    Stream.of(WORDS, TILES, WORD_GRAPH, FLAGGED_WORDS)
        .forEach(table -> sql.truncate(table).execute());
    typeLetters(sql);
    insertTiles(sql);
    Dawg dawg = rows.join().dawg();
    Dawg.Size size = dawg.size();
    sql.insertInto(WORD_GRAPH)
        .set(WORD_GRAPH.STATES, size.states())
        .set(WORD_GRAPH.EDGES, size.edges())
        .set(WORD_GRAPH.PACKED, PackedDawg.pack(dawg))
        .execute();
    WordFlags.insert(sql, words, rows.join()::isOffensive);
    new BulkLoad(context.getConnection(), Lexicon.schema(name), WORDS.getName(), rows.join())
        .run(
            done -> progress.update("Loading " + name, done, words.size()),
            () -> progress.update("Indexing", 0, 0));
  }

  /** Makes the text columns ignore case, unless that would make one word of kır and kir. */
  private void typeLetters(DSLContext sql) {
    String type = words.tiles().hasCaseTwins() ? "CHARACTER VARYING" : "VARCHAR_IGNORECASE";
    String present =
        "select data_type from information_schema.columns where table_schema = ? and table_name ="
            + " 'WORDS' and column_name = 'WORD'";
    if (!type.equals(sql.fetchValue(present, Lexicon.schema(name)))) {
      for (var column :
          List.of(
              WORDS.WORD,
              WORDS.OTHER_TILES,
              WORDS.ALPHAGRAM,
              WORDS.FRONT_HOOKS,
              WORDS.BACK_HOOKS,
              TILES.TILE)) {
        sql.execute(
            "alter table {0} alter column " + column.getName() + " set data type " + type,
            column.getTable());
      }
    }
  }

  private void insertTiles(DSLContext sql) {
    TileSet tiles = words.tiles();
    var insert =
        sql.insertInto(TILES, TILES.POSITION, TILES.TILE, TILES.COUNT, TILES.SCORE, TILES.VOWEL);
    for (int letter = 0; letter < tiles.size(); letter++) {
      Tile tile = tiles.tile(letter);
      insert = insert.values(letter + 1, tile.text(), tile.count(), tile.value(), tile.vowel());
    }
    insert.values(tiles.blank() + 1, "?", tiles.blanks(), 0, false).execute();
  }
}
