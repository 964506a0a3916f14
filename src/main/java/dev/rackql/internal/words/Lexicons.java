package dev.rackql.internal.words;

import static dev.rackql.internal.store.schema.Tables.WORD_GRAPH;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Wording;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Account;
import dev.rackql.internal.store.Lexicon;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.tiles.TileSetFormat;
import dev.rackql.internal.wordlist.Entry;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Makes, changes and describes lexicons. */
public final class Lexicons {
  private static final List<Column> LIST =
      List.of(
          Column.text("name"),
          Column.integer("words"),
          Column.text("tiles"),
          Column.bool("default"));
  private static final List<Column> INFO =
      List.of(
          Column.text("name"),
          Column.integer("words"),
          Column.text("tiles"),
          Column.text("source"),
          Column.text("hash"),
          Column.integer("dawg_states"),
          Column.integer("dawg_edges"),
          Column.integer("dawg_bytes"),
          Column.text("jdbc_url"),
          Column.text("jdbc_user"));

  private final Scope scope;

  public Lexicons(Scope scope) {
    this.scope = scope;
  }

  /** A built-in tile set by its name, or a user's own from a file. */
  public static TileSet tileSet(String nameOrFile) {
    String name = nameOrFile.toLowerCase(Locale.ROOT);
    if (TileSet.BUILT_IN.contains(name)) {
      return TileSet.builtIn(name);
    }
    Path file = Input.path(nameOrFile);
    if (!Files.exists(file)) {
      throw new BadInputException(
          "There is no tile set "
              + BadInputException.quote(nameOrFile)
              + ". Choose from "
              + String.join(", ", TileSet.BUILT_IN)
              + ", or name a file.");
    }
    return TileSetFormat.parse(
        String.valueOf(file.getFileName()), Input.file(file, Limits.SMALL_FILE_BYTES).text());
  }

  public List<Lexicon> all() {
    try (Snapshot snapshot = scope.database().read()) {
      return snapshot.catalog().lexicons();
    }
  }

  public Rows list() {
    return Rows.of(
        all(),
        LIST,
        lexicon -> List.of(lexicon.name(), lexicon.words(), lexicon.tiles(), lexicon.isDefault()));
  }

  public Rows info() {
    try (Snapshot snapshot = scope.database().read()) {
      WordTable table = snapshot.table(scope.lexicon());
      var graph =
          table
              .sql()
              .select(
                  WORD_GRAPH.STATES,
                  WORD_GRAPH.EDGES,
                  DSL.field("octet_length({0})", Integer.class, WORD_GRAPH.PACKED))
              .from(WORD_GRAPH)
              .fetchSingle();
      String url = snapshot.publicUrl(table.lexicon());
      return Rows.of(
          List.of(table.lexicon()),
          INFO,
          lexicon ->
              List.of(
                  lexicon.name(),
                  lexicon.words(),
                  lexicon.tiles(),
                  lexicon.source(),
                  lexicon.hash(),
                  graph.value1(),
                  graph.value2(),
                  graph.value3(),
                  url,
                  Account.READER.user()));
    }
  }

  /**
   * Reads a list and saves it as a lexicon.
   *
   * @param tiles null for English, or for the tiles of the lexicon that is replaced
   * @return how many words it has
   */
  public int importList(
      String name,
      Supplier<Input> source,
      @Nullable String tiles,
      ReadOptions options,
      boolean replace,
      ImportReport report) {
    Lexicon.checkName(name);
    TileSet given = tiles == null ? null : tileSet(tiles);
    try {
      scope.progress().update("Reading the list", 0, 0);
      Input input = source.get();
      TileSet set =
          given != null
              ? given
              : replace && exists(name)
                  ? scope.withLexicon(name).read(Finder::tiles)
                  : TileSet.builtIn("english");
      String origin = input.name();
      return save(name, WordListReader.read(input, set, options, report), origin, replace);
    } finally {
      scope.progress().finish();
    }
  }

