package dev.rackql.internal.words;

import static dev.rackql.internal.store.schema.tables.WordGraph.WORD_GRAPH;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.WorkingFolder;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.Training;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.store.usersql.Account;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.tiles.TileSetFormat;
import dev.rackql.internal.wordlist.WordList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * The small use cases on lexicons, and what the larger ones share. Those that take no input are
 * methods with the shape of a {@link Request}.
 */
public final class Lexicons {
  private static final Columns<Lexicon> COMMON =
      new Columns<Lexicon>()
          .text("name", Lexicon::name)
          .integer("words", Lexicon::words)
          .text("tiles", Lexicon::tiles);

  private Lexicons() {}

  /** A built-in tile set by its name, or a user's own from a file. */
  public static TileSet tileSet(String nameOrFile) {
    String name = nameOrFile.toLowerCase(Locale.ROOT);
    if (TileSet.BUILT_IN.contains(name)) {
      return TileSet.builtIn(name);
    }
    Path file = Input.path(nameOrFile);
    if (!Files.exists(WorkingFolder.locate(file))) {
      throw Choices.unknown("tile set", nameOrFile, TileSet.BUILT_IN, ", or name a file");
    }
    return TileSetFormat.parse(
        String.valueOf(file.getFileName()), Input.file(file, Limits.SMALL_FILE_BYTES).text());
  }

  public static Catalog catalog(Scope scope) {
    return scope.database().read(Snapshot::catalog);
  }

  public static Rows list(Scope scope) {
    return COMMON.bool("default", Lexicon::isDefault).of(catalog(scope).lexicons());
  }

  public static Rows info(Scope scope) {
    return scope.database().read(snapshot -> info(snapshot, snapshot.table(scope.lexicon())));
  }

  private static Rows info(Snapshot snapshot, WordTable table) {
    Field<Integer> bytes = DSL.field("octet_length({0})", Integer.class, WORD_GRAPH.PACKED);
    var graph =
        table
            .sql()
            .select(WORD_GRAPH.STATES, WORD_GRAPH.EDGES, bytes)
            .from(WORD_GRAPH)
            .fetchSingle();
    String url = snapshot.publicUrl(table.lexicon());
    return COMMON
        .text("source", Lexicon::source)
        .text("hash", Lexicon::hash)
        .integer("dawg_states", lexicon -> graph.value1())
        .integer("dawg_edges", lexicon -> graph.value2())
        .integer("dawg_bytes", lexicon -> graph.value3())
        .text("jdbc_url", lexicon -> url)
        .text("jdbc_user", lexicon -> Account.READER.user())
        .of(List.of(table.lexicon()));
  }

  /** Reads the whole database, and throws if any of it is damaged. Returns its lexicons. */
  public static List<Lexicon> verify(Scope scope) {
    return scope
        .withJournalApplied()
        .database()
        .read(
            snapshot -> {
              snapshot.verify();
              return snapshot.catalog().lexicons();
            });
  }

  /** Saves the list as a lexicon. */
  static Lexicon save(Scope scope, String name, WordList words, String source, boolean replace) {
    String checked = Lexicon.checkName(name);
    return scope.write(
        tx -> {
          if (!replace && tx.catalog().find(checked).isPresent()) {
            throw BadInputException.of(
                "There is a lexicon %s already.[ Add {replace} to replace it.]", checked);
          }
          tx.load(
              checked,
              tx.catalog().find(checked).isPresent() ? corrected(words, tx.table(checked)) : words,
              source);
          new Training(tx.table(checked)).forget(Training.PLAYABILITY);
          return tx.catalog().get(checked);
        });
  }

  /** What the user has said to be offensive, or not, holds for a new edition of the list too. */
  private static WordList corrected(WordList words, WordTable replaced) {
    Map<String, Boolean> said = WordFlags.corrections(replaced.sql());
    return said.isEmpty()
        ? words
        : words.withFacts(
            (word, facts) ->
                facts.offensive() == null ? facts.withOffensive(said.get(word)) : facts);
  }

  /** Makes a lexicon the default one. */
  public record Use(String name) implements Request<Lexicon> {
    @Override
    public Lexicon run(Scope scope) {
      return scope.write(
          tx -> {
            tx.use(name);
            return tx.catalog().get(name);
          });
    }
  }

  /** Deletes a lexicon. The result is the lexicon as it was. */
  public record Delete(String name) implements Request<Lexicon> {
    @Override
    public Lexicon run(Scope scope) {
      return scope.write(
          tx -> {
            Lexicon lexicon = tx.catalog().get(name);
            tx.delete(name);
            return lexicon;
          });
    }
  }
}
