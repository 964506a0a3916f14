package dev.rackql.internal.store.lexicon;

import static dev.rackql.internal.store.schema.tables.BoardModels.BOARD_MODELS;
import static dev.rackql.internal.store.schema.tables.Leaves.LEAVES;
import static dev.rackql.internal.store.schema.tables.Tiles.TILES;
import static dev.rackql.internal.store.schema.tables.WordGraph.WORD_GRAPH;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.PackedDawg;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Entry;
import dev.rackql.internal.wordlist.Facts;
import dev.rackql.internal.wordlist.WordList;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Records;
import org.jooq.SelectField;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** One lexicon's tables, ready to be queried. Any thread may use it. */
public final class WordTable {
  /** The 26 count columns, by letter. */
  public static final Map<String, Field<Integer>> COUNTS = counts();

  private static final int RANK_BITS = 24;
  private static final int SCORE_BITS = 6;

  /** A graph depends on words and tiles alone, so snapshots and SQL functions can share it. */
  private static final Map<List<Object>, SoftReference<Dawg>> GRAPHS = new ConcurrentHashMap<>();

  private static final PerTable<Catalog> CATALOG =
      new PerTable<>(table -> table.sql.connectionResult(Catalog::read));

  private final Lexicon lexicon;
  private final DSLContext sql;
  private final TileSet tiles;

  final Map<PerTable<?>, Object> derived = new ConcurrentHashMap<>();
  private @Nullable Dawg dawg;
  private int longestWord;

  public WordTable(Lexicon lexicon, DSLContext sql) {

    this.lexicon = lexicon;
    this.sql = sql;
    List<Tile> all =
        sql.select(TILES.TILE, TILES.COUNT, TILES.SCORE, TILES.VOWEL)
            .from(TILES)
            .orderBy(TILES.POSITION)
            .fetch(Records.mapping(Tile::new));
    int blank = all.size() - 1;
    this.tiles =
        new TileSet(
            lexicon.tiles(), all.subList(0, blank), all.get(blank).count(), lexicon.bonus());
  }

  private static Map<String, Field<Integer>> counts() {
    Map<String, Field<Integer>> counts = new LinkedHashMap<>();
    for (char letter = 'a'; letter <= 'z'; letter++) {
      counts.put(
          String.valueOf(letter),
          WORDS.field(String.valueOf(Character.toUpperCase(letter)), Integer.class));
    }
    return Collections.unmodifiableMap(counts);
  }

  /**
   * A word's primary key, which is where its row is stored: by length, then score, then rank in the
   * word graph. So a walk in the order of any of the three decodes each page of rows only once.
   */
  public static long id(int length, int score, int rank) {
    long group = ((long) length << SCORE_BITS) | Math.min(score, (1 << SCORE_BITS) - 1);
    return (group << RANK_BITS) | rank;
  }

  static int rankOf(long id) {
    return (int) id & ((1 << RANK_BITS) - 1);
  }

  /** A word's rank, in SQL. */
  public static Field<Integer> rank() {
    return WORDS.ID.bitAnd(DSL.inline((1L << RANK_BITS) - 1)).coerce(Integer.class);
  }

  /** A word's facts, in SQL. A new fact does not compile until it is read here. */
  public SelectField<Facts> facts() {
    return facts(WORDS.PLAYABILITY, WordFlags.corrections(sql));
  }

  private static SelectField<Facts> facts(
      Field<Double> playability, Map<String, Boolean> corrections) {
    return DSL.row(WORDS.WORD, WORDS.DEFINITION, WORDS.FREQUENCY, playability)
        .mapping(
            (word, definition, frequency, played) ->
                new Facts(definition, frequency, played, corrections.get(word)));
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  public TileSet tiles() {
    return tiles;
  }

  /** How many tiles its longest word has. */
  public synchronized int longestWord() {
    if (longestWord == 0) {
      longestWord = sql.select(DSL.max(WORDS.LENGTH)).from(WORDS).fetchSingle().value1();
    }
    return longestWord;
  }

  /** All the lexicons of its database. */
  public Catalog catalog() {
    return CATALOG.of(this);
  }

  /** Runs statements on the generated tables against this lexicon's. */
  public DSLContext sql() {
    return sql;
  }

  /** Runs statements on the tables that all lexicons share. */
  public DSLContext publicSql() {
    return sql.configuration().derive(Jooq.settings("public")).dsl();
  }

  public synchronized Dawg dawg() {
    if (dawg == null) {
      List<Object> key = List.of(lexicon.hash(), tiles.symbols((1L << tiles.size()) - 1));
      SoftReference<Dawg> shared = GRAPHS.get(key);
      dawg = shared == null ? null : shared.get();
      if (dawg == null) {
        dawg = storedDawg();
        GRAPHS.put(key, new SoftReference<>(dawg));
      }
    }
    return dawg;
  }

  /** Reads the word graph from this file, whether or not an equal one is in memory. */
  public Dawg storedDawg() {
    return PackedDawg.unpack(sql.select(WORD_GRAPH.PACKED).from(WORD_GRAPH).fetchSingle().value1());
  }

  /** Reads all the words and their facts back. An upgrade calls this on tables of any release. */
  public WordList wordList() {
    Facts[] facts = new Facts[lexicon.words()];
    var stored =
        facts(
            has(WORDS.PLAYABILITY) ? WORDS.PLAYABILITY : DSL.castNull(Double.class),
            has(WORDS.OFFENSIVE) ? WordFlags.corrections(sql) : Map.of());
    try (var rows = sql.select(WORDS.ID, stored).from(WORDS).fetchLazy()) {
      rows.forEach(row -> facts[rankOf(row.value1())] = row.value2());
    }
    List<Entry> entries = new ArrayList<>(facts.length);
    dawg()
        .forEach(
            (word, length, rank) ->
                entries.add(new Entry(Arrays.copyOf(word, length), requireNonNull(facts[rank]))));
    return new WordList(tiles, entries);
  }

  private boolean has(Field<?> column) {
    String query =
        "select 1 from information_schema.columns where table_schema = ? and table_name = 'WORDS'"
            + " and column_name = ?";
    return sql.fetch(query, Lexicon.schema(lexicon.name()), column.getName()).isNotEmpty();
  }

  /** The leave values that were trained for this lexicon, as the trainer packed them. */
  public Optional<byte[]> packedLeaves() {
    return sql.select(LEAVES.PACKED).from(LEAVES).fetchOptional(LEAVES.PACKED);
  }

  /** The packed board models, each keyed by the squares and the tiles that it is for. */
  public Map<String, byte[]> packedModels() {
    return sql.select(BOARD_MODELS.SCORING, BOARD_MODELS.PACKED)
        .from(BOARD_MODELS)
        .fetchMap(BOARD_MODELS.SCORING, BOARD_MODELS.PACKED);
  }
}