  /** Saves the words that a search keeps as a lexicon, and tells how many they are. */
  public int derive(String name, Search search, @Nullable String tiles, boolean replace) {
    Lexicon.checkName(name);
    TileSet given = tiles == null ? null : tileSet(tiles);
    return scope.read(
        finder -> {
          TileSet set = requireNonNullElse(given, finder.tiles());
          List<Entry> entries = new ArrayList<>();
          List<String> unspellable = new ArrayList<>();
          finder.forEachWord(
              search,
              (word, facts) -> {
                byte[] letters = set.trySpell(word);
                if (letters == null || letters.length > Limits.WORD_TILES) {
                  unspellable.add(word);
                } else {
                  entries.add(new Entry(letters, facts));
                }
              });
          if (!unspellable.isEmpty()) {
            scope
                .progress()
                .warn(
                    "Left out %s that the %s tiles cannot spell, such as %s.",
                    unspellable.size(), set.name(), unspellable.get(0));
          }
          if (entries.isEmpty()) {
            throw new BadInputException("No word passes the filters, so no lexicon was made.");
          }
          return save(
              name,
              new WordList(set, entries),
              "derived from " + finder.table().lexicon().name(),
              replace);
        });
  }

  /** Saves the list as a lexicon, and tells how many words it has. */
  public int save(String name, WordList words, String source, boolean replace) {
    String checked = Lexicon.checkName(name);
    scope
        .database()
        .write(
            draft -> {
              if (!replace && draft.catalog().find(checked).isPresent()) {
                throw BadInputException.of(
                    "There is a lexicon %s already.[ Add {replace} to replace it.]", checked);
              }
              draft.load(checked, words, source);
            });
    return words.size();
  }

  private boolean exists(String name) {
    return all().stream().anyMatch(lexicon -> lexicon.name().equalsIgnoreCase(name));
  }

  /** Adds and removes words. Every derived column is worked out again. */
  public void edit(String name, List<String> add, List<String> remove) {
    if (add.isEmpty() && remove.isEmpty()) {
      throw BadInputException.of("Name the words to change with {add} or {remove}.");
    }
    scope
        .database()
        .write(
            draft -> {
              WordTable table = draft.table(name);
              Lexicon lexicon = table.lexicon();
              WordList added = WordList.of(table.tiles(), add);
              Set<String> removed = new TreeSet<>(WordList.of(table.tiles(), remove).words());
              for (String word : added.words()) {
                if (removed.contains(word)) {
                  throw new BadInputException(word + " cannot be both added and removed.");
                }
                if (table.dawg().contains(table.tiles().spell(word))) {
                  scope.progress().warn("%s is in %s already.", word, lexicon.name());
                }
              }
              List<Entry> entries = new ArrayList<>();
              new Finder(table, draft::table, scope.progress())
                  .forEachWord(
                      Search.ALL,
                      (word, facts) -> {
                        if (!removed.remove(word)) {
                          entries.add(new Entry(table.tiles().spell(word), facts));
                        }
                      });
              removed.forEach(
                  word -> scope.progress().warn("%s is not in %s.", word, lexicon.name()));
              entries.addAll(added.entries());
              if (entries.isEmpty()) {
                throw new BadInputException(
                    "That would leave no words. Use 'rackql lexicon delete'.");
              }
              draft.load(
                  lexicon.name(),
                  new WordList(table.tiles(), entries),
                  lexicon.source().replaceFirst("( \\(edited\\))?$", " (edited)"));
            });
  }

  public void use(String name) {
    scope.database().write(draft -> draft.use(name));
  }

  public void delete(String name) {
    scope.database().write(draft -> draft.delete(name));
  }

  /** All that an import skipped. */
  public static Rows rejects(ImportReport report, Wording wording) {
    return Rows.of(
        report.rejects(),
        List.of(Column.integer("line"), Column.text("entry"), Column.text("reason")),
        reject ->
            List.of(reject.line(), reject.entry(), reject.reason().description().in(wording)));
  }
}
